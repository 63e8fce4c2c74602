"""Selection's sentences and figures, against a selection that is replayed here."""

import re
from itertools import pairwise
from random import Random

import pytest

from dnc_gallery import Text, run
from replay_lists import (
    LESSON_SEEDS,
    SEEDS,
    Sheet,
    Told,
    check_lesson,
    check_steps,
    figure,
    listed,
    numbered,
    painted,
    random_list,
    row,
    texts_of,
)


def problem(seed):
    items = random_list(seed, 6, 16)
    return {"items": items, "rank": Random(seed).randint(1, len(items))}


def ordered(items):
    return sorted(items, key=lambda item: item.value)


def middle(items):
    return (len(items) - 1) // 2


def value_in(text):
    return int(re.sub("[₀-₉]", "", text).replace("−", "-"))


class Groups:
    """Equal to five rows that have these groups as columns, with their medians in line.

    Once `m` is known, the medians ascend, m is in the middle, and the two blocks are as is said.
    """

    def __init__(self, groups, m=None):
        self.columns = [[None] * (2 - middle(g)) + texts_of(g) + [None] * 2 for g in groups]
        self.columns, self.m = [column[:5] for column in self.columns], m

    def __repr__(self):
        return f"Groups({self.columns}, {self.m})"

    def __eq__(self, rows):
        count, centre = len(self.columns), middle(self.columns)
        columns = [[[*r.cells, *[None] * count][n] for r in rows] for n in range(count)]
        if self.m is None:
            tones = ["." * count] * 2 + ["D" * count] + ["." * count] * 2
            is_right = columns == self.columns
        else:
            left, right = (0, centre, "L"), (centre, count - 1, "R")
            both = painted(count, ".", left, right, (centre, centre, "K"))
            tones = [painted(count, ".", left)] * 2 + [both] + [painted(count, ".", right)] * 2
            medians = [value_in(column[2]) for column in columns]
            is_right = sorted(columns, key=str) == sorted(self.columns, key=str)
            is_right &= medians == sorted(medians) and columns[centre][2] == self.m.text
        lines = zip(zip(*columns, strict=True), tones, ["", "", "medians", "", ""], strict=True)
        return is_right and rows == [row(cells, own, name=name) for cells, own, name in lines]


def parted(sides, kept=None):
    """Smaller, equal and larger. Once it is known which is `kept`, an end that is not is out."""
    cells, tones, parts = [], "", []
    for number, (side, tone, name) in enumerate(
        zip(sides, "LKR", ("< m", "m", "> m"), strict=True)
    ):
        if kept is not None and number not in (1, kept):
            tone, name = "-", "thrown away"
        if side:
            parts.append((name, len(cells), len(cells) + len(side) - 1))
        cells, tones = cells + texts_of(side), tones + tone * len(side)
    return row(cells, tones, parts=tuple(parts))


def partitioned(items, m):
    """One pass from the left. A larger item changes places with the last that is yet unseen."""
    smaller, equal, larger, unseen = [], [], [], list(items)
    while unseen:
        item = unseen.pop(0)
        if item.value < m.value:
            smaller, equal = [*smaller, item], equal[1:] + equal[:1]
        elif item.value > m.value:
            larger, unseen = [item, *larger], unseen[-1:] + unseen[:-1]
        else:
            equal.append(item)
    return [smaller, equal, larger]


def select(items, k, is_first=True, medians_of=None):
    """It leaves `items` in the order in which the rule leaves its span."""
    a = list(items)
    n, given = len(a), row(texts_of(a), "." * len(a))
    if n <= 5:
        items[:] = ordered(a)
        found = items[k - 1]
        tones, parts = painted(n, ".", (k - 1, k - 1, "K")), ((f"k = {k}", k - 1, k - 1),)
        yield Told(
            f"So few are simply sorted: number {k} is {found.text}.",
            f"元素很少，直接排序：第 {k} 小的是 {found.text}。",
            (medians_of or [given], row(texts_of(ordered(a)), tones, parts=parts)),
        )
        return found
    words = f"Find number {k} of these {n} items.", f"在这 {n} 个元素中找第 {k} 小的。"
    yield Told(*words, ([], given))
    groups = [ordered(a[start : start + 5]) for start in range(0, n, 5)]
    medians = [group[middle(group)] for group in groups]
    yield Told(
        f"Sort groups of five. Their medians are {listed(medians, ', ')}.",
        f"每 5 个一组排序，各组的中位数为 {listed(medians, ', ')}。",
        (Groups(groups), given),
    )
    items[:] = [item for group in groups for item in group]
    for front, median in enumerate(medians):
        items[items.index(median)], items[front] = items[front], median
    m = yield from select(medians, middle(medians) + 1, False, Groups(groups))
    items[: len(medians)] = medians
    words = f"The median of the medians is m = {m.text}.", f"中位数的中位数为 m = {m.text}。"
    yield Told(*words, (Groups(groups, m), given))
    sides = partitioned(items, m)
    smaller, equal, larger = map(len, sides)
    yield Told(
        f"Smaller than m: {smaller}. Equal: {equal}. Larger: {larger}.",
        f"小于 m 的有 {smaller} 个，等于的 {equal} 个，大于的 {larger} 个。",
        (Groups(groups, m), parted(sides)),
    )
    kept = next(number for number, side in enumerate(sides) if ordered(a)[k - 1] in side)
    words = f"Number {k} is m itself.", f"第 {k} 小的就是 m。"
    if kept != 1:
        english, chinese = ("smaller", "小于") if kept == 0 else ("larger", "大于")
        words = (
            f"Number {k} is among the {english} ones. Throw the rest away.",
            f"第 {k} 小的在{chinese} m 的部分，其余舍弃。",
        )
    yield Told(*words, (Groups(groups, m), parted(sides, kept)))
    found = m
    if kept != 1:
        found = yield from select(sides[kept], k - sum(map(len, sides[:kept])), False)
    items[:] = [item for side in sides for item in side]
    assert found.value == ordered(a)[k - 1].value
    yield Told(
        f"Number {k} of these {n} items is {found.text}.",
        f"这 {n} 个元素中第 {k} 小的是 {found.text}。",
        ([], row(texts_of(a), ["K" if item == found else "." for item in a])),
        whole=not is_first,
    )
    return found


