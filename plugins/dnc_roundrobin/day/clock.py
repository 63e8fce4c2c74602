"""Dates and lengths of time, as people write them. Each is kept as text in one plain form."""

import datetime
import re
import warnings
from fractions import Fraction
from typing import Any

from dnc_gallery import BadInput, entries, quoted
from dnc_roundrobin.day.chinese_times import WEEKDAYS, in_figures, with_digits
from dnc_roundrobin.words import WORDS

EXAMPLE = '"2027-03-06 09:00"'
_MINUTES = {
    "w|wks?|weeks?|周|个?星期": 7 * 24 * 60,
    "d|days?|天|日": 24 * 60,
    "h|hrs?|hours?|个?小时|时": 60,
    "m|mins?|minutes?|分钟|分": 1,
}
_LENGTH_WORDS = {
    r"\A(?:daily|day|每天|每日)\Z": "1d",
    r"\A(?:weekly|week|每周|每个?星期)\Z": "1w",
    r"\Afortnight(?:ly)?\Z": "2w",
    r"\A每隔?": "",
    r"([0-9]+) *个半小时": r"\1h30m",
    r"\A半个?小时": "30m",
    r"\A1刻钟": "15m",
    r"\A([0-9])(?::|h *)([0-5][0-9])\Z": r"\1h\2m",  # but 20:00 may mean minutes
}
_REWRITTEN = {
    r"[()]": " ",
    r"\bnoon\b": "12:00",
    r"(?<![a-z])([ap])\.m\.?": r"\1m",
    r"(?<![-0-9./:])([0-9]{1,2})\.([0-9]{2})(?= *(?:[ap]m)?$)": r"\1:\2",
    r"(?<![0-9])([0-9]{4})\.([0-9]{1,2})\.([0-9]{1,2})": r"\1-\2-\3",
}


def _plain(value: Any) -> str:
    entries.check_digits(str(value))
    return entries.folded(str(value)).strip().lower()[:100]


def parse_length(value: Any) -> str:
    """Read a length of time, and give it in whole minutes, hours or days: 20m, 2h or 7d."""
    if isinstance(value, datetime.timedelta):
        value = f"{value.total_seconds() / 60:f}m"
    text = with_digits(_plain(value))
    for old, new in _LENGTH_WORDS.items():
        text = re.sub(old, new, text)
    part = rf"([0-9]+(?:\.[0-9]+)?) *({'|'.join(_MINUTES)})(?![a-z])[ ,]*"
    total = sum(
        Fraction(number) * each
        for number, unit in re.findall(part, text)
        for units, each in _MINUTES.items()
        if re.fullmatch(units, unit)
    )
    if re.search(r"\.[0-5]0 *(?:h|小时)", text) and total % 60:
        raise BadInput(WORDS("errors.length.point", value=quoted(value)))
    if re.sub(part, "", text) or total < 1 or total != int(total):
        raise BadInput(WORDS("errors.length.unreadable", value=quoted(value)))
    unit, each = next(pair for pair in (("d", 1440), ("h", 60), ("m", 1)) if total % pair[1] == 0)
    return f"{total // each}{unit}"


def parse_interval(value: Any) -> str:
    """Read the time between rounds. 1m is refused, since whoever writes that means a month."""
    if re.search(r"\A[1-3] *m\Z|month|月", _plain(value)):
        raise BadInput(WORDS("errors.length.months"))
    return parse_length(value)


def minutes_in(length: str) -> int:
    return int(length[:-1]) * {"d": 1440, "h": 60, "m": 1}[length[-1]]


def parse_start(value: Any, example: str = EXAMPLE) -> str:
    """Read a start, and give it as 2027-03-06 09:00, or as the date or the time alone."""
    text = in_figures(_plain(value)).strip()
    for old, new in _REWRITTEN.items():
        text = re.sub(old, new, text)
    if re.fullmatch("[0-9]{1,4}", text):
        raise BadInput(WORDS("errors.date.bare-number", value=quoted(value), example=EXAMPLE))
    is_year_first = bool(re.match(r"[a-z, ]*[0-9]{4}", text))
    orders = [(False, True)] if is_year_first else [(False, False), (True, False), (False, True)]
    readings = sorted({reading for order in orders if (reading := _read(text, *order))})
    # The library would drop what follows a point, as in 9.5am.
    if not readings or re.search(r"(?<![-0-9./])[0-9]+\.[0-9]+(?![0-9.])", text):
        raise BadInput(WORDS("errors.date.unreadable", value=quoted(value), example=example))
    if any("?" in reading for reading in readings):
        raise BadInput(WORDS("errors.date.incomplete", value=quoted(value), example=example))
    if weekday := re.search(rf"\b({'|'.join(WEEKDAYS)})", text):
        readings = [reading for reading in readings if _weekday_of(reading) == weekday[1]]
        if not readings:
            raise BadInput(WORDS("errors.date.weekday", value=quoted(value)))
    if len(readings) > 1:
        raise BadInput(
            WORDS("errors.date.ambiguous", value=quoted(value), one=readings[0], other=readings[1])
        )
    return readings[0]


def _weekday_of(reading: str) -> str:
    return WEEKDAYS[datetime.datetime.fromisoformat(reading).weekday()]


def _read(text: str, is_day_first: bool, is_year_first: bool) -> str | None:
    """Parse a date and a time, with ? for one that is only partly given.

    The library fills in what is missing, so it is given two fillings, and they are compared.
    """
    from dateutil import parser

    fillings = datetime.datetime(2000, 1, 3, 0), datetime.datetime(2004, 3, 12, 1)
    try:
        with warnings.catch_warnings(action="error"):
            one, other = (
                parser.parse(
                    text.upper(), default=filling, dayfirst=is_day_first, yearfirst=is_year_first
                )
                for filling in fillings
            )
    except (ValueError, OverflowError, ArithmeticError, Warning):
        return None
    if one.tzinfo or one.second:
        raise BadInput(WORDS("errors.date.seconds-or-zone"))
    time = one.time().isoformat("minutes") if one.hour == other.hour else ""
    if (one.date(), other.date()) == (fillings[0].date(), fillings[1].date()):
        return time if time and not re.search("|".join(WEEKDAYS), text) else "?"
    return f"{one.date()} {time}".strip() if one.date() == other.date() else "?"
