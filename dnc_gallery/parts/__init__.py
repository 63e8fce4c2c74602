"""The parts that figures are built from. Each takes plain data, and knows no algorithm."""
