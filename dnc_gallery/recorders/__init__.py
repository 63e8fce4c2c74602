"""Run a program, and make the record of it. There is a package for each language."""
