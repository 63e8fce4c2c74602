"""Quicksort's sentences and figures, against the three partitions as they are replayed here."""

import re

import pytest

from dnc_gallery import run
from replay_lists import (
    LESSON_SEEDS,
    SEEDS,
    Sheet,
    Told,
    check_lesson,
    check_steps,
    figure,
    numbered,
    painted,
    places,
    plural,
    random_list,
    row,
    signs,
    texts_of,
)

SCHEMES = ["lomuto", "scans", "gap"]


def problem(seed, scheme, is_random=False):
    options = {"items": random_list(seed, 4, 8), "partition": scheme, "one_based": bool(seed % 2)}
    return {**options, "random_pivot": True, "seed": seed} if is_random else options


class Replay:
    """Random pivots are taken from the steps' own words, and all that follows is replayed."""

    def __init__(self, options):
        self.a, self.scheme = numbered(options["items"]), options["partition"]
        self.base, self.count, self.passes = int(options["one_based"]), 0, []
        self.pivots, self.settled = [], set()
        if options.get("random_pivot"):
            told = run("quicksort", **options).render("text", view="steps").decode()
            self.pivots = re.findall(r"The pivot (\S+) is in its final place", told)
        self.names = {"K": "pivot", "L": "≤ pivot"}
        self.names["R"] = "> pivot" if self.scheme == "lomuto" else "≥ pivot"
        self.steps = list(self.sort(0, len(self.a) - 1, 0))

    def at(self, place):
        return places(place, place, self.base)

    def tones(self, lo, hi, tone):
        """What lies left of the span is sorted, and to its right only pivots are in place."""
        done = [(place, place, "D") for place in self.settled]
        return painted(len(self.a), "-", (0, lo - 1, "D"), *done, (lo, hi, tone))

    def still(self, english, chinese, lo, hi, tone, whole=False):
        drawn = [row(texts_of(self.a), self.tones(lo, hi, tone))], None, ""
        return Told(english, chinese, drawn, self.count, whole)

    def sort(self, lo, hi, depth):
        span = places(lo, hi, self.base)
        if lo == hi:
            english = f"{span} is alone, so it is in its place."
            yield self.still(english, f"{span} 只有一个元素，已就位。", lo, hi, "D")
        if lo >= hi:
            return
        yield self.still(f"Sort {span}.", f"对 {span} 排序。", lo, hi, ".")
        before = self.count
        p = yield from self.partition(lo, hi)
        self.passes.append((depth, lo, p, hi, texts_of(self.a), self.count - before))
        self.settled.add(p)
        yield from self.sort(lo, p - 1, depth + 1)
        yield from self.sort(p + 1, hi, depth + 1)
        english, chinese = f"By recursion, {span} is sorted.", f"递归调用把 {span} 排好序。"
        yield self.still(english, chinese, lo, hi, "D", whole=True)
        if not depth:
            yield self.still(f"Now {span} is sorted.", f"至此 {span} 已排好序。", lo, hi, "D")

    def told(self, english, chinese, arrow=None, ringed=(), **pointers):
        """A step of a partition. Of several runs on one side, the first is named."""
        (lo, hi), a = self.span, self.a
        tones = list(self.tones(lo, hi, "."))
        for place in range(lo, hi + 1):
            tones[place] = self.sides.get(a[place], ".")
        runs = (re.search(f"{tone}+", "".join(tones)) for tone in self.names)
        parts = [(self.names[m[0][0]], m.start(), m.end() - 1) for m in runs if m]
        more = {
            "ringed": ringed,
            "pointers": tuple((n, p) for n, p in sorted(pointers.items()) if 0 <= p < len(a)),
            "parts": tuple(sorted(parts, key=lambda part: part[1])),
        }
        rows = [row([item and item.text for item in a], tones, **more)]
        if None in a:
            rows.append(row([self.pivot.text], "K", lo, parts=(("pivot", lo, lo),)))
        sides = signs([item.value for item in a if item], self.pivot.value) if self.pivot else ""
        return Told(english, chinese, (rows, arrow, sides), self.count)

    def compared(self, place, sign, english, chinese, **pointers):
        item = self.a[place]
        assert signs([item.value], self.pivot.value) in {"≤": "<=", "≥": ">="}.get(sign, sign)
        self.count += 1
        if item != self.pivot:
            self.sides[item] = "L" if sign in "<≤" else "R"
        test = f"{self.at(place)} = {item.text} {sign} {self.pivot.text}"
        return self.told(f"{test}, {english}.", f"{test}，{chinese}。", None, (place,), **pointers)

    def swap(self, one, other, why=("", ""), **pointers):
        if one != other:
            self.a[one], self.a[other] = self.a[other], self.a[one]
            ends = tuple(sorted([one, other]))
            first, second = map(self.at, ends)
            english = f"Swap {first} and {second}{why[0]}."
            yield self.told(
                english, f"交换 {first} 和 {second}{why[1]}。", (ends, ends), **pointers
            )

    def partition(self, lo, hi):
        self.span, self.sides, self.pivot = (lo, hi), {}, None
        end = hi if self.scheme == "lomuto" else lo
        if self.pivots:
            why = (
                ", to bring a random item to the pivot's place",
                "，把随机选出的元素换到基准的位置",
            )
            yield from self.swap(texts_of(self.a).index(self.pivots.pop(0), lo, hi + 1), end, why)
        self.pivot = self.a[end]
        self.sides[self.pivot] = "K"
        p = yield from getattr(self, self.scheme)(lo, hi, f"{self.at(end)} = {self.pivot.text}")
        assert all(item.value <= self.pivot.value for item in self.a[lo:p])
        assert all(item.value >= self.pivot.value for item in self.a[p : hi + 1])
        self.sides = dict(
            zip(self.a[lo : hi + 1], "L" * (p - lo) + "K" + "R" * (hi - p), strict=True)
        )
        pivot, place = self.pivot.text, self.at(p)
        english = f"The pivot {pivot} is in its final place, {place}."
        yield self.told(english, f"基准 {pivot} 已到达最终位置 {place}。")
        return p

    def place_pivot(self, one, other, **pointers):
        why = ", to put the pivot between the parts", "，把基准放到两段之间"
        return self.swap(one, other, why, **pointers)

    def lomuto(self, lo, hi, pivot):
        i = lo
        yield self.told(f"The pivot is {pivot}.", f"基准为 {pivot}。", i=i)
        for j in range(lo, hi):
            if self.a[j].value > self.pivot.value:
                yield self.compared(j, ">", "so it stays where it is", "留在原处", i=i, j=j)
                continue
            yield self.compared(j, "≤", "so it joins the left part", "归入左段", i=i, j=j)
            yield from self.swap(i, j, i=i, j=j)
            i += 1
        yield from self.place_pivot(i, hi, i=i, j=hi - 1)
        return i

    def scans(self, lo, hi, pivot):
        a, x, i, j = self.a, self.pivot.value, lo + 1, hi
        yield self.told(f"The pivot is {pivot}.", f"基准为 {pivot}。", i=i, j=j)
        while True:
            while i < hi and a[i].value < x:
                yield self.compared(i, "<", "so i moves on", "i 继续前进", i=i, j=j)
                i += 1
            if a[i].value < x:
                yield self.compared(i, "<", "but i has reached the end", "但 i 已到末端", i=i, j=j)
            else:
                yield self.compared(i, "≥", "so i stops", "i 停下", i=i, j=j)
            while a[j].value > x:
                yield self.compared(j, ">", "so j moves on", "j 继续前进", i=i, j=j)
                j -= 1
            yield self.compared(j, "≤", "so j stops", "j 停下", i=i, j=j)
            if i >= j:
                yield from self.place_pivot(lo, j, i=i, j=j)
                return j
            yield from self.swap(i, j, i=i, j=j)
            i, j = i + 1, j - 1

    def gap(self, lo, hi, pivot):
        """The pointer at the gap waits, and the other comes towards it."""
        a, at, waiting, moving = self.a, {"i": lo, "j": hi}, "i", "j"
        a[lo] = None
        english = f"Lift out the pivot, {pivot}, and leave a gap."
        yield self.told(english, f"取出基准 {pivot}，留下一个空位。", **at)
        while at["i"] < at["j"]:
            place, gap = at[moving], at[waiting]
            passes, stops, step = ("≥", "<", -1) if moving == "j" else ("≤", ">", 1)
            if signs([a[place].value], self.pivot.value) != stops:
                words = f"so {moving} moves on", f"{moving} 继续前进"
                yield self.compared(place, passes, *words, **at)
                at[moving] += step
                continue
            yield self.compared(place, stops, f"so {moving} stops", f"{moving} 停下", **at)
            a[gap], a[place] = a[place], None
            item, to, arrow = a[gap].text, self.at(gap), ((at["i"], at["j"]), (gap,))
            english = f"Move {item} into the gap at {to}."
            yield self.told(english, f"把 {item} 填入空位 {to}。", arrow, **at)
            waiting, moving = moving, waiting
        a[at["i"]] = self.pivot
        if at["i"] != lo:  # a pivot that goes back where it was needs no step of its own
            english = "The pointers have met, so the pivot fills the gap."
            yield self.told(english, "两指针相遇，把基准填入空位。", **at)
        return at["i"]


