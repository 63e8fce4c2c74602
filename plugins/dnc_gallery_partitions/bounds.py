"""This plugin's own limits on input. docs/limits.md lists the same names and values."""

PARTITIONED_NUMBER = 500
LISTED_PARTITIONS = 100_000
