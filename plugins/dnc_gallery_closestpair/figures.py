"""The cuts, δ and the strip."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from dnc_gallery import Picture, Step, Table, picture
from dnc_gallery.toolkit import (
    Call,
    Counting,
    Illustrated,
    Look,
    Plane,
    Tone,
    Visit,
    item_text,
    length_text,
    point_text,
)
from dnc_gallery_closestpair.exact import distance_texts, squared
from dnc_gallery_closestpair.rule import Pair, Point, cut_of, near

HALVES: tuple[Tone, Tone] = "left", "right"


class Summary(Counting):
    counts = "distances"

    def amount(self, n: int) -> str:
        return self.say("distances.amount", n=n)

    def subject(self) -> str:
        return self.say("figure.points", n=self.size)

    def terms(self) -> dict[str, Any]:
        one, other = map(point_text, self.solved.answer["points"])
        distance = length_text(self.solved.answer["distance"])
        return {**super().terms(), "one": one, "other": other, "distance": distance}


def _points(call: Call) -> list[Point]:
    return list(call.given["points"])


def _best(call: Call) -> Pair:
    pair: Pair = call.returned[0]
    return pair


def _delta(call: Call) -> float:
    return min(_best(child)[0] for child in call.children)


def _in_strip(call: Call) -> int:
    return len(near(_points(call), cut_of(_points(call)), _delta(call)))


def _join(plane: Plane, pair: Pair, tone: Tone, measured: bool = True) -> None:
    plane.pair(pair[1], pair[2], tone, length_text(pair[0]) if measured else "")


class Figures(Illustrated):
    largest = 64
    work_is_exact = True

    def key(self) -> Mapping[Tone, str]:
        say = self.say
        return {
            "left": say("figure.left"),
            "right": say("figure.right"),
            "key": say("figure.closest"),
        }

    def _plane(self, width: float, height: float) -> Plane:
        return Plane(self.solved.details, width, height)

    def given(self, width: float, height: float) -> Picture:
        plane = self._plane(width, height)
        plane.dots(plane.points, "plain", named=True)
        return self._noted(plane)

    def outline(self, width: float, height: float) -> Picture:
        plane, answer = self._plane(width, height - 50), self.solved.answer
        plane.dots(plane.points, "done")
        one, other = answer["points"]
        _join(plane, (answer["distance"], one, other), "key")
        return self._noted(plane)

    def _noted(self, plane: Plane) -> Picture:
        if plane.every == 1:
            return plane.picture()
        note = self.say("figure.thinned", n=plane.every)
        return picture.column([plane.picture(), picture.centred(note, 32, "muted")], 0, 0.5)

    def _divided(
        self, plane: Plane, call: Call, has_strip: bool, pairs: Mapping[Tone, Pair]
    ) -> None:
        """One call among the other points, with its cut and the pairs that are known."""
        if has_strip:
            plane.strip(cut_of(_points(call)), _delta(call), "δ")
        if call.children:
            plane.cut(cut_of(_points(call)))
        for tone, pair in pairs.items():
            if tone == "key" or pair != pairs.get("key"):
                _join(plane, pair, tone)
        plane.dots([p for p in plane.points if p not in _points(call)], "out")
        for tone, half in zip(HALVES, call.children or [call], strict=False):
            plane.dots(_points(half), tone)

    def _halves(self, call: Call) -> dict[Tone, Pair]:
        return dict(zip(HALVES, map(_best, call.children), strict=False))

    def whole(self, width: float, height: float) -> Picture:
        plane, root = self._plane(width, height), self.root
        for call in self.solved.digest.calls[1:]:
            if call.children and len(plane.points) <= 32:
                plane.cut(cut_of(_points(call)), is_main=False)
        self._divided(plane, root, bool(root.children), {**self._halves(root), "key": _best(root)})
        return plane.picture()

    def split(self, width: float, height: float) -> Picture:
        plane = self._plane(width, height)
        self._divided(plane, self.root, True, {**self._halves(self.root), "key": _best(self.root)})
        return plane.picture()

    def argument(self) -> list[str]:
        left, right = (len(_points(half)) for half in self.root.children)
        return self._argued(left, right, _in_strip(self.root))

    def _argued(self, left: int, right: int, in_strip: int) -> list[str]:
        say, root = self.say, self.root
        return [
            say("split.cut", left=left, right=right),
            say("split.halves", delta=self._delta_text(root)),
            say("split.strip", n=in_strip),
            say("split.scan"),
            say("split.answer", distance=length_text(_best(root)[0])),
        ]

    def large_split(self) -> tuple[Callable[[float, float], Picture], list[str]]:
        """The record keeps too few of the points, so they are taken from the problem."""
        points = sorted(self.solved.details)
        cut, delta, left = cut_of(points), _delta(self.root), self.size(self.root.children[0])[0]

        def draw(width: float, height: float) -> Picture:
            plane = self._plane(width, height - 50)
            plane.strip(cut, delta, "δ")
            plane.cut(cut)
            plane.dots(points[:left], "left")
            plane.dots(points[left:], "right")
            _join(plane, _best(self.root), "key")
            return self._noted(plane)

        return draw, self._argued(left, len(points) - left, len(near(points, cut, delta)))

    def working(self) -> list[str]:
        if not (self.is_small and (root := self.root).children):
            return []
        strip = near(_points(root), cut_of(_points(root)), _delta(root))
        points = self.say(", ").join(map(point_text, strip)) or "—"
        return [
            self.say("split.halves", delta=self._delta_text(root)),
            self.say(
                "answer-key.strip",
                x=item_text(cut_of(_points(root))).removesuffix(".0"),
                points=points,
            ),
        ]

    def _delta_text(self, call: Call) -> str:
        left, right = (length_text(_best(half)[0]) for half in call.children)
        return f"δ = min({left}, {right}) = {length_text(_delta(call))}"

    def level_order(self, deepest: int) -> Sequence[int]:
        return range(deepest, -1, -1)

    def level(self, depth: int, width: float, height: float) -> Picture:
        """Each part at this depth with its closest pair. A base case above it is a part too."""
        plane = self._plane(width, height)
        above = [call for calls in self.by_depth[:depth] for call in calls]
        parts = [*self.by_depth[depth], *(call for call in above if not call.children)]
        for call in (call for call in above if call.children):
            plane.cut(cut_of(_points(call)))
        for number, call in enumerate(sorted(parts, key=_points)):
            _join(plane, _best(call), HALVES[number % 2] if depth else "key", len(parts) <= 8)
            plane.dots(_points(call), HALVES[number % 2])
        return plane.picture()

    def _tested(self, step: Step) -> tuple[Pair, Pair] | None:
        """The pair that this line of the scan measured, and the best before it."""
        # A base case measures pairs too, but is told in one step.
        if not (step.moment and step.tag == "measure" and step.stack[-1].call.children):
            return None
        scan, measuring = step.moment.helpers
        earlier = scan.children[: scan.children.index(measuring)]
        return measuring.returned, min([scan.given["best"], *(call.returned for call in earlier)])

    def tag(self, step: Step) -> str:
        if not (tested := self._tested(step)):
            return super().tag(step)
        measured, best = (squared(*pair[1:]) for pair in tested)
        return "measure.closer" if measured < best else "measure.no-closer"

    def terms(self, step: Step) -> dict[str, Any]:
        call, terms = step.stack[-1].call, super().terms(step)
        terms.update(n=len(_points(call)), distance=length_text(_best(call)[0]))
        if tested := self._tested(step):
            terms["distance"], terms["best"] = distance_texts(*tested)
        if step.tag == "strip":
            terms.update(n=_in_strip(call), delta=self._delta_text(call))
        return terms

    def tell(self, step: Step) -> str:
        if step.kind == "call" and not step.stack[-1].call.children:
            return ""
        return self.worded(step)

    def scene(self, step: Step, width: float, height: float) -> Picture:
        plane, call = self._plane(width, height), step.stack[-1].call
        pairs = self._halves(call) if step.moment else {}
        if tested := self._tested(step):
            pairs["key"] = tested[0]
        elif step.kind not in ("call", "line"):
            pairs["key"] = _best(call)
        for visit in step.stack[:-1]:
            plane.cut(cut_of(_points(visit.call)), is_main=False)
        self._divided(plane, call, step.kind == "line", pairs)
        return plane.picture()

    def _count_text(self, call: Call) -> str:
        return self.say("figure.points", n=self.size(call)[0])

    def short_text(self, call: Call) -> str:
        return f"closest({self._count_text(call)})"

    def label(self, call: Call) -> str:
        return self._count_text(call)

    def question(self, visit: Visit, side: float) -> Picture:
        count, own = picture.centred(self._count_text(visit.call)), visit.call
        if not self.is_small:
            return count
        plane = self._plane(400, 250)
        plane.dots([p for p in plane.points if p not in _points(own)], "out")
        plane.dots(_points(own), "left")
        return picture.column([plane.picture(), count], 2, 0.5)

    def line(self, visit: Visit) -> str:
        return f"{self.short_text(visit.call)} → {length_text(_best(visit.call)[0])}"

    def given_picture(self, call: Call, look: Look) -> Picture:
        count = picture.centred(self._count_text(call))
        if not self.is_small:
            return count
        plane = self._plane(260, 190)
        _join(plane, _best(call), "key", measured=False)
        plane.dots([p for p in plane.points if p not in _points(call)], "out")
        plane.dots(_points(call), "left")
        return picture.column([count, plane.picture()], 2, 0.5)

    def result_picture(self, call: Call) -> Picture:
        return picture.centred(length_text(_best(call)[0]))

    def answer_lines(self) -> Iterable[str]:
        (x1, y1), (x2, y2) = self.solved.answer["points"]
        return [f"{self.solved.answer['distance']}  ({x1}, {y1})  ({x2}, {y2})"]

    def answer_table(self) -> Table:
        one, other = self.solved.answer["points"]
        record = [self.solved.answer["distance"], *one, *other]
        return Table.of_records(["distance", "x1", "y1", "x2", "y2"], [record])._replace(
            shape=(1, 5)
        )

    def problem_lines(self) -> Iterable[str]:
        return (f"{x}, {y}" for x, y in self.solved.details)
