"""This plugin's own limits on input. docs/limits.md lists the same names and values."""

PERMUTED_ITEMS = 9
