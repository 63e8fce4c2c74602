"""Read a figure of lists as a student would, and hold a run's frames against a replay.

A replay is written in each test of tests/truth. It yields a `Told` for each step, from the problem
alone. Only what `run` renders is read here, so nothing depends on how a plugin draws.
"""

import re
from collections import Counter, defaultdict
from random import Random
from typing import Any, NamedTuple

from dnc_gallery import Polygon, Text, run
from support import thorough

SEEDS = [*range(4), *thorough(*range(4, 60))]
LESSON_SEEDS = [0, *thorough(*range(1, 12))]
# A letter for each tone: plain, out of play, left, right, key and done.
TONES = {
    ("background", "ink"): ".",
    ("background", "grid"): "-",
    ("block-a", "ink"): "L",
    ("block-b", "ink"): "R",
    ("depth1", "ink"): "K",
    ("grid", "ink"): "D",
}
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Told(NamedTuple):
    """A step. One that is `whole` stands for a call that is not opened, as in a lesson."""

    english: str
    chinese: str
    figure: Any
    count: int | None = None
    whole: bool = False


class Row(NamedTuple):
    """`cells` and `tones` begin at place 0, and have None and a space where there is no cell."""

    cells: list
    tones: str
    name: str = ""
    note: str = ""
    ringed: tuple = ()
    pointers: tuple = ()  # each a name and its place, in the order of the names
    parts: tuple = ()  # each a name, and its first and last places


class OneOf:
    """Equal to any of several right answers."""

    def __init__(self, choices):
        self.choices = list(choices)

    def __eq__(self, other):
        return other in self.choices

    def __repr__(self):
        return f"OneOf({self.choices})"


class Item(NamedTuple):
    value: Any
    text: str


def written(number):
    return str(number).replace("-", "−")


def numbered(values):
    """Equal values are told apart as 7₁ and 7₂."""
    seen, items = Counter(), []
    for value in values:
        seen[value] += 1
        copy = str(seen[value]).translate(SUBSCRIPTS) if values.count(value) > 1 else ""
        items.append(Item(value, written(value) + copy))
    return items


def texts_of(items):
    return [item.text for item in items]


