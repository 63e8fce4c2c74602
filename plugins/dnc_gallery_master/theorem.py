"""Pictures of the theorem itself: its tree in letters, its cases, and the gaps between them."""

from collections.abc import Sequence

from dnc_gallery import Box, Colour, Picture, Words, picture
from dnc_gallery.toolkit import RecurrenceTree, typeset
from dnc_gallery_master.shapes import Shape

LEAVES = "n^{log_{b} a}"
CONDITIONS = "f(n) = O(n^{log_{b} a − ε})", f"f(n) = Θ({LEAVES})", "f(n) = Ω(n^{log_{b} a + ε})"
RESULTS = f"T(n) = Θ({LEAVES})", f"T(n) = Θ({LEAVES} log n)", "T(n) = Θ(f(n))"
# The work at each depth of a tree in each case, as a share of the largest.
PROFILES = (1 / 8, 1 / 4, 1 / 2, 1), (1, 1, 1, 1), (1, 1 / 2, 1 / 4, 1 / 8)
LIGHT: tuple[Colour, Colour] = "block-a", "accent-a"
HEAVY: tuple[Colour, Colour] = "block-b", "accent-b"


def general_tree(say: Words) -> Picture:
    """The tree of T(n) = aT(n/b) + f(n), with three calls standing for a."""
    left, across, rows = 170, 1060, [90, 205, 320, 470]
    whole = Picture(1760, 510)
    depths = "0", "1", "2", "log_{b} n"
    calls = "1", "a", "a²", "a^{log_{b} n}"
    works = "f(n)", "a f(n/b)", "a² f(n/b²)", f"Θ({LEAVES})"
    columns = zip((70, 1350, 1620), say.each("figure.columns"), (depths, calls, works), strict=True)
    for x, heading, texts in columns:
        whole.put_centred(picture.centred(heading, 30, "muted"), (x, 20))
        whole.put_centred(picture.centred("…", 36, "muted"), (x, 395))
        for y, text in zip(rows, texts, strict=True):
            whole.put_centred(typeset(text, 38), (x, y))
    for depth, size in enumerate(("n", "n/b", "n/b²")):
        slot, y = across / 3**depth, rows[depth]
        for place in range(3**depth):
            x = left + slot * (place + 0.5)
            for side in (-1, 0, 1):
                end = x + side * slot / 3, y + (85 if depth < 2 else 70)
                whole.add([picture.line([(x, y + 30), end], "outline" if depth < 2 else "grid", 2)])
            whole.put_centred(picture.card(picture.centred(size, 34), 104, 60, *LIGHT), (x, y))
    for place in range(27):
        leaf = Box(left + across / 27 * place + 4, rows[-1] - 22, across / 27 - 8, 44)
        whole.add([picture.rectangle(leaf, *HEAVY, 1.5)])
    return picture.column([typeset("T(n) = aT(n/b) + f(n)", 60, "depth1"), whole], 16, 0.5)


def leaf_count(say: Words) -> Picture:
    """How deep the leaves lie, and from that how many they are."""
    formulas = "n/b^{h} = 1   ⇒   h = log_{b} n", f"a^{{h}} = a^{{log_{{b}} n}} = {LEAVES}"
    rows = [
        picture.column([picture.centred(name, 40, "muted"), typeset(text, 84, colour)], 6, 0.5)
        for name, text, colour in zip(
            say.each("figure.leaves"), formulas, ("ink", "depth1"), strict=True
        )
    ]
    return picture.column(rows, 70, 0.5)


def profile(shares: Sequence[float], width: float, rise: float) -> Picture:
    """A bar for the work at each depth, with the root at the top."""
    bars = [
        picture.rectangle(
            Box(width * (1 - share) / 2, rise * depth, width * share, rise - 6),
            *(HEAVY if share == 1 else LIGHT),
            1.5,
        )
        for depth, share in enumerate(shares)
    ]
    return Picture(width, rise * len(shares), bars)


def _case_cards(say: Words, lines: Sequence[Sequence[Picture]]) -> Picture:
    """A card for each case, with its name and its profile over those lines."""
    cards = []
    for name, shares, own in zip(say.each("figure.cases"), PROFILES, lines, strict=True):
        parts = [picture.centred(name, 36), profile(shares, 380, 42)]
        parts += [picture.boxed(line, 540, 76) for line in own]
        content = picture.column(parts, 14, 0.5)
        cards.append(picture.card(content, 566, content.height + 40, "panel"))
    return picture.row(cards, 30)


def statement(say: Words, examples: Sequence[str]) -> Picture:
    lines = [
        [
            typeset(say("figure.if", condition=condition), 44),
            typeset(result, 44, "depth1"),
            picture.centred(say("figure.such-as", recurrence=example), 34, "muted"),
        ]
        for condition, result, example in zip(CONDITIONS, RESULTS, examples, strict=True)
    ]
    return _case_cards(say, lines)


def ratios(say: Words) -> Picture:
    """The three cases where f(n) = n^d, in which the depths make a geometric series."""
    results = RESULTS[0], "T(n) = Θ(n^{d} log n)", "T(n) = Θ(n^{d})"
    lines = [
        [typeset(f"a {sign} b^{{d}}", 48), typeset(result, 44, "depth1")]
        for sign, result in zip(">=<", results, strict=True)
    ]
    return _case_cards(say, lines)


def gaps(say: Words) -> Picture:
    """Growths of f(n) in their order, for a = b, with the case that each falls in."""
    one, two, three = (say("figure.case", n=n) for n in (1, 2, 3))
    gap = say("figure.gap")
    zones: list[tuple[str, str, str, Colour]] = [
        (one, "O(n^{1 − ε})", "1,  √n,  n^{0.99}", "block-a"),
        (gap, "", "n/log n", "block-b"),
        (two, "Θ(n)", "n,  5n + 1", "block-a"),
        (gap, "", "n log n", "block-b"),
        (three, "Ω(n^{1 + ε})", "n^{1.01},  n²", "block-a"),
    ]
    cards = []
    for name, condition, examples, fill in zones:
        texts = [picture.centred(name, 40), *([typeset(condition, 40)] if condition else [])]
        box = picture.card(picture.column(texts, 4, 0.5), 340, 170, fill, "outline")
        samples = typeset(examples, 42, "ink" if condition else "depth1")
        cards.append(picture.column([box, picture.boxed(samples, 340, 80)], 8))
    band = picture.row(cards, 0)
    axis = Picture(band.width, 24, picture.arrow((0, 12), (band.width, 12), "muted", 4))
    heading = typeset("T(n) = 2T(n/2) + f(n)", 52)
    return picture.column(
        [heading, band, axis, picture.centred(say("figure.faster"), 32, "muted")], 12, 0.5
    )


def worked_examples(say: Words, shapes: Sequence[Shape]) -> Picture:
    """A row for each recurrence: its leaves, its case and its solution."""
    rows: list[list[str | Picture]] = []
    for name, shape in zip(say.each("figure.algorithms"), shapes, strict=True):
        tree = RecurrenceTree(say, shape.recurrence)
        formulas = [
            typeset(formula, 42) for formula in (shape.recurrence, tree.leaves, str(shape.case))
        ]
        rows.append([picture.label(name, 38), *formulas, typeset(tree.growth, 42, "depth1")])
    header = ["", say("figure.recurrence"), LEAVES, say("figure.which-case"), "T(n)"]
    return picture.table([typeset(text, 42, "muted") for text in header], rows, 48)
