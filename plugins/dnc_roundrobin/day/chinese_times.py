"""Dates and times in Chinese, rewritten in digits for the parser."""

import re

from dnc_gallery import BadInput, quoted
from dnc_roundrobin.words import WORDS

WEEKDAYS = "mon", "tue", "wed", "thu", "fri", "sat", "sun"
_DIGITS = str.maketrans("零〇一二两三四五六七八九", "001223456789")
_MINUTES = {"半": 30, "1刻": 15, "3刻": 45}
# The hours, by the 24-hour clock, that each part of the day may have.
_HOURS = {
    "凌晨": range(7),
    "早上|早晨|上午": range(4, 12),
    "中午": range(11, 15),
    "下午": range(12, 20),
    "傍晚|晚上": range(17, 24),
}


def with_digits(text: str) -> str:
    def number(found: re.Match[str]) -> str:
        tens, ten, units = found[0].translate(_DIGITS).partition("十")
        return f"{tens or 1}{units or 0}" if ten else tens

    return re.sub("[零〇一二两三四五六七八九十]+", number, text)


def in_figures(text: str) -> str:
    """Rewrite a time in digits: 2027年3月6日（周六）下午两点半 becomes 2027-3-6 ( sat ) 14:30."""
    text = with_digits(re.sub("(?:星期|周|礼拜)([一二三四五六日天])", _weekday, text))
    text = re.sub(r"([0-9]+) *年 *([0-9]+) *月 *([0-9]+) *[日号]?", r"\1-\2-\3 ", text)
    text = re.sub(r"([0-9]+) *月 *([0-9]+) *[日号]", r"\1/\2 ", text)
    text = re.sub(r"([0-9]+) *[点时][整钟]? *(半|[13]刻|[0-9]{1,2})? *分?", _time, text)
    return re.sub(rf"({'|'.join(_HOURS)}) *([0-9]+)(?=:)", _hour, text)


def _weekday(found: re.Match[str]) -> str:
    return f" {WEEKDAYS[min(6, '一二三四五六日天'.index(found[1]))]} "


def _time(found: re.Match[str]) -> str:
    return f"{found[1]}:{_MINUTES.get(found[2]) or int(found[2] or 0):02}"


def _hour(found: re.Match[str]) -> str:
    hours = next(own for words, own in _HOURS.items() if found[1] in words)
    for hour in int(found[2]), int(found[2]) + 12:
        if hour in hours:
            return f" {hour}"
    raise BadInput(WORDS("errors.date.unclear-hour", value=quoted(found[0] + "点")))
