"""Mark anyone's schedule. It knows the problem, and nothing of the rules that solve it."""
