"""Mark anyone's covering. It knows the problem, and nothing of the rules that solve it."""
