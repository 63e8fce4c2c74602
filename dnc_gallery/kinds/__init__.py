"""What calls are about: grids, sequences, points or plain values, each with its pictures."""
