"""One deck for a whole class, from names or from a lecturer's Markdown."""
