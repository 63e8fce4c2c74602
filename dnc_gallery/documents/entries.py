"""Take apart NAME:OPTION=VALUE:OPTION=VALUE, as dnc deck and dnc exam are given it."""

import re
from typing import Literal

# A value may have colons of its own, as in start=9:30 and file=C:\names.txt.
_BEFORE_AN_OPTION = r":(?=[- ]*[^\W\d])"
Settings = dict[str, str | Literal[True]]


def split_entry(text: str) -> tuple[str, Settings]:
    name, _, rest = text.partition(":")
    return name, settings_in(rest)


def settings_in(text: str) -> Settings:
    """What follows the name, by each option's name in Python. One with no value is a switch."""
    settings: Settings = {}
    for setting in re.split(_BEFORE_AN_OPTION, text) if text else ():
        option, has_value, value = setting.partition("=")
        settings[option.strip("- ").replace("-", "_")] = value if has_value else True
    return settings
