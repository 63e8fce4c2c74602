"""This plugin's own limits on input. docs/limits.md lists the same names and values."""

TRANSFORM_LENGTH = 2**18
