"""What dnc and its plugins say. The words are data, with each language beside the English."""
