"""This plugin's own limits on input. docs/limits.md lists the same names and values."""

ENTRANTS = 4096
BREAK_PLAYERS = 2048
NAME_CHARACTERS = 100
LEGS = 100
FIXTURES = 20_000_000
PLANNED_MATCHES = 100_000
CROSSTABLE_CELLS = 128**2
