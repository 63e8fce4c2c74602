"""This plugin's own limits on input. docs/limits.md lists the same names and values."""

DISKS = 128
