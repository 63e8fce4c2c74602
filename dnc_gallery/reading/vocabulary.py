"""The lists of words in vocabulary.toml, which is read when it is first needed."""

import re
from functools import cache
from pathlib import Path

import tomli


@cache
def vocabulary() -> dict[str, re.Pattern[str]]:
    """Each list as one pattern, by its name."""
    lists = tomli.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {name: re.compile("|".join(words), re.IGNORECASE) for name, words in lists.items()}


def is_among(word_list: str, text: str) -> bool:
    return bool(vocabulary()[word_list].fullmatch(text))
