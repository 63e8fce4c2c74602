"""A theme maps roles to colours. A file overrides only the roles that it names."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, quoted, unknown
from dnc_gallery.reading.text import read_text
from dnc_gallery.scene.marks import Blend, Colour, On
from dnc_gallery.words.phrases import phrase

MIN_CONTRAST = 4.5
BUILT_IN = ("light", "dark", "print")
ROLES = {
    "background": ("#FFFFFF", "#12171F", "#FFFFFF"),
    "ink": ("#1B2430", "#EEF2F6", "#000000"),
    "muted": ("#4F5D6D", "#AAB7C5", "#404040"),
    "outline": ("#6B7C8F", "#8293A6", "#000000"),
    "grid": ("#D3DBE4", "#333E4C", "#BFBFBF"),
    "panel": ("#F2F5F9", "#1D2531", "#F2F2F2"),
    "highlight": ("#C2185B", "#FF8AB5", "#000000"),
    "depth1": ("#8F1D21", "#FFC4BA", "#303030"),
    "depth2": ("#2474B5", "#5FA8E6", "#707070"),
    "between1": ("#3FA08A", "#35967F", "#949494"),
    "between2": ("#C49BD8", "#8A63A6", "#B0B0B0"),
    "depth3": ("#F4B63F", "#855A0A", "#CCCCCC"),
    "deepest": ("#E4EDF5", "#273342", "#FFFFFF"),
    "block-a": ("#DCEBF8", "#1B3048", "#F7F7F7"),
    "accent-a": ("#1B62A0", "#8FC3F2", "#555555"),
    "block-b": ("#F8C765", "#70490C", "#C8C8C8"),
    "accent-b": ("#9A5200", "#F8C765", "#1A1A1A"),
}
_HEX = re.compile(r"#([0-9a-fA-F]{3}){1,2}")


def channels(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def _luminance(colour: str) -> float:
    shares = [value / 255 for value in channels(colour)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


class Theme:
    """`theme[colour]` is the "#RRGGBB" for any colour in a scene."""

    def __init__(self, colours: Mapping[str, str], grey: bool = False) -> None:
        self.grey = grey
        self._known: dict[Colour, str] = dict(colours.items())

    def __getitem__(self, colour: Colour) -> str:
        if colour not in self._known:
            self._known[colour] = self._mixed(colour)
        return self._known[colour]

    def _mixed(self, colour: Colour) -> str:
        if isinstance(colour, Blend):
            ends = zip(channels(self[colour.start]), channels(self[colour.end]), strict=True)
            return "#" + "".join(f"{round(a + (b - a) * colour.amount):02X}" for a, b in ends)
        if isinstance(colour, On):
            fill = self[colour.fill]
            best = max(self["ink"], self["background"], key=lambda text: _contrast(text, fill))
            if _contrast(best, fill) >= MIN_CONTRAST:
                return best
            return max("#000000", "#FFFFFF", key=lambda text: _contrast(text, fill))
        if not _HEX.fullmatch(colour):
            raise LookupError(str(unknown("colour role", colour, ROLES)))
        literal = _six_digits(colour)
        if self.grey:
            red, green, blue = channels(literal)
            return "#" + f"{round(0.299 * red + 0.587 * green + 0.114 * blue):02X}" * 3
        return literal


def _six_digits(colour: str) -> str:
    return (colour if len(colour) == 7 else "#" + "".join(c * 2 for c in colour[1:])).upper()


def _built_in(name: str) -> dict[str, str]:
    return {role: colours[BUILT_IN.index(name)] for role, colours in ROLES.items()}


def load_theme(name: str | Path) -> Theme:
    """A built-in theme by name, or a TOML file."""
    if name in BUILT_IN:
        return Theme(_built_in(str(name)), grey=name == "print")
    path = Path(name)
    if not path.suffix and len(path.parts) < 2 and not path.is_file():
        raise unknown("theme", name, [*BUILT_IN, "FILE.toml"])
    try:
        return parse_theme(read_text(path, limits.THEME_BYTES, "theme"))
    except _Mistake as mistake:
        raise BadInput(phrase("formats.theme.mistake", path=path, mistake=mistake)) from None


class _Mistake(BadInput):
    pass


def parse_theme(text: str) -> Theme:
    import tomli

    try:
        entries = tomli.loads(unicodedata.normalize("NFKC", text))
    except (ValueError, RecursionError) as error:
        raise _Mistake(phrase("formats.theme.not-toml", cause=str(error))) from None
    for section in ("colors", "colours"):
        if isinstance(entries.get(section), dict):
            entries |= entries.pop(section)
    base = entries.pop("base", "light")
    if base not in BUILT_IN:
        raise _Mistake(unknown("base theme", base, BUILT_IN).message)
    colours = _built_in(base)
    spellings = {role.replace("-", ""): role for role in ROLES}
    for name, value in entries.items():
        role = spellings.get(re.sub("[-_ ]", "", name.lower()))
        if role is None:
            raise _Mistake(unknown("role", name, ROLES).message)
        colours[role] = _colour(role, value)
    return Theme(colours)


def _colour(role: str, value: Any) -> str:
    from PIL.ImageColor import colormap, getrgb

    text = value.strip().lower() if isinstance(value, str) else ""
    if not _HEX.fullmatch(text) and text not in colormap:
        raise _Mistake(phrase("formats.theme.not-a-colour", role=role, value=quoted(value)))
    return "#{:02X}{:02X}{:02X}".format(*getrgb(text))


def level_roles(count: int) -> list[Colour]:
    """A fill for each of `count` depths. The rarer, the stronger."""
    if count <= 4:
        strong: list[Colour] = ["depth1", "depth2", "depth3"]
        return [*strong[: count - 1], "deepest"] if count > 1 else strong[:1]
    between: list[Colour] = ["between1"] * max(1, count - 5)
    return ["depth1", "depth2", *between, *["between2"][: count - 5], "depth3", "deepest"]


def ramp(*stops: Colour, steps: int = 32) -> list[Colour]:
    """`steps` colours that run evenly through the stops."""
    places = [index / (steps - 1) * (len(stops) - 1) for index in range(steps)]
    starts = [min(int(place), len(stops) - 2) for place in places]
    return [
        Blend(stops[start], stops[start + 1], round(place - start, 3))
        for start, place in zip(starts, places, strict=True)
    ]
