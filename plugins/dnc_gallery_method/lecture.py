"""The lesson on the method: its own slides, and which of the general ones they replace."""

from functools import partial

from dnc_gallery import Colour, Lecture, Picture, Slide, Stage, Words, picture
from dnc_gallery.toolkit import RecurrenceTree, as_figure, typeset
from dnc_gallery_method import balance
from dnc_gallery_method.figures import (
    fits_as_cells,
    three_steps,
    tournament,
    two_questions,
)
from dnc_gallery_method.rule import CUTS

EXAMPLE = 31, 58, 12, 47, 26, 93, 64, 70
DEEPEST_TAUGHT = 4  # a deeper tree leaves no room for its sentence
TREE_SIZE, BARS_SIZE, LARGE_SIZE = 8, 32, 1024
# With work in proportion to n, as when sorted parts are merged.
LINEAR = {
    "half": "T(n) = 2T(n/2) + n",
    "quarter": "T(n) = T(n/4) + T(3n/4) + n",
    "one": "T(n) = T(n − 1) + T(1) + n",
}
# The a, b and f(n) of the algorithms that figure.algorithms names.
KNOWN = (2, 2, "1"), (1, 2, "1"), (2, 2, "n")


def _general_recurrence(say: Words) -> Picture:
    """Each term of the recurrence over its meaning, and then some algorithms that have it."""

    def term(text: str, meaning: str, fill: Colour) -> Picture:
        words = picture.centred(meaning, 34)
        box = picture.card(picture.centred(text, 72), max(200, words.width + 20), 120, fill)
        return picture.column([box, words], 6, 0.5)

    def sign(text: str) -> Picture:
        return picture.boxed(picture.centred(text, 72), picture.centred(text, 72).width, 120)

    count, each, own = say.each("figure.terms")
    terms = [sign("T(n) ="), term("a", count, "block-a"), sign("×")]
    terms += [term("T(n/b)", each, "block-a"), sign("+"), term("f(n)", own, "block-b")]
    rows = [
        [
            name,
            str(a),
            str(b),
            f"Θ({work})",
            RecurrenceTree(say, f"T(n) = {a}T(n/{b}) + {work}").growth,
        ]
        for name, (a, b, work) in zip(say.each("figure.algorithms"), KNOWN, strict=True)
    ]
    table = picture.table(["", "a", "b", "f(n)", "T(n)"], rows, 40)
    return picture.column([picture.row(terms, 24, 0), table], 50, 0.5)


def _heading(say: Words, split: str) -> Picture:
    return picture.centred(say("figure.split." + split), 40)


def _growth(say: Words, split: str) -> str:
    return RecurrenceTree(say, LINEAR[split]).growth


def _two_trees(say: Words, width: float, height: float) -> Picture:
    sides = [
        picture.column(
            [
                _heading(say, split),
                balance.tree(say, TREE_SIZE, CUTS[split], max(440, height - 140)),
                typeset(f"{LINEAR[split]} = {_growth(say, split)}", 40, "depth1"),
            ],
            10,
            0.5,
        )
        for split in ("half", "one")
    ]
    return picture.row(sides, 140, 0)


def _three_areas(say: Words, width: float, height: float) -> Picture:
    rise, across = (height - 130) / (BARS_SIZE - 1), max(500, (width - 120) / 3)
    sides = []
    for split, cut in CUTS.items():
        total = say("figure.total", n=sum(balance.work_by_depth(BARS_SIZE, cut)))
        cost = picture.centred(f"{total}{say(', ')}{_growth(say, split)}", 36, "depth1")
        bars = balance.bars(BARS_SIZE, cut, across, rise)
        sides.append(picture.column([_heading(say, split), cost, bars], 8, 0.5))
    return picture.row(sides, 60, 0)


def _conditions(say: Words) -> Picture:
    names, tests = say.each("figure.conditions"), say.each("figure.tests")
    cards = []
    for number, (name, test) in enumerate(zip(names, tests, strict=True), 1):
        heading = picture.row([picture.badge(number, "accent-a", 56), picture.label(name, 48)], 20)
        words = picture.column([heading, picture.paragraph(test, 760, 40)], 16)
        cards.append(picture.card(picture.boxed(words, 760, 230, (0, 0)), 850, 300, "block-a"))
    return picture.rows_of(cards, 2, 40)


def _slides(stage: Stage) -> list[Slide]:
    say, run = stage.say, stage.run
    if not (fits_as_cells(run) and run.root.height <= DEEPEST_TAUGHT):
        run = stage.varied({"items": list(EXAMPLE), "items_file": None, "size": None}).run
    works = {split: sum(balance.work_by_depth(LARGE_SIZE, CUTS[split])) for split in CUTS}
    counts = {"n": run.size, "comparisons": run.size - 1}
    return [
        Slide("problem", "problem", as_figure(two_questions(run)), matters="always"),
        Slide("idea", "steps", as_figure(three_steps(run)), matters="always"),
        Slide("idea", "conditions", as_figure(_conditions(say)), matters="some"),
        Slide("example", "tournament", partial(tournament, run), fields=counts),
        Slide("cost", "recurrence", as_figure(_general_recurrence(say)), matters="always"),
        Slide(
            "cost",
            "balance",
            partial(_two_trees, say),
            fields={"n": LARGE_SIZE, **works},
            matters="always",
        ),
        Slide("cost", "ratio", partial(_three_areas, say), fields={"n": BARS_SIZE}, matters="some"),
    ]


def lecture(stage: Stage) -> Lecture:
    return Lecture(
        slides=partial(_slides, stage),
        without=["problem", "idea", "example", "cost"],
    )
