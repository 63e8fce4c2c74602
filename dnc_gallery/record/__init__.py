"""What a run did: its calls, its lines and its memory. It knows no language and no picture."""
