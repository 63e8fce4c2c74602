"""Tables that are described and not stored, and the evaluator that works out their cells."""
