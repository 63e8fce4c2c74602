"""This plugin's own limits on input. docs/limits.md lists the same names and values."""

MATRIX_SIDE = 512
