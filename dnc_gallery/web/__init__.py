"""The live page: a server on this machine, and the processes that do its work."""
