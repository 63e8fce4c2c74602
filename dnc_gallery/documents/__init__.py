"""What is put together from solved problems: exams, the gallery, an explanation, a new plugin."""