def replay(items, rank):
    return select(numbered(items), rank)


def unfolded(lines):
    """The one list that these lines hold. A part that goes on in the next line is one part."""
    cells, tones, parts = [], "", []
    for line in lines:
        for name, first, last in line.parts:
            goes_on = parts and parts[-1][0] == name and parts[-1][2] == len(cells) + first - 1
            start = parts.pop()[1] if goes_on else len(cells) + first
            parts.append((name, start, len(cells) + last))
        cells, tones = cells + line.cells, tones + line.tones
    return row(cells, tones, parts=tuple(parts))


def read(marks):
    """What is drawn over the list, and the list. The groups have a scale of their own."""
    sheet = Sheet(marks)
    if not any(text.text in ("medians", "中位数") for text in sheet.texts):
        *above, last = sheet.rows
        return (above, last) if last.parts else ([], unfolded(sheet.rows))
    boxes = [cells[0].shape for cells in sheet.cells]
    top = next(box.top for over, box in pairwise(boxes) if box.top > over.bottom + 1) - 1

    def y_of(mark):
        return mark.y if isinstance(mark, Text) else mark.points[0][1]

    below = Sheet(mark for mark in marks if y_of(mark) > top).rows
    return Sheet(mark for mark in marks if y_of(mark) < top).rows, unfolded(below)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", SEEDS)
def test_steps(seed):
    check_steps("select", problem(seed), replay(**problem(seed)), read)


@pytest.mark.sweep
@pytest.mark.parametrize("rank", [1, 6, 11])
def test_steps_that_keep_each_side(rank):
    options = {"items": [4, -2, 9, 0, 7, 3, 8, -1, 4, 6, 5], "rank": rank}
    check_steps("select", options, replay(**options), read)


@pytest.mark.slow
def test_a_long_list_goes_on_in_new_lines_and_stays_large():
    options = {"items": random_list(1, 25, 25), "rank": 20}
    check_steps("select", options, replay(**options), read)
    for slide in run("select").scenes(view="lesson"):
        if slide.parts.is_step:
            cells = [cell.shape for cells in Sheet(slide.marks).cells for cell in cells]
            assert min(cell.right - cell.left for cell in cells) > 70


def test_a_title_counts_the_items_of_its_own_call():
    slides = run("select").scenes(view="lesson", parts="example")
    counted = [(re.search(r"(\d+) items?", slide.title), slide) for slide in slides]
    sizes = [(int(found[1]), len(read(slide.marks)[1].cells)) for found, slide in counted if found]
    assert len(set(sizes)) > 2 and all(said == drawn for said, drawn in sizes)


def test_the_key_to_the_exercise_gives_the_medians_that_it_asks_for():
    question, *answer = run("select").scenes(view="lesson", parts="exercise")
    items = [int(text) for text in unfolded(Sheet(question.marks).rows).cells]
    medians = [sorted(items[start : start + 5])[2] for start in range(0, len(items), 5)]
    assert f"medians are {', '.join(map(str, medians))}." in answer[-1].caption


def test_one_item():
    check_steps("select", {"items": [-3]}, replay([-3], 1), read)


@pytest.mark.slow
@pytest.mark.parametrize("seed", LESSON_SEEDS)
def test_the_worked_example(seed):
    check_lesson("select", problem(seed), replay(**problem(seed)), read)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", SEEDS)
def test_the_rule_and_the_result(seed):
    """With so few values, and over five groups, many medians are equal."""
    chance = Random(seed)
    items = [chance.randint(-1, 1) for _ in range(chance.randint(26, 40))]
    options = {"items": items, "rank": chance.randint(1, len(items))}
    answer = sorted(items)[options["rank"] - 1]
    scene, chinese = figure("select", options, "result")
    assert value_in(re.search(rf"rank {options['rank']} is (\S+);", scene.caption)[1]) == answer
    assert value_in(re.search(rf"第 {options['rank']} 小的元素是 (\S+)；", chinese)[1]) == answer

    options["items"] = items = items[:15]
    options["rank"] = options["rank"] % 15 + 1
    groups, below = next(s.figure for s in replay(**options) if s.english.startswith("Number"))
    scene, chinese = figure("select", options, "rule")
    assert f"m = {groups.m.text}." in scene.caption and f"m = {groups.m.text}。" in chinese
    if left := below.tones.count("L") + below.tones.count("R"):
        assert (
            f"{left} of 15 items are left" in scene.caption
            and f"15 个元素只剩 {left} 个" in chinese
        )
    else:
        assert "m itself has the rank" in scene.caption and "就是 m" in chinese


def test_m_stands_in_the_middle_of_medians_that_equal_it():
    (scene,) = run("select", items=[7] * 35).scenes(view="rule")
    medians = Sheet(scene.marks).cells[2]
    assert "".join(cell.tone for cell in medians) == "LLLKRRR"


def test_what_is_said_of_the_two_sides_holds_of_equal_items():
    (scene,) = run("select", items=[7] * 15).scenes(legend=True)
    texts = {mark.text for mark in scene.marks if isinstance(mark, Text)}
    assert {"at most m", "at least m"} <= texts
    (scene,) = run("select", items=[7] * 200).scenes(view="rule")
    assert "are at most m, and likewise at least m" in scene.caption
