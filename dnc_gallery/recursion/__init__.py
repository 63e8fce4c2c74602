"""Rules, their graphs, and every reading of a graph. Knows no picture and no command line."""
