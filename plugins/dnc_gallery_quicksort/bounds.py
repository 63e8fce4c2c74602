"""This plugin's own limits on input. docs/limits.md lists the same names and values."""

LOPSIDED_ITEMS = 18_000_000
PASSES_ITEMS = 1024
