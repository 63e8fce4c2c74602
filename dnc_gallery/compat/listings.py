"""A rule without tags is tied to its C++ by pieces of its Python's text."""

from collections.abc import Sequence


def fit_by_text(tags: Sequence[str], ran: str) -> int:
    """How well a line of C++ answers to the Python that ran: the longest of its tags within it."""
    return max((len(tag) for tag in tags if tag in ran), default=0)