def read(marks):
    sheet = Sheet(marks)
    return sheet.rows, sheet.arrow, sheet.sides


@pytest.mark.sweep
@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("seed", SEEDS)
def test_steps(seed, scheme):
    options = problem(seed, scheme, is_random=seed % 4 == 3)
    check_steps("quicksort", options, Replay(options).steps, read)


@pytest.mark.sweep
@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("items", [[-3], [2, 1], [5, 5, 5]], ids=str)
def test_steps_at_the_edges(items, scheme):
    options = {"items": items, "partition": scheme, "one_based": False}
    check_steps("quicksort", options, Replay(options).steps, read)


@pytest.mark.slow
@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("seed", LESSON_SEEDS)
def test_the_worked_example(seed, scheme):
    options = problem(seed + 1, scheme, is_random=seed % 4 == 3)
    check_lesson("quicksort", options, Replay(options).steps, read)


@pytest.mark.sweep
@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_rule_and_the_result(seed, scheme):
    options = problem(seed, scheme, is_random=seed % 4 == 3)
    replay, given = Replay(options), texts_of(numbered(options["items"]))
    size, cells = len(given), list(given)
    rows = [row(given, "." * size, name="given")]
    for depth in range(max(one[0] for one in replay.passes) + 1):
        spans, count = [], 0
        for _, lo, p, hi, after, made in (one for one in replay.passes if one[0] == depth):
            cells[lo : hi + 1] = after[lo : hi + 1]
            spans += [(lo, p, "L"), (p, hi, "R"), (p, p, "K")]
            count += made
        tones = painted(size, "D", *spans)
        rows.append(row(cells, tones, name=f"depth {depth}", note=plural(count, "comparison")))
    scene, chinese = figure("quicksort", options, "result")
    assert Sheet(scene.marks).rows == [*rows, row(cells, "D" * size, name="sorted")]
    assert plural(replay.count, "comparison") in scene.caption
    assert f"比较 {replay.count} 次" in chinese

    scene, chinese = figure("quicksort", options, "rule")
    first, parted, last = Sheet(scene.marks).rows
    pivot = parted.cells[parted.tones.index("K")]
    assert first.cells == given and first.cells[first.tones.index("K")] == pivot
    assert parted[:2] == rows[1][:2] and last[:2] == (cells, parted.tones)
    for name, lo, hi in parted.parts:
        assert {replay.names[tone] for tone in parted.tones[lo : hi + 1]} == {name}
    if options.get("random_pivot"):
        words = "an item at random", "随机选一个"
    else:
        words = (
            ("the last item", "最后一个") if scheme == "lomuto" else ("the first item", "第一个")
        )
    assert f"Take {words[0]} as the pivot: {pivot}." in scene.caption
    assert f"{words[1]}元素作为基准：{pivot}。" in chinese
