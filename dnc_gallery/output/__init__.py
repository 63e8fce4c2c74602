"""Where a file goes, how it is written whole, and whose it is."""
