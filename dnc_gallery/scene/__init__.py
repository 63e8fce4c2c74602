"""Marks, layout, text and themes. Knows no algorithm."""
