"""Find the pairs of players in a line of text."""

import re
from collections.abc import Iterator

from dnc_roundrobin.marking.games import REST_WORDS

Item = tuple[str, ...]  # two names, or any other text alone
LINK = "\0"
_NUMBERING = (
    r"(?i)\b(?:match|game|board|table|court) *#? *[0-9]+ *[:.)]?|第 *\w{1,3} *[场组台] *:?"
    r"|^\s*[0-9]+(?:[.)] +|、|: *(?=\S+ *(?:vs|-)|\())"
)
_ASIDE = r"(?i)\((?:home|away|white|black|[hawb]|[主客白黑红][场队方]?)\)"
_BRACKETED = (
    r"[(\[{<]\s*['\"]?([^,()\[\]{}'\"]+?)['\"]?\s*,\s*['\"]?([^,()\[\]{}'\"]+?)['\"]?\s*[)\]}>]"
)
# A weaker link counts only where there is no plainer one, so that a name may have a hyphen in it.
_WORD_LINK = (
    r"(?i)\s*(?:(?<![a-z])(?:vs\.?|v\.s\.?|pk|versus|plays against|plays|against|meets)(?![a-z])"
    r"|(?-i:vs(?=[A-Z0-9\u4e00-\u9fff])|(?<=[0-9\u4e00-\u9fff])(?:VS|PK)(?=[A-Z]))"  # AvsB, 甲VSB队
    r"|\bv\.?(?= )|对阵|对战(?!\W*$)(?![,;])|迎战|<-+>|<=+>|↔)\s*"
)
_SPACED_LINK = r"\s+(?:[-–—]+>?|[x×对与和]|:)\s+"
_TIGHT_LINK = r"(?<=[\w)])(?:[-–—]+>?(?=[\w(])|-(?=-1)|(?:[×与和→:]|对(?!战))(?=\w))"
_PAIR = rf"([^\s{LINK}]+){LINK}([^\s{LINK}]+)"


def items_in(text: str) -> Iterator[Item]:
    text = re.sub(_NUMBERING, ",", re.sub(_ASIDE, "", text).strip(" :=*#>-—\t"))
    yield from re.findall(_BRACKETED, text)
    text = re.sub(_WORD_LINK, LINK, re.sub(_BRACKETED, ",", text))
    if LINK not in text:
        text = re.sub(_SPACED_LINK, LINK, text)
    for part in re.split(r"[,;、|\t()\[\]]| {2,}", text):
        item = part.strip(" :.。*•'\"")
        if LINK not in text:
            item = re.sub(_TIGHT_LINK, LINK, item)
        if item.count(LINK) == 1 and not re.search(rf"{LINK}\S+ +\S+ *(?:{REST_WORDS})", item):
            yield tuple(name.strip() for name in item.split(LINK))
            continue
        yield from re.findall(_PAIR, item)
        if others := re.sub(_PAIR, "", item).strip():
            yield (others,)


def two_by_two(text: str) -> list[Item]:
    """Pair off a line's numbers in turn, where nothing links them."""
    words = re.findall(r"-?\w+", re.sub(_NUMBERING, "", text.strip(" :")))
    if len(words) % 2 or (len(words) > 2 and not words[0].isdecimal()):
        return [(text,)]
    return list(zip(words[::2], words[1::2], strict=True))


def as_numbers(item: Item) -> Item:
    """Each name as its number, if it has just one: 选手 2 and 2 号比赛 are one player."""
    numbers = [re.findall("-?[0-9]+", name) for name in item]
    return tuple(own[0] if len(own) == 1 else name for name, own in zip(item, numbers, strict=True))
