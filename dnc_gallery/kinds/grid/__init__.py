"""Tables of integers that are described and not stored, so that they may be of any size."""
