"""A paper or its key as the formats are given it: a title, a heading and numbered sections."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from dnc_gallery.documents.exam.marks import as_number, divided
from dnc_gallery.documents.exam.model import Cells, Part, Question, Step
from dnc_gallery.documents.exam.sentences import inlines_of
from dnc_gallery.reading.blocks import Grid, Inline, Inlines
from dnc_gallery.scene.words import Words

SCORES_ACROSS = 11  # columns of marks in one table


class Banner(NamedTuple):
    """Facts under the title, on one centred line."""

    facts: Sequence[str]


class Lines(NamedTuple):
    """Labels in a row, each with a line to write on."""

    labels: Sequence[str]


Block = Part | Banner | Lines


class Section(NamedTuple):
    """What stands under one heading. A question has a `number`."""

    title: Inlines
    blocks: Sequence[Block]
    number: int = 0


class Sheet(NamedTuple):
    """One variant's paper or key, or a lab's statement. Its pages are numbered from 1."""

    title: str
    heading: Sequence[Block]
    sections: Sequence[Section]


class Particulars(NamedTuple):
    """What the lecturer says of the exam."""

    title: str
    course: str | None = None
    minutes: int | None = None


def numeral(say: Words, number: int) -> str:
    """A question's number, which Chinese writes in words."""
    if say.lang != "zh":
        return str(number)
    tens, units = divmod(number, 10)
    digits = ["", *"一二三四五六七八九"]
    return (digits[tens] if tens > 1 else "") + ("十" if tens else "") + digits[units]


def paper_of(
    say: Words, exam: Particulars, questions: Sequence[Question], marks: Sequence[Fraction]
) -> Sheet:
    labels = [say("exam.paper.class"), say("exam.paper.name"), say("exam.paper.student-number")]
    sections = [
        Section(_title(say, question, own), question.body, number)
        for number, (question, own) in enumerate(zip(questions, marks, strict=True), 1)
    ]
    heading = [_banner(say, exam, marks), Lines(labels), *_scores(say, marks)]
    return Sheet(exam.title, heading, sections)


def key_of(
    say: Words, exam: Particulars, questions: Sequence[Question], marks: Sequence[Fraction]
) -> Sheet:
    sections = [
        Section(_title(say, one, own), [*one.key, _scheme(say, one.scheme, own)], number)
        for number, (one, own) in enumerate(zip(questions, marks, strict=True), 1)
    ]
    return Sheet(say("exam.paper.key", title=exam.title), [_banner(say, exam, marks)], sections)


def _title(say: Words, question: Question, marks: Fraction) -> Inlines:
    return [*inlines_of(question.title), Inline(say("exam.paper.worth", n=as_number(marks)))]


def _banner(say: Words, exam: Particulars, marks: Sequence[Fraction]) -> Banner:
    facts = []
    if exam.course:
        facts.append(say("exam.paper.course", name=exam.course))
    if exam.minutes:
        facts.append(say("exam.paper.minutes", n=exam.minutes))
    return Banner([*facts, say("exam.paper.out-of", n=as_number(sum(marks, Fraction())))])


def _scores(say: Words, marks: Sequence[Fraction]) -> Iterator[Cells]:
    columns = [(numeral(say, number), own) for number, own in enumerate(marks, 1)]
    columns.append((say("exam.paper.total"), sum(marks, Fraction())))
    each = ceil(len(columns) / ceil(len(columns) / SCORES_ACROSS))
    for start in range(0, len(columns), each):
        some = columns[start : start + each]
        rows = [
            [say("exam.paper.question"), *(name for name, _ in some)],
            [say("exam.paper.marks"), *(str(as_number(own)) for _, own in some)],
            [say("exam.paper.mark"), *[""] * len(some)],
            [say("exam.paper.marker"), *[""] * len(some)],
        ]
        yield Cells(rows, fills_width=True)


def _scheme(say: Words, steps: Sequence[Step], marks: Fraction) -> Grid:
    steps = steps or [Step(say("exam.paper.whole-answer"))]
    rows: list[list[Inlines]] = [
        [[Inline(say("exam.paper.scheme"))], [Inline(say("exam.paper.marks"))]]
    ]
    for run, share in divided(marks, [step.weight for step in steps]):
        texts = [inline for at in run for inline in (Inline("\n"), *inlines_of(steps[at].text))]
        rows.append([texts[1:], [Inline(str(as_number(share)))]])
    return Grid(0, rows, ["left", "center"])
