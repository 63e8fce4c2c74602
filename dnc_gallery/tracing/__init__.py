"""Run anyone's program once, observed and within limits, and keep its tree of calls."""
