"""The dates on which a league does not play. Each is kept as text: DATE or DATE..DATE."""

import datetime
import re
from collections.abc import Iterable
from typing import Any

from dnc_gallery import BadInput, quoted
from dnc_roundrobin.day.clock import parse_start
from dnc_roundrobin.words import WORDS

EXAMPLE = "2027-12-25"
# A comma parts two dates only if a year follows it, since "March 6, 2027" is one date.
_BETWEEN_DATES = r"[;；、\n]|[,，](?=\s*[0-9]{4}[-/.年])"
_BETWEEN_ENDS = r"\.{2,}|…+|[~～至到]| to "


def parse_holidays(value: Any) -> tuple[str, ...] | None:
    """Read one date or range, or several, given as text or as Python's dates."""
    given = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    texts = (text.strip() for item in given for text in re.split(_BETWEEN_DATES, str(item)))
    return tuple(_holiday(text) for text in texts if text) or None


def _holiday(text: str) -> str:
    ends = [end.strip() for end in re.split(_BETWEEN_ENDS, text)]
    if len(ends) > 2 or not all(ends):
        raise BadInput(WORDS("errors.skip.not-a-range", value=quoted(text)))
    dates = [_date(end) for end in ends]
    if dates[0] > dates[-1]:
        raise BadInput(WORDS("errors.skip.backwards", value=quoted(text)))
    return "..".join(dates)


def _date(text: str) -> str:
    if re.fullmatch("[0-9]{1,4}", text):
        raise BadInput(WORDS("errors.date.unreadable", value=quoted(text), example=EXAMPLE))
    date = parse_start(text, EXAMPLE).removesuffix(" 00:00")  # a spreadsheet's dates have that time
    if ":" in date:
        raise BadInput(WORDS("errors.skip.time-of-day", value=quoted(text), example=EXAMPLE))
    return date


def ends_of(holiday: str) -> tuple[datetime.date, datetime.date]:
    """The first and the last day of a holiday. Both are skipped."""
    first, _, last = holiday.partition("..")
    return datetime.date.fromisoformat(first), datetime.date.fromisoformat(last or first)
