"""The views that every algorithm gets from its rule. They ask a kind, and never which kind."""
