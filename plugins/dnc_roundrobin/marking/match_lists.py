"""Schedules that list their matches, and print no table."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import groupby

from dnc_gallery import Reading, Words
from dnc_gallery.toolkit import Printout
from dnc_roundrobin.marking.columns import columns_of
from dnc_roundrobin.marking.days import (
    Stretch,
    days_across,
    opponents_by_day,
    opponents_by_player,
    stretches_of,
)
from dnc_roundrobin.marking.games import REST_WORDS, Entrants, Game, is_rest_word, reading_of
from dnc_roundrobin.marking.pairs import Item, as_numbers, items_in, two_by_two
from dnc_roundrobin.marking.records import recorded_games

Found = list[tuple[Stretch, Item]]
LONGEST_NAME = 2  # words, where nothing else shows that they are a name
_FIRST_TWO = {"1", "2"}, {"0", "1"}, {"a", "b"}, {"甲", "乙"}
_VERSUS = r"(?i)vs|\bv\b|versus|plays|against|meets|pk|对阵|对战|迎战"
_OF_A_MATCH = r"(?i)player|team|match|game|\b[abpx](?![a-z])|选手|比赛|[队号对与和甲乙第场]"


def match_lists(printout: Printout, say: Words, entrants: Entrants) -> Iterator[Reading]:
    text = printout.text
    if games := recorded_games(text):
        yield reading_of(games, say("read-as.fixtures"), say, entrants)
        return
    if re.fullmatch(r"[-0-9\s,]*", text) and not re.search("[0-9]-", text):
        return
    cells, others = columns_of(printout)
    if cells and (listing := _Listing(cells, entrants)).pairs:
        yield _in_columns(listing, others, say)
        return
    stretches = list(stretches_of(printout))
    if games := opponents_by_player(stretches):
        how = say("read-as.days-by-player")
        yield reading_of(games, how, say, entrants, is_one_way=True)
    if (listing := _Listing(stretches, entrants)).pairs:
        reading = listing.reading(say)
        # Under such a header the matches are in columns, though none could be made out.
        has_header = any(days_across(line.text) for line in printout.filled)
        yield reading._replace(is_clear=reading.is_clear and not has_header)
    if games := opponents_by_day(stretches):
        how = say("read-as.opponents-by-day")
        yield reading_of(games, how, say, entrants, is_one_way=True)


def _in_columns(listing: "_Listing", others: list[Stretch], say: Words) -> Reading:
    """Read matches from a column for each day.

    A match on one of the `others`, which fit no columns, has no day that can be told.
    """
    reading = listing.reading(say)._replace(how=say("read-as.day-columns"))
    for other in others:
        if any(listing.names >= {*item} for item in items_in(other.text) if len(item) == 2):
            return reading._replace(left_over=say("left-over.stray-line", n=other.line))
    return reading


class _Listing:
    """Pairs of players, on days that are told by headings, by lines, or by blank lines."""

    def __init__(self, stretches: list[Stretch], entrants: Entrants) -> None:
        self.entrants, self.has_headings = entrants, any(stretch.day for stretch in stretches)
        self.stretches = [stretch for stretch in stretches if stretch.day or not self.has_headings]
        items = [(stretch, item) for stretch in self.stretches for item in items_in(stretch.text)]
        linked = {stretch for stretch, item in items if len(item) == 2}
        self.is_linked = 4 * len(linked) > len({stretch for stretch, _ in items})
        if self.has_headings and not self.is_linked:
            items = [(s, item) for s in self.stretches for item in two_by_two(s.text)]
        pairs = _without_talk([(stretch, item) for stretch, item in items if len(item) == 2])
        if not entrants and _are_numbered([item for _, item in pairs]):
            pairs = [(stretch, as_numbers(item)) for stretch, item in pairs]
        self.names = _names_in([item for _, item in pairs])
        self.pairs = [(stretch, item) for stretch, item in pairs if self.names & {*item}]
        self.others = [(stretch, item[0]) for stretch, item in items if len(item) == 1]

    def reading(self, say: Words) -> Reading:
        days = self._days()
        games = [self._game(days[stretch], pair) for stretch, pair in self.pairs]
        rests, strays = self._rests(games, days)
        left_over = say("left-over.stray-line", n=strays[0]) if strays else ""
        if not self.has_headings and len({game.day for game in games}) == 1 < len(games):
            a_day = max(1, len(self.names) // 2)
            games = [game._replace(day=at // a_day) for at, game in enumerate(games)]
            if a_day > 1 or rests:
                left_over, rests = say("left-over.no-days"), []
        if len(self.pairs) == 1 and not self._is_plainly_a_match(*self.pairs[0]):
            left_over = say("left-over.not-offered", n=self.pairs[0][0].line)
        reading = reading_of(games + rests, say("read-as.matches-by-day"), say, self.entrants)
        return reading._replace(left_over=left_over, is_clear=self._is_clear())

    def _is_plainly_a_match(self, stretch: Stretch, pair: Item) -> bool:
        """Whether a lone pair is surely a match.

        One pair is a whole schedule for two, but any hyphen or colon makes a pair.
        """
        if self.entrants:
            return True
        if any(len(name.split()) > LONGEST_NAME for name in pair):
            return False
        are_capitalised = all(re.match("[A-Z]", name) for name in pair) and " - " in stretch.text
        if self.has_headings or are_capitalised or re.search(_VERSUS, stretch.text):
            return not re.search("[a-z]{2}-[a-z]{2}", stretch.text)  # which is one word
        has_words = re.search(r"[^\W\d]", re.sub(_OF_A_MATCH, "", stretch.text))
        are_first = {name.lower() for name in pair} in _FIRST_TWO
        return are_first and not has_words

    def _is_clear(self) -> bool:
        is_list = all(len(re.findall("[0-9]+", stretch.text)) <= 2 for stretch in self.stretches)
        has_leads = any(stretch.lead.strip(" =-*#>[") for stretch, _ in self.pairs[1:])
        # Words that were taken for part of a name would make a second player of one.
        words = [name for name in self.names if not name.isdecimal()]
        is_mixed = 0 < len(words) < len(self.names)
        is_doubled = any(one != other and one in other for one in words for other in words)
        is_plain = len(self.pairs) > 2 and (self.is_linked or is_list)
        return is_plain and not (has_leads or is_mixed or is_doubled)

    def _game(self, day: Hashable, pair: Item) -> Game:
        one, other = pair if pair[0] in self.names else pair[::-1]
        return Game(day, one, other if other in self.names else None)

    def _days(self) -> dict[Stretch, Hashable]:
        paired = [stretch for stretch, _ in self.pairs]
        if self.has_headings:
            runs = [list(run) for _, run in groupby(self.stretches, lambda stretch: stretch.day)]
            named = [run[0].day for run in runs]
            a_leg = len(set(named))  # the headings may start again for a second leg
            has_legs = named == named[:a_leg] * (len(named) // a_leg) and len(named) < len(paired)
            return {s: at if has_legs else s.day for at, run in enumerate(runs) for s in run}
        if len(set(paired)) < len(paired):
            return {stretch: stretch for stretch in self.stretches}
        groups = groupby(self.stretches, lambda stretch: not re.search(r"\w", stretch.text))
        return {stretch: at for at, (_, group) in enumerate(groups) for stretch in group}

    def _rests(
        self, games: list[Game], days: dict[Stretch, Hashable]
    ) -> tuple[list[Game], list[int]]:
        """The rests, and the lines that name players but are not understood.

        Any words about one player who has no match that day say that they rest. Remarks after the
        last match are ignored.
        """
        playing = {(game.day, name) for game in games for name in game[1:]}
        known = {game.day for game in games}
        lines = range(self.pairs[0][0].line, self.pairs[-1][0].line + 1)
        longest_first = "|".join(map(re.escape, sorted(self.names, key=len, reverse=True)))
        player = re.compile(rf"(?<![A-Za-z0-9.])(?:{longest_first})(?![A-Za-z0-9]|\.[0-9])")
        rests, strays = [], []
        for stretch, text in self.others:
            found, day = player.findall(text), days[stretch]
            says_so = re.search(rf"(?i)(?<![a-z])(?:{REST_WORDS})(?![a-z])", stretch.text)
            has_words = re.search(r"[^\W\d]", player.sub("", text))
            if len(found) == 1 and day in known and (says_so or (day, found[0]) not in playing):
                rests.append(Game(day, found[0], None))
            elif found and (stretch.line in lines or not has_words):
                strays.append(stretch.line)
        return rests, strays


def _are_numbered(pairs: list[Item]) -> bool:
    """Whether the players differ only in their numbers, whatever words stand round those."""
    named = [name for pair in pairs for name in pair if re.search("[0-9]", name)]
    forms = {re.sub("[0-9]+", "", name) for name in named}
    return len(named) >= len(pairs) * 1.5 and len(forms) <= 3


def _without_talk(pairs: Found) -> Found:
    """The pairs, less those from remarks after the last match.

    Such a line may have a hyphen or a colon in it, but it has other words. A line that pairs names
    from other lines is a match, even if no space parts its words.
    """

    def words(stretch: Stretch) -> frozenset[str]:
        return frozenset(re.findall(r"[A-Za-z]+|[^\W\dA-Za-z]+", stretch.text))

    def is_known(name: str) -> bool:
        return is_rest_word(name) or (named[name] > 1 and not name.isdecimal())

    named = Counter(name for _, pair in pairs for name in pair)
    matches = {stretch for stretch, pair in pairs if all(map(is_known, pair))}
    lines = list(dict.fromkeys(stretch for stretch, _ in pairs))
    times = Counter(word for line in lines for word in words(line))
    while len(lines) > 3 and not lines[-1].is_dated and (last := words(lines[-1])):
        if lines[-1] in matches or any(times[word] > 2 for word in last):
            break
        lines.pop()
    kept = set(lines)
    return [(stretch, item) for stretch, item in pairs if stretch in kept]


def _names_in(pairs: list[Item]) -> set[str]:
    """The players' names, less words for a rest and the halves of a remark with a hyphen."""
    times = Counter(name for pair in pairs for name in pair)
    lone = [pair for pair in pairs if len(pairs) > 2 and all(times[name] == 1 for name in pair)]
    talk = {name for pair in lone for name in pair if not name.isdecimal()}
    names = {name for name in times if not is_rest_word(name)} - talk
    numbers = {name for name in names if name.isdecimal()}
    are_others_rests = all(times[name] >= len(numbers) for name in names - numbers)
    return numbers if len(numbers) > 1 and are_others_rests else names
