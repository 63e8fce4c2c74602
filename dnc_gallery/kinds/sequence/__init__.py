"""Calls on a range of one list, as in sort(items, lo, hi)."""
