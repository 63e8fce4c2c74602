"""The lesson on recursion: its own slides, and which of the general ones they replace."""

from functools import partial

from dnc_gallery import Colour, Lecture, On, Picture, Slide, Stage, Words, picture
from dnc_gallery.toolkit import Run, as_figure, typeset
from dnc_gallery_recursion import stacks
from dnc_gallery_recursion.figures import BASE, WAITING, chain, first_split, name, nested, whole

EXAMPLE, TALLEST_STACK = 4, 6


def _definition(say: Words) -> Picture:
    """The two lines that define the factorial, each with its name."""

    def case(value: str, condition: str, key: str, fill: Colour) -> Picture:
        term, meaning = say.each(key)
        texts = [picture.centred(term, 44, On(fill)), picture.centred(meaning, 34, On(fill))]
        formulas = [
            picture.boxed(picture.label(text, 64), width, 100, (0, 0.5))
            for text, width in ((value, 400), (condition, 230))
        ]
        return picture.row([*formulas, picture.card(picture.column(texts, 0, 0.5), 640, 170, fill)])

    lines = [
        case("1", "n = 0", "figure.base-case", BASE),
        case("n × (n − 1)!", "n ≥ 1", "figure.recursive-case", WAITING),
    ]
    outline = [(44, 40), (24, 58), (24, 175), (4, 195), (24, 215), (24, 332), (44, 350)]
    brace = Picture(44, 390, [picture.line(outline, "ink", 4)])
    return picture.row([picture.label("n! =", 64), brace, picture.column(lines, 50)])


def _induction(run: Run) -> Picture:
    """The first few calls from the base case up, each right because the one before it is."""
    links = []
    for call in chain(run)[::-1][:4]:
        fill = WAITING if call.children else BASE
        texts = [
            picture.centred(text, 40, On(fill)) for text in (name(call), f"= {call.given['n']}!")
        ]
        box = picture.card(picture.column(texts, 0, 0.5), 270, 170, fill, "outline")
        links += [box, picture.pointer(80)]
    return picture.row([*links, picture.centred("…", 56)], 16)


def _costs(say: Words) -> Picture:
    """The recurrence unrolled, over the time and the space of the recursion and of a loop."""
    unrolled = typeset("T(n) = T(n − 1) + 1 = T(n − 2) + 2 = … = T(0) + n = n", 56, "depth1")
    recursion, loop = say.each("figure.ways")
    rows = [[recursion, "Θ(n)", "Θ(n)"], [loop, "Θ(n)", "Θ(1)"]]
    return picture.column(
        [unrolled, picture.table(["", *say.each("figure.costs")], rows, 48)], 60, 0.5
    )


def _slides(stage: Stage) -> list[Slide]:
    say, fits = stage.say, 1 <= stage.solved.details <= TALLEST_STACK
    run = (stage if fits else stage.varied({"number": EXAMPLE})).run
    fields = {"n": run.details, "value": run.answer, "deepest": run.details + 1}
    overflow = stacks.overflow(say, min(run.details, EXAMPLE))
    return [
        Slide("problem", "definition", as_figure(_definition(say)), matters="always"),
        Slide("smallest", "overflow", as_figure(overflow), matters="some"),
        Slide(
            "idea", "smaller", as_figure(nested(run)), sentences=first_split(run), matters="always"
        ),
        Slide("example", "staircase", as_figure(whole(run)), fields=fields),
        Slide("example", "stack", partial(stacks.history, run), fields=fields, matters="always"),
        Slide("proof", "induction", as_figure(_induction(run)), matters="some"),
        Slide("cost", "cost", as_figure(_costs(say)), matters="always"),
    ]


def lecture(stage: Stage) -> Lecture:
    return Lecture(
        slides=partial(_slides, stage),
        without=["problem", "smallest", "idea", "example", "proof", "cost"],
        variant=lambda chance: {"number": chance.randint(5, 8)},
    )
