"""The tree of calls, and the two ways to get one: shared and observed. Knows no picture."""
