"""A new problem that builds on an algorithm's idea, for an exam's question of the type design."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Design:
    """A problem whose words are in the file `words`, which also gives it its name.

    Its model solution is the C++ file of that name beside it, and `recurrence` is that solution's
    cost. The variants of a paper get problems of the same `difficulty`: 1 for a direct use of the
    idea, and 2 for one that needs an insight besides.
    """

    words: Path
    recurrence: str
    difficulty: int = 1

    @property
    def name(self) -> str:
        return self.words.stem
