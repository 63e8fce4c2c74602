"""The question that is a listing in C++ with some expressions left out.

A plugin marks what may be left out, in groups of equally hard expressions. A question leaves out
one of each group, so its variants are equally hard too.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby, pairwise, product
from random import Random
from typing import NamedTuple

from dnc_gallery.documents.exam.model import Blanked, Cells, Question, Step
from dnc_gallery.documents.exam.request import Request
from dnc_gallery.errors import BadInput, notify, quoted
from dnc_gallery.reading.blocks import Inline, Paragraph
from dnc_gallery.reading.listings import SourceLine
from dnc_gallery.words.phrases import phrase

FEWEST, MOST = 3, 5
MARKS_EACH = 2
_GIVEN_AWAY = "trace", "choice"  # the types that state the algorithm, or ask about it


class _Gap(NamedTuple):
    """An expression of the listing, with the index of its line and its own index there."""

    row: int
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def questions(request: Request) -> list[Question]:
    name, say = request.entry.name, request.say
    with request.showing() as showing:
        stage = showing.text_stage
        if stage.cpp is None:
            raise BadInput(phrase("blanks.errors.no-cpp", name=name))
        lines = _listing(stage.cpp(stage).lines(stage.say))
        title, task = stage.name, stage.description
    topic = f"blanks {name}"
    if any(question.topic == topic for question in request.earlier):
        notify(phrase("blanks.notices.twice", name=name))
    if any(entry.name == name and entry.type in _GIVEN_AWAY for entry in request.entries):
        notify(phrase("blanks.notices.beside", name=name))
    return [
        Question(
            title,
            [
                say.sentences(filter(None, [task, say("blanks.task", n=len(gaps))])),
                Blanked([_pieces(row, line.text, gaps) for row, line in enumerate(lines)]),
                _answer_table(len(gaps)),
            ],
            [*_answers(gaps), say("blanks.equivalent")],
            [Step(say("blanks.step", n=number)) for number in range(1, len(gaps) + 1)],
            topic,
            Fraction(MARKS_EACH * len(gaps)),
        )
        for gaps in _unlike(_groups(name, lines), request.wanted, request.chance)
    ]


def _listing(program: Iterable[SourceLine]) -> list[SourceLine]:
    """The lines that an exam has, with one blank line between their runs."""
    lines: list[SourceLine] = []
    for is_wanted, run in groupby(program, lambda line: line.is_in_exam and bool(line.text)):
        if is_wanted:
            lines += [SourceLine(""), *run]
    return lines[1:]


def _groups(name: str, lines: Sequence[SourceLine]) -> list[list[_Gap]]:
    groups = defaultdict[int, list[_Gap]](list)
    for row, line in enumerate(lines):
        code, gaps = line.text.partition("//")[0], list[_Gap]()
        for group, text in line.blanks:
            gap = _Gap(row, code.find(text), text)
            overlaps = any(gap.start < other.end and other.start < gap.end for other in gaps)
            if code.count(text) != 1 or overlaps:
                where = {"name": name, "text": quoted(text), "line": quoted(code.strip())}
                raise BadInput(phrase("blanks.errors.misplaced", **where))
            gaps.append(gap)
            groups[group].append(gap)
    if not groups:
        raise BadInput(phrase("blanks.errors.no-marks", name=name))
    if not FEWEST <= len(groups) <= MOST:
        raise BadInput(
            phrase("blanks.errors.groups", name=name, n=len(groups), fewest=FEWEST, most=MOST)
        )
    return list(groups.values())


def _unlike(groups: Sequence[Sequence[_Gap]], wanted: int, chance: Random) -> list[list[_Gap]]:
    """Choices of one gap from each group, which have as few in common as can be.

    Of those, a choice is better if its gaps lie apart, each with whole lines round it as clues.
    """

    def faults(gaps: list[_Gap]) -> tuple[int, int, int]:
        shared = [len({*gaps} & {*other}) for other in chosen]
        neighbours = sum(below.row - above.row <= 1 for above, below in pairwise(gaps))
        return max(shared, default=0), sum(shared), neighbours

    choices, chosen = [sorted(gaps) for gaps in product(*groups)], list[list[_Gap]]()
    chance.shuffle(choices)
    while choices and len(chosen) < wanted:
        chosen.append(min(choices, key=faults))
        choices.remove(chosen[-1])
    return chosen


def _pieces(row: int, text: str, gaps: Sequence[_Gap]) -> list[str | int]:
    """A line, with the number of each of its gaps in place of that gap's text."""
    pieces, done = list[str | int](), 0
    for number, gap in enumerate(gaps, 1):
        if gap.row == row:
            pieces += [text[done : gap.start], number]
            done = gap.end
    return [*pieces, text[done:]]


def _answer_table(count: int) -> Cells:
    return Cells([[""]] * count, left=[f"({n})" for n in range(1, count + 1)], fills_width=True)


def _answers(gaps: Sequence[_Gap]) -> Iterator[Paragraph]:
    for number, gap in enumerate(gaps, 1):
        yield Paragraph(0, [Inline(gap.text, mono=True)], 1, f"({number})")
