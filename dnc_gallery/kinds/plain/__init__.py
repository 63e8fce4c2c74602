"""The parts of the plain kind, on which the other kinds build."""
