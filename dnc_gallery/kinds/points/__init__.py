"""Calls on points in the plane."""
