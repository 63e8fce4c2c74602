"""This plugin's own limits on input. docs/limits.md lists the same names and values."""

FACTORIAL_NUMBER = 20  # the last whose factorial fits the 64 bits of the listing in C++
