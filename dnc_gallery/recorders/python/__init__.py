"""Record Python. No other package touches a frame, a code object or a syntax tree."""
