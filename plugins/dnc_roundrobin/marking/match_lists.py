"""Schedules that list their matches: under a heading for each day, or as records."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from dnc_gallery import BadInput, Reading, Words, limits, rows_of
from dnc_gallery.toolkit import Printout
from dnc_roundrobin.marking.games import REST_WORDS, Game, is_rest_word, reading_of

Entrants = Sequence[str] | None
_SPELT = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen"
_DAY = (
    rf"(?i)(?:\b(?:match ?day|day|round|week)|轮次|比赛日) *[#:]? *([0-9]+|(?:{_SPELT})\b)"
    r"|第 *([0-9]+|[零一二两三四五六七八九十百]+) *(?:天|轮|日|周|回合)"
    r"|\b([0-9]+)(?:st|nd|rd|th) (?:day|round)"
)
_NUMBERING = (
    r"(?i)\b(?:match|game|board|table|court) *#? *[0-9]+ *[:.)]?|第 *\w{1,3} *[场组台] *:?"
    r"|^\s*[0-9]+(?:[.)] +|、|: *(?=\S+ *(?:vs|-)|\())"
)
# The plainest first, so that a name may have a hyphen in it.
_LINKS = (
    r"(?i)\s*(?:(?<![a-z])(?:vs\.?|v\.s\.?|versus|plays against|plays|against|meets)(?![a-z])"
    r"|\bv\.?(?= )|对阵|对战|迎战|<-+>|<=+>|↔)\s*",
    r"\s+(?:[-–—]+>?|[x×对与和]|:)\s+",
    r"(?<=[\w)])(?:[-–—]+>?(?=[\w(])|-(?=-1)|[×对与和→:](?=\w))",
)
_BRACKETED = (
    r"[(\[{<]\s*['\"]?([^,()\[\]{}'\"]+?)['\"]?\s*,\s*['\"]?([^,()\[\]{}'\"]+?)['\"]?\s*[)\]}>]"
)
_DAY_COLUMNS = {"round", "day", "天", "轮次"}
_SIDE_COLUMNS = (
    ("home", "away"),
    ("主场", "客场"),
    ("white", "black"),
    ("player1", "player2"),
    ("team1", "team2"),
)
_MATCH_COLUMNS = {"match", "场次"}
_PLAYER = r"(?i)player|team|选手|队|运动员"
LINK = "\0"


class Stretch(NamedTuple):
    """Part of a line, and the day that was last named. `lead` is what came before that name."""

    line: int
    day: str | None
    text: str
    lead: str = ""
    is_dated: bool = False  # whether the day is named just before it


def match_lists(printout: Printout, say: Words, entrants: Entrants) -> Iterator[Reading]:
    if games := _records(printout.text):
        yield reading_of(games, say("a list of fixtures"), say, entrants)
        return
    if re.fullmatch(r"[-0-9\s,]*", printout.text) and not re.search("[0-9]-", printout.text):
        return
    stretches = list(_stretches(printout))
    yield from _by_player(stretches, say, entrants)
    yield from _in_pairs(stretches, say, entrants)
    yield from _as_opponents([s for s in stretches if s.day], say, entrants)


def _records(text: str) -> list[Game]:
    """A header names the day's column, and the two sides are named or else follow the match's."""
    top = text.lstrip()[:4000].lower().split("\n")
    if not any(_DAY_COLUMNS & set(re.findall(r"\w+", line)) for line in top):
        return []
    is_aligned = re.search(r"(?m)^ *(Day|Round|天|轮次)  +(Match|场次)  ", text)
    try:
        rows = rows_of(re.sub(r"(?<=\S) {2,}", "\t", text) if is_aligned else text, "it")
        records = [row.cells for row in islice(rows, limits.TABLE_SIDE)]
    except BadInput:
        return []
    for at, cells in enumerate(records[:50]):
        header = [re.sub(r"[ _]", "", cell.lower()) for cell in cells]
        days = [place for place, name in enumerate(header) if name in _DAY_COLUMNS]
        sides = [
            [header.index(name) for name in pair] for pair in _SIDE_COLUMNS if {*pair} <= {*header}
        ]
        sides += [
            [place + 1, place + 2]
            for place, name in enumerate(header[:-2])
            if name in _MATCH_COLUMNS
        ]
        if days and sides:
            match = next(
                (place for place, name in enumerate(header) if name in _MATCH_COLUMNS), None
            )
            padded = (
                [*cells, *[""] * len(header)]
                for cells in records[at + 1 :]
                if len(cells) > 2 or len(cells) > sides[0][0]
            )
            return [_record(cells, days[0], sides[0], match) for cells in padded]
    return []


def _record(cells: list[str], day: int, sides: list[int], match: int | None) -> Game:
    one, other = (cells[place] for place in sides)
    has_number = match is not None and cells[match] not in ("", "-")
    is_rest = not other or (is_rest_word(other) and not has_number)
    return Game(cells[day], one, None if is_rest else other)


def _stretches(printout: Printout) -> Iterator[Stretch]:
    day = None
    for line in printout.lines:
        lead, *parts = re.split(_DAY, line.text)
        if not parts:
            yield Stretch(line.number, day, lead)
        for at in range(0, len(parts), 4):
            day = next(filter(None, parts[at : at + 3]))
            yield Stretch(line.number, day, parts[at + 3], lead, is_dated=True)


def _items(text: str) -> Iterator[tuple[str, ...]]:
    """Two names for each pair, and anything else alone."""
    text = re.sub(_NUMBERING, ",", text.strip(" :=*#>-—\t"))
    yield from re.findall(_BRACKETED, text)
    text = re.sub(_BRACKETED, ",", text)
    text = re.sub(_LINKS[0], LINK, text)
    if LINK not in text:
        text = re.sub(_LINKS[1], LINK, text)
    for item in re.split(r"[,;、|\t()\[\]]| {2,}", text):
        item = (
            item.strip(" :.。*•'\"")
            if LINK in text
            else re.sub(_LINKS[2], LINK, item.strip(" :.。*•'\""))
        )
        if item.count(LINK) == 1 and not re.search(rf"{LINK}\S+ +\S+ *(?:{REST_WORDS})", item):
            yield tuple(name.strip() for name in item.split(LINK))
        elif item:
            yield from re.findall(rf"([^\s{LINK}]+){LINK}([^\s{LINK}]+)", item)
            yield from filter(
                all, [(re.sub(rf"[^\s{LINK}]+{LINK}[^\s{LINK}]+", "", item).strip(),)]
            )


def _in_pairs(stretches: list[Stretch], say: Words, entrants: Entrants) -> Iterator[Reading]:
    has_days = any(stretch.day for stretch in stretches)
    stretches = [stretch for stretch in stretches if stretch.day or not has_days]
    items = [(stretch, item) for stretch in stretches for item in _items(stretch.text)]
    is_linked = 2 * len({s for s, item in items if len(item) == 2}) > len({s for s, _ in items}) / 2
    if has_days and not is_linked:
        items = [(stretch, item) for stretch in stretches for item in _two_by_two(stretch.text)]
    names = _names_in([item for _, item in items if len(item) == 2])
    pairs = [(stretch, item) for stretch, item in items if len(item) == 2 and names & {*item}]
    if not pairs:
        return
    days = _days(stretches, [stretch for stretch, _ in pairs])
    games = [_game(days[stretch], item, names) for stretch, item in pairs]
    others = [(stretch, item[0]) for stretch, item in items if len(item) == 1]
    lines = range(pairs[0][0].line, pairs[-1][0].line + 1)
    rests, strays = _rests(others, games, days, names, lines)
    left_over = "".join(say("line {n} is not part of that", n=line) for line in strays[:1])
    if len({game.day for game in games}) == 1 < len(games) and not has_days:
        a_day = max(1, len(names) // 2)
        games = [game._replace(day=at // a_day) for at, game in enumerate(games)]
        left_over = (
            say("it does not say where each day begins") if a_day > 1 or rests else left_over
        )
        rests = []
    reading = reading_of(games + rests, say("matches, day by day"), say, entrants)
    is_list = all(len(re.findall("[0-9]+", stretch.text)) <= 2 for stretch in stretches)
    is_clear = (
        len(pairs) > 2
        and (is_linked or is_list)
        and not any(s.lead.strip(" =-*#>[") for s, _ in pairs[1:])
    )
    yield reading._replace(left_over=left_over, is_clear=is_clear)


def _two_by_two(text: str) -> list[tuple[str, ...]]:
    words = re.findall(r"-?\w+", re.sub(_NUMBERING, "", text.strip(" :")))
    if len(words) % 2 or (len(words) > 2 and not any(word.isdecimal() for word in words[:1])):
        return [(text,)] * bool(words)
    return list(zip(words[::2], words[1::2], strict=True))


def _names_in(pairs: list[tuple[str, ...]]) -> set[str]:
    """Without the words for a rest, or the two halves of a line of talk that has a hyphen."""
    times = Counter(name for pair in pairs for name in pair)
    talk = {
        name
        for pair in pairs
        for name in pair
        if len(pairs) > 2 and max(map(times.__getitem__, pair)) == 1
    }
    names = {
        name for name in times if not is_rest_word(name) and (name not in talk or name.isdecimal())
    }
    numbers = {name for name in names if name.isdecimal()}
    is_word_for_rest = len(numbers) > 1 and all(
        times[name] >= len(numbers) for name in names - numbers
    )
    return numbers if is_word_for_rest else names


def _game(day: object, pair: tuple[str, ...], names: set[str]) -> Game:
    one, other = pair if pair[0] in names else pair[::-1]
    return Game(day, one, other if other in names else None)


def _days(stretches: list[Stretch], paired: list[Stretch]) -> dict[Stretch, object]:
    """By the headings, which may start again for a second leg; else by lines, or by blank lines."""
    if stretches[0].day:
        runs = [list(run) for _, run in groupby(stretches, lambda stretch: stretch.day)]
        named = [run[0].day for run in runs]
        a_leg = len(set(named))
        has_legs = named == named[:a_leg] * (len(named) // a_leg) and len(named) < len(paired)
        return {s: at if has_legs else s.day for at, run in enumerate(runs) for s in run}
    if len(set(paired)) < len(paired):
        return {stretch: stretch for stretch in stretches}
    groups = groupby(stretches, lambda stretch: not re.search(r"\w", stretch.text))
    return {stretch: at for at, (_, group) in enumerate(groups) for stretch in group}


def _rests(
    others: list[tuple[Stretch, str]],
    games: list[Game],
    days: dict[Stretch, object],
    names: set[str],
    lines: range,
) -> tuple[list[Game], list[int]]:
    """Any words about one player who has no match that day say that they rest.

    Also gives the lines that name players, and are neither that nor talk after the last match.
    """
    playing = {(game.day, name) for game in games for name in game[1:]}
    known = {game.day for game in games}
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    player = re.compile(rf"(?<![A-Za-z0-9.])(?:{longest_first})(?![A-Za-z0-9]|\.[0-9])")
    rests, strays = [], []
    for stretch, text in others:
        found, day = player.findall(text), days[stretch]
        says_so = re.search(rf"(?i)(?<![a-z])(?:{REST_WORDS})(?![a-z])", stretch.text)
        is_free = len(found) == 1 and day in known and (day, found[0]) not in playing
        if is_free or (len(found) == 1 and says_so and day in known):
            rests.append(Game(day, found[0], None))
        elif found and (stretch.line in lines or not re.search(r"[^\W\d]", player.sub("", text))):
            strays.append(stretch.line)
    return rests, strays


def _as_opponents(stretches: list[Stretch], say: Words, entrants: Entrants) -> Iterator[Reading]:
    """Each day has every player's opponent in turn."""
    cells = {s: re.findall(rf"(?i)-?[0-9]+|{REST_WORDS}|(?<!\S)-(?!\S)", s.text) for s in stretches}
    rows = [(stretch, row) for stretch, row in cells.items() if len(row) > 1]
    if (
        len(rows) > 1
        and len({s.day for s, _ in rows}) == len(rows)
        and not any(re.search(_LINKS[0] + r"|[0-9]-[0-9]", s.text) for s, _ in rows)
    ):
        base = int(
            not any(
                "0" in row and str(len(row)) not in row and len(row) % 2 == 0 for _, row in rows
            )
        )
        games = [
            Game(
                stretch.day,
                str(player),
                None if is_rest_word(other) or other == str(base - 1) else other,
            )
            for stretch, row in rows
            for player, other in enumerate(row, base)
        ]
        how = say("each player's opponent, day by day")
        yield reading_of(games, how, say, entrants, is_one_way=True)


def _by_player(stretches: list[Stretch], say: Words, entrants: Entrants) -> Iterator[Reading]:
    """A player is named, and then their opponent on each day."""
    games, player = [], None
    for stretch in stretches:
        heading = re.findall("[0-9]+", stretch.lead or stretch.text)
        if (
            re.search(_PLAYER, stretch.lead or stretch.text)
            and len(heading) == 1
            and (stretch.lead or not stretch.is_dated)
        ):
            player = heading[0]
        found = re.findall(rf"(?i)[0-9]+|{REST_WORDS}", stretch.text)
        if player and stretch.is_dated and len(found) == 1:
            games.append(Game(stretch.day, player, None if is_rest_word(found[0]) else found[0]))
    players = {game.one for game in games}
    if len(players) > 1:
        games = [
            game._replace(other=None) if game.other == "0" and "0" not in players else game
            for game in games
        ]
        how = say("each player's days, one player after another")
        yield reading_of(games, how, say, entrants, is_one_way=True)
