"""This plugin's own limits on input. docs/limits.md lists the same names and values."""

MASTER_CONSTANT = 64
MASTER_SIZE = 10**18
