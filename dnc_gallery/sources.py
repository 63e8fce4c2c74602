"""The options that give a problem its data: typed, from a file, drawn at random, or an example."""

import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.options import Count, Encoding, Option, Seed, Sheet, flag_of
from dnc_gallery.reading.items import only_numbers, parse_items, parse_numbers, read_items
from dnc_gallery.reading.points import Spot, parse_points, read_points
from dnc_gallery.reading.tables import TableFile, read_table
from dnc_gallery.words.phrases import phrase

Draw = Callable[[random.Random, int], list[Any]]
DrawnSeed = Annotated[Seed, phrase("option-help.drawn-seed")]
Header = Annotated[bool | None, phrase("option-help.header")]


class Source(NamedTuple):
    """A problem's values. `chance` is the generator that drew them, if they were drawn."""

    values: list[Any]
    is_example: bool = False
    chance: random.Random | None = None
    seed: int | None = None


def distinct_numbers(chance: random.Random, size: int) -> list[int]:
    """Draw distinct numbers, of two digits while there are enough of those."""
    return chance.sample(range(10, 100) if size <= 64 else range(1, 10 * size), size)


class Rivals(BadInput):
    """The error for options that each set the whole problem."""

    names: Sequence[str] = ()


def only_one_of(**options: Any) -> None:
    """Refuse two options that each set the whole problem."""
    if len(given := [name for name, value in options.items() if value is not None]) > 1:
        first, second, *_ = map(flag_of, given)
        error = Rivals(phrase("options.rivals", first=first, second=second))
        error.names = given
        raise error


def _drawn(
    example: Sequence[Any], draw: Draw, size: int | None, seed: int | None, most: int
) -> Source:
    if size is None and seed is None:
        return Source(list(example), is_example=True)
    if size is not None and size > most:
        raise TooLarge(phrase("options.size-too-large", most=most))
    chance = random.Random(seed or 0)
    return Source(draw(chance, len(example) if size is None else size), False, chance, seed)


def _list_in(path: Path, encoding: str | None, sheet: str | None) -> TableFile:
    what = phrase("nouns.list")
    return read_table(path, limits.ITEMS_BYTES, what, encoding=encoding, sheet=sheet)


def item_source(
    example: Sequence[Any],
    draw: Draw = distinct_numbers,
    words: bool = True,
    most: int = limits.OPTION_ITEMS,
) -> Callable[..., Source]:
    """The reader of --items, --items-file, --size and --seed. With no `words`, only numbers."""
    if words:
        typed = Option(phrase("option-help.items"), parse_items, "A,B,…")
    else:
        typed = Option(phrase("option-help.numbers"), parse_numbers, "A,B,…")

    def source(
        items: Annotated[list[Any] | None, typed] = None,
        items_file: Annotated[Path | None, phrase("option-help.items-file")] = None,
        size: Annotated[Count | None, phrase("option-help.item-count")] = None,
        seed: DrawnSeed = None,
        column: Annotated[str | None, phrase("option-help.column")] = None,
        sheet: Sheet = None,
        encoding: Encoding = None,
        header: Header = None,
    ) -> Source:
        only_one_of(items=items, items_file=items_file, size=size)
        if items_file:
            listed = read_items(_list_in(items_file, encoding, sheet), column, header)
            items = listed if words else only_numbers(listed)
        if items is None:
            return _drawn(example, draw, size, seed, most)
        if len(items) > most:
            raise TooLarge(phrase("options.too-many-items", n=len(items), most=most))
        return Source(items, seed=seed)

    return source


def scattered(chance: random.Random, size: int) -> list[Spot]:
    """Distinct points with whole coordinates, which are small while the points are few."""
    side = max(12, 4 * size)
    return [divmod(cell, side) for cell in chance.sample(range(side * side * 5 // 4), size)]


def point_source(example: Sequence[Spot]) -> Callable[..., Source]:
    """The reader of --points, --points-file, --size and --seed, for `takes`."""

    def source(
        points: Annotated[
            list[Spot] | None, Option(phrase("option-help.points"), parse_points, '"X,Y …"')
        ] = None,
        points_file: Annotated[Path | None, phrase("option-help.points-file")] = None,
        size: Annotated[Count | None, phrase("option-help.point-count")] = None,
        seed: DrawnSeed = None,
        sheet: Sheet = None,
        encoding: Encoding = None,
        header: Header = None,
    ) -> Source:
        only_one_of(points=points, points_file=points_file, size=size)
        if points_file:
            points = read_points(_list_in(points_file, encoding, sheet), header)
        if points is None:
            return _drawn(example, scattered, size, seed, limits.POINTS)
        return Source(points, seed=seed)

    return source


def redrawn(size: int, seed: int = 0, *others: str) -> dict[str, Any]:
    """The options of a drawn problem, for an exercise or a check. `others` are reset too."""
    given = "items", "items_file", "points", "points_file", *others
    return {**dict.fromkeys(given), "size": size, "seed": seed}


def next_seed(options: Mapping[str, Any]) -> int:
    return int(options["seed"] or 0) + 1
