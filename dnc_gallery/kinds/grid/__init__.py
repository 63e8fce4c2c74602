"""The kind of a rule that fills a grid: its steps, and how its table is printed and drawn."""
