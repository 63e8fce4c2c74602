"""Recurrences: reading them, solving them, and the working. Knows no picture.

Formulas are text with three marks, which scene/formulas.py sets: ^{…}, _{…} and \\frac{…}{…}.
"""