def random_list(seed, least, most):
    """With negatives, and so few values that most lists have ties."""
    chance = Random(seed)
    size = chance.randint(least, most)
    return [chance.randint(-size // 2, size // 2) for _ in range(size)]


def places(lo, hi, base):
    return f"a[{lo + base}]" if lo == hi else f"a[{lo + base}..{hi + base}]"


def plural(n, noun):
    return f"{n} {noun}" if n == 1 else f"{n} {noun}s"


def row(cells, tones, start=0, **more):
    """A row that begins at place `start`. A cell that is None has no tone."""
    cells = [None] * start + list(cells)
    shown = [
        " " if cell is None else tone
        for cell, tone in zip(cells, " " * start + "".join(tones), strict=True)
    ]
    while cells and cells[-1] is None:
        cells.pop()
    return Row(cells, "".join(shown[: len(cells)]), **more)


def painted(size, tone, *spans):
    """Each span is its first place, its last and its tone. A later one covers an earlier."""
    tones = [tone] * size
    for first, last, own in spans:
        for place in range(first, last + 1):
            tones[place] = own
    return "".join(tones)


class Shape(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    mark: Polygon

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.top + self.bottom) / 2

    def holds(self, x, y):
        return self.left - 0.5 <= x <= self.right + 0.5 and self.top - 0.5 <= y <= self.bottom + 0.5


class Cell(NamedTuple):
    shape: Shape
    text: str
    tone: str


def shapes(marks, corners, closed=True):
    found = []
    for mark in marks:
        if isinstance(mark, Polygon) and (len(mark.points), mark.closed) == (corners, closed):
            xs, ys = zip(*mark.points, strict=True)
            found.append(Shape(min(xs), min(ys), max(xs), max(ys), mark))
    return found


def cell_rows(marks):
    """The boxes that have a text at their centre, row by row."""
    texts = {(round(m.x, 1), round(m.y, 1)): m.text for m in marks if isinstance(m, Text)}
    rows = defaultdict(list)
    for shape in shapes(marks, 4):
        if tone := TONES.get((shape.mark.fill, shape.mark.stroke)):
            at = (t for (x, y), t in texts.items() if abs(x - shape.x) + abs(y - shape.y) < 0.3)
            if text := next(at, None):
                rows[round(shape.y, 1)].append(Cell(shape, text, tone))
    return [sorted(rows[y], key=lambda cell: cell.shape.x) for y in sorted(rows)]


def rings(marks):
    return [s for s in shapes(marks, 4) if (s.mark.fill, s.mark.stroke) == (None, "depth1")]


class Sheet:
    """Rows of cells whose places are in line. The leftmost cell of all is at place 0."""

    def __init__(self, marks):
        self.marks = list(marks)
        self.texts = [mark for mark in self.marks if isinstance(mark, Text)]
        self.cells = cell_rows(self.marks)
        boxes = [cell.shape for cells in self.cells for cell in cells]
        self.left, self.right = min(b.left for b in boxes), max(b.right for b in boxes)
        self.pitch = boxes[0].right - boxes[0].left

    def place(self, x):
        return int((x - self.left) // self.pitch)

    @property
    def rows(self):
        ends = [cells[0].shape.top for cells in self.cells[1:]] + [float("inf")]
        return [self._row(cells, end) for cells, end in zip(self.cells, ends, strict=True)]

    def _row(self, cells, end):
        box, by_place = cells[0].shape, {self.place(cell.shape.x): cell for cell in cells}
        found = [by_place.get(place) for place in range(max(by_place) + 1)]
        beside = [t for t in self.texts if t.colour == "muted" and box.top < t.y < box.bottom]

        def under(corners, closed):
            return [s for s in shapes(self.marks, corners, closed) if box.bottom < s.top < end]

        pointers = [
            (name, self.place(tip.x))
            for tip in under(3, True)
            if tip.mark.fill == "ink"
            for name in self._label(tip, "ink").split(", ")
        ]
        parts = [
            (self._label(s, s.mark.stroke), self.place(s.left), self.place(s.right))
            for s in under(4, False)
        ]
        return Row(
            [cell and cell.text for cell in found],
            "".join(cell.tone if cell else " " for cell in found),
            " ".join(t.text for t in beside if t.x < self.left),
            " ".join(t.text for t in beside if self.right < t.x < self.right + t.size),
            tuple(sorted(self.place(s.x) for s in rings(self.marks) if box.top < s.y < box.bottom)),
            tuple(sorted(pointers)),
            tuple(parts),
        )

    def _label(self, shape, colour):
        below = [
            t
            for t in self.texts
            if t.colour == colour and 0 < t.y - shape.bottom < max(32, t.size * 1.2)
        ]
        return min(below, key=lambda text: abs(text.x - shape.x)).text

    @property
    def numbers(self):
        """What stands under the places of the first row."""
        y = self.cells[0][0].shape.bottom
        under = (t for t in self.texts if 0 < t.y - y < t.size and self.left < t.x < self.right)
        return {self.place(text.x): int(text.text) for text in under}

    @property
    def arrow(self):
        """The places that it joins, and those at which it has a head."""
        heads = [s for s in shapes(self.marks, 3) if s.mark.fill == "depth1"]
        for shape in shapes(self.marks, 3, closed=False):
            ends = self.place(shape.left), self.place(shape.right)
            return ends, tuple(sorted(self.place(head.x) for head in heads))
        return None

    @property
    def sides(self):
        """For each bar of the first row, whether its value lies under the dashed line or over."""
        top = self.cells[0][0].shape.top
        dashes = [s for s in shapes(self.marks, 2, False) if s.mark.stroke == "depth1"]
        level = next((s.y for s in dashes if s.top == s.bottom < top), None)
        if level is None:
            return ""
        bars = {
            self.place(s.x): s
            for s in shapes(self.marks, 4)
            if s.bottom < top and self.left < s.left < s.right < self.right
        }
        signs = ""
        for cell in self.cells[0]:
            bar = bars[self.place(cell.shape.x)]
            end = bar.bottom if cell.text.startswith("−") else bar.top
            signs += "=" if abs(end - level) < 2.1 else "<" if end > level else ">"
        return signs


def signs(values, level):
    return "".join("=" if value == level else "<" if value < level else ">" for value in values)


def count_of(scene):
    for mark in scene.marks:
        if isinstance(mark, Text) and mark.text.startswith(("So far", "累计")):
            return int(re.search(r"\d+", mark.text)[0])
    return None


def _is_drawn(sentence, scene):
    words = "".join(mark.text for mark in scene.marks if isinstance(mark, Text))
    return "".join(sentence.split()) in "".join(words.split())


def _text_steps(result, lang):
    lines = result.render("text", view="steps", lang=lang).decode().splitlines()
    return [line.split(". ", 1)[1] for line in lines]


def check_steps(name, options, replay, read):
    """Every step is told, in both languages, and `read` gives what its frame draws."""
    result, steps = run(name, **options), [step for step in replay if not step.whole]
    assert _text_steps(result, "en") == [step.english for step in steps]
    assert _text_steps(result, "zh") == [step.chinese for step in steps]
    for scene, step in zip(result.scenes(view="steps")[1:], steps, strict=True):
        assert _is_drawn(step.english, scene)
        assert read(scene.marks) == step.figure, step.english
        assert step.count is None or count_of(scene) == step.count, step.english


def check_lesson(name, options, replay, read):
    """The worked example is some of the steps in their order, down to the last of them."""
    result, steps = run(name, **options), list(replay)
    english, chinese = (result.scenes(view="lesson", lang=lang) for lang in ("en", "zh"))
    slides = [slide for slide in english if slide.parts.is_step]
    captions = [slide.caption for slide in chinese if slide.parts.is_step]
    left = iter(steps)
    for slide, caption in zip(slides, captions, strict=True):
        shown = slide.caption, caption, read(slide.marks)
        step = next((step for step in left if step[:3] == shown), None)
        assert step, shown
        assert step.count is None or count_of(slide) == step.count, step.english
    assert [step for step in left if not step.whole] == []


def figure(name, options, view):
    """The one scene of a view, and its caption in Chinese."""
    result = run(name, **options)
    (scene,), (chinese,) = (result.scenes(view=view, lang=lang) for lang in ("en", "zh"))
    return scene, chinese.caption


class MergeReplay:
    """A merge sort, with the diagram of each step.

    Row d has the lists given at depth d, and the same row from the bottom has what they have
    merged. A subclass gives `ended` and `solved`, and may give its own `took`.
    """

    def __init__(self, items):
        self.items, self.count, self.counts = numbered(items), 0, Counter()
        self.last_row = 2 * (len(items) - 1).bit_length()
        self.drawn = {}  # by row and first place: the cells, and their tones
        self.steps = list(self.sort(self.items, 0, 0))

    def diagram(self, ringed):
        rows = defaultdict(list)
        for (depth, _), (items, tones) in sorted(self.drawn.items()):
            for item, tone in zip(items, tones, strict=True):
                rows[depth].append((item.text, tone, (depth, item) in ringed))
        return list(rows.values())

    def told(self, words, ringed_row, ringed, whole=False):
        return Told(
            *words, self.diagram({(ringed_row, item) for item in ringed}), self.count, whole
        )

    def sort(self, given, start, depth):
        below = self.last_row - depth
        self.drawn[depth, start] = given, "." * len(given)
        if len(given) == 1:
            self.drawn[below, start] = given, "."
            item = given[0].text
            words = f"{item} alone is sorted already.", f"只有一个元素 {item}，本身有序。"
            yield self.told(words, depth, given if depth else ())
            return given
        half = len(given) - len(given) // 2
        self.drawn[depth + 1, start] = given[:half], "." * half
        self.drawn[depth + 1, start + half] = given[half:], "." * (len(given) - half)
        words = f"Split {listed(given)} into halves.", f"把序列 {listed(given)} 分成两半。"
        yield self.told(words, depth, given)
        left = list((yield from self.sort(given[:half], start, depth + 1)))
        right = list((yield from self.sort(given[half:], start + half, depth + 1)))
        merged, tones = self.drawn[below, start] = [], []
        while left and right:
            self.count += 1
            self.counts[depth] += 1
            is_left = left[0].value <= right[0].value
            words, ringed = self.took(left, right, is_left)
            merged.append((left if is_left else right).pop(0))
            tones.append("L" if is_left else "R")
            yield self.told(words, below - 1, ringed)
        merged += left + right
        tones += "L" * len(left) + "R" * len(right)
        assert merged == sorted(given, key=lambda item: item.value)
        yield self.told(self.solved(given, merged), depth, given, whole=True)
        yield self.told(self.ended(given[:half], given[half:], left + right, merged), depth, given)
        return merged

    def took(self, left, right, is_left):
        """The words for one comparison, and the items that are ringed."""
        one, other, fronts = left[0].text, right[0].text, [left[0], right[0]]
        if is_left:
            english = f"{one} ≤ {other}, so take {one} from the left half."
            return (english, f"{one} ≤ {other}，取左半的 {one}。"), fronts
        english = f"{one} > {other}, so take {other} from the right half."
        return (english, f"{one} > {other}，取右半的 {other}。"), fronts


def listed(items, between=" "):
    """A sentence names eight items at most."""
    return between.join(texts_of(items[:8]) + (["…"] if len(items) > 8 else []))


def read_merges(marks):
    """Each cell's text, its tone and whether it is ringed. Lines must join an item to itself."""
    rows, ringed = cell_rows(marks), rings(marks)
    for shape in shapes(marks, 2, closed=False):
        if tone := {"accent-a": "L", "accent-b": "R"}.get(shape.mark.stroke):
            joined = [
                cell
                for end in shape.mark.points
                for cells in rows
                for cell in cells
                if cell.shape.holds(*end)
            ]
            if joined:
                above, below = joined
                assert (above.text, tone) == (below.text, below.tone)
    return [
        [
            (cell.text, cell.tone, any(ring.holds(cell.shape.x, cell.shape.y) for ring in ringed))
            for cell in cells
        ]
        for cells in rows
    ]


def notes_of(scene):
    """What stands to the right of the cells, from the top down."""
    right = max(cell.shape.right for cells in cell_rows(scene.marks) for cell in cells)
    notes = [mark for mark in scene.marks if isinstance(mark, Text) and mark.x > right]
    return " ".join(note.text for note in sorted(notes, key=lambda note: note.y))
