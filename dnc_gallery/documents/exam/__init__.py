"""Exam papers: their questions, their marks, and the files that they are written to."""
