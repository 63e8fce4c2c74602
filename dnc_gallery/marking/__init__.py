"""Judges' dialects, reading students' answers, and verdicts."""
