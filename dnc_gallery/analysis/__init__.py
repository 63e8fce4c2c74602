"""Recurrences: reading them, solving them, and the working. Knows no picture.

Formulas are text with three marks, which scene/formulas.py sets: ^{…}, _{…} and \\frac{…}{…}.

The solver has its own parser and exact numbers, so that a user's text is never evaluated and ties
are decided exactly. sympy takes longer to load than a whole run, so it only does the algebra of
closed forms, and of shares that are letters.
"""
