"""Plugins, their discovery, and the path from options to a result."""
