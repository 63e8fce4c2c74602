"""What can be touched in a figure, and which option each touch sets.

Figures mark such places with `Handle` elements, so the page need know no algorithm.
"""

from collections.abc import Callable, Iterator
from typing import Any

from dnc_gallery.geometry import Cell
from dnc_gallery.host import settings
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.showing import Showing
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.options import as_typed, shifted
from dnc_gallery.reading.items import parse_items, parse_numbers
from dnc_gallery.reading.numbers import parse_cell
from dnc_gallery.reading.points import parse_points
from dnc_gallery.scene.marks import Scene
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.sources import redrawn
from dnc_gallery.views import lesson
from dnc_gallery.web.subjects import OF_FILE, Subject

MOST_TOUCHED = 200  # items or points


def _option(algorithm: Algorithm, *parsers: Callable[..., Any]) -> str | None:
    own = settings.problem_parameters(algorithm)
    return next((name for name, parameter in own.items() if parameter.parse in parsers), None)


def chosen_cell(algorithm: Algorithm, solved: Solved) -> Cell | None:
    """The cell that the problem singles out, as a board does its hole."""
    cell = solved.options.get(_option(algorithm, parse_cell) or "")
    return cell if isinstance(cell, Cell) else None


def _typed(item: Any) -> str:
    """An item as one would type it. A word is quoted, so that it stays one word."""
    return repr(item) if isinstance(item, str) else as_typed(item)


def shown_values(showing: Showing, subject: Subject) -> dict[str, str]:
    """What each main input comes to, for a field that is empty or says "random"."""
    algorithm, solved = showing.algorithm, showing.solved
    values = {
        name: as_typed(shifted(value, showing.base))
        for name, value in solved.options.items()
        if isinstance(value, int | Cell) and not isinstance(value, bool)
    }
    given = solved.details if isinstance(solved.details, list) else []
    if 0 < len(given) <= MOST_TOUCHED:
        if items := _option(algorithm, parse_items, parse_numbers):
            values[items] = ", ".join(map(_typed, given))
        elif points := _option(algorithm, parse_points):
            values[points] = " ".join(map(as_typed, given))
    values |= pinned_values(solved, subject)
    return {name: text for name, text in values.items() if name in subject.inputs}


def pinned_values(solved: Solved, subject: Subject) -> dict[str, str]:
    """The plugin's own values of its inputs, which must stay when one of them is edited."""
    values = subject.page.values(solved) if subject.page.values else {}
    texts = {name: as_typed(value) for name, value in values.items()}
    return texts if sum(map(len, texts.values())) <= 10 * MOST_TOUCHED else {}


def handles(showing: Showing, scene: Scene) -> Iterator[dict[str, Any]]:
    """What can be touched in a scene, as JSON. Numbers too long for a browser go as text."""
    algorithm, solved = showing.algorithm, showing.solved
    if showing.view is lesson.VIEW:  # which also draws other problems, such as its exercise
        return
    given = solved.details if isinstance(solved.details, list) else []
    found = [element for element in scene.elements if isinstance(element.meaning, Handle)]
    # What is touched must stand for the whole problem, and not be drawn again or read from a file.
    cleared = {name: "" for name in (*redrawn(0), *OF_FILE) if name in solved.options}
    kept = {name: as_typed(v) for name, v in solved.solution.implied.items() if v is not None}
    chance = {"seed": str(solved.options["seed"])} if "seed" in solved.solution.chosen else {}
    others = cleared | kept | chance
    has_calls = "steps" in settings.views_of(algorithm)
    items = showing.text_stage.kind.may_reorder and _option(algorithm, parse_items, parse_numbers)
    points = _option(algorithm, parse_points)
    are_thumbnails = sum(element.meaning.kind == "plane" for element in found) > 1
    is_few, seen = 0 < len(given) <= MOST_TOUCHED, set()
    for (kind, value, name), box, *_ in found:
        more: dict[str, Any] = {}
        if kind == "call" and has_calls:
            more = {"path": value, "name": name}
        elif kind == "cells" and solved.fills_grid:
            cell = chosen_cell(algorithm, solved)
            more = {
                "option": _option(algorithm, parse_cell),
                "cell": cell and list(map(str, cell)),
                "window": list(map(str, value)),
                "whole": list(map(str, solved.grid.shape)),
                "pans": showing.view.windowed,
                "base": showing.base,
            }
        elif kind == "items" and is_few and items and value == given:
            more = {"option": items, "items": list(map(_typed, given)), "others": others}
        elif kind == "plane" and is_few and points and not are_thumbnails:
            more = {"option": points, "edges": value, "points": given, "others": others}
        if more and (kind == "call" or kind not in seen):
            seen.add(kind)
            yield {"kind": kind, "box": box, **more}
