"""Sheets as a Word document, in dnc's own styles or in a school's template."""
