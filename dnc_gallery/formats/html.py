"""html: a player for the frames, in one file that carries its own fonts."""

import base64
import html
import json
import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from string import Template
from typing import Any, BinaryIO, NamedTuple

from dnc_gallery.formats.differences import Series, change
from dnc_gallery.formats.format import Document
from dnc_gallery.formats.speed import Fps
from dnc_gallery.formats.svg import SvgWriter
from dnc_gallery.formats.unfolding import Unfolding
from dnc_gallery.progress import tracked
from dnc_gallery.scene.listing import text_of
from dnc_gallery.scene.marks import Scene
from dnc_gallery.scene.themes import ROLES, Theme
from dnc_gallery.scene.words import Words

PLAYER = Path(__file__).with_name("player")
LONGEST_WHOLE = 400_000  # bytes of marks; up to that, every frame shows even without scripts


class Surround(NamedTuple):
    """The markup that a site puts above and below its players, whose text is in its own fonts."""

    above: str
    below: str


def _file(name: str) -> str:
    return (PLAYER / name).read_text("utf-8")


def style(theme: Theme) -> str:
    """The look that every page shares, in the colours of a theme."""
    colours = " ".join(f"--{role}: {theme[role]};" for role in ROLES)
    return f"{_file('look.css')}:root {{ {colours} }}\n"


def controls(say: Words) -> str:
    """The player's buttons."""
    names = "back", "play", "pause", "next", "frame", "whole", "close-up"
    words = {name.replace("-", "_"): html.escape(say(f"formats.player.{name}")) for name in names}
    return Template(_file("controls.html")).substitute(words)


def _script(*names: str) -> str:
    """Modules joined into one, since a page that is opened as a file cannot import any."""
    return re.sub(r"(?m)^import .*\n", "", "".join(map(_file, names)))


def _pictures(scenes: Sequence[Scene], writer: SvgWriter) -> tuple[list[str], Any]:
    """Each frame whole; or only the first and the last, and the changes that make the others."""
    from dnc_gallery.formats.frame_markup import with_words_marked

    series = Series(scenes)
    drawn = [writer.drawn(mark) for mark in tracked(series.marks, len(series.marks))]
    sizes = [len(mark.element) for mark in drawn]
    whole = sum(sum(map(sizes.__getitem__, marks)) for marks in series.frames)
    canvases = {(scene.width, scene.height) for scene in scenes}
    is_one_canvas = len(canvases) == 1 and not scenes[0].is_slide
    shares = is_one_canvas and whole > max(LONGEST_WHOLE, 3 * sum(sizes))
    pictures = [
        ""
        if shares and 0 < at < len(scenes) - 1
        else writer.framed(scene, with_words_marked(scene, map(drawn.__getitem__, marks)))
        for at, (scene, marks) in enumerate(zip(scenes, series.frames, strict=True))
    ]
    if not shares:
        return pictures, None
    groups = {group: at for at, group in enumerate(dict.fromkeys(mark.group for mark in drawn))}
    return pictures, {
        "groups": list(groups),
        "marks": [(groups[mark.group], mark.element) for mark in drawn],
        "changes": [change(*pair) for pair in pairwise([[], *series.frames])],
    }


def _faces(document: Document, text: str) -> tuple[list[str], list[str], str]:
    """The names of the sans and the mono fonts, and the rules that carry what is used of them."""
    from dnc_gallery.formats.fonts import CHINESE, MONO, SANS, SYMBOLS, Fonts

    every_parts = [scene.parts for scene in document.scenes if scene.parts]
    code = [text_of(line) for parts in every_parts for one in parts.listings for line in one.lines]
    code += [call for parts in every_parts for call in parts.stack or ()]
    fonts = Fonts(document, text, mono_text="".join(code) + "0123456789" if code else "")
    sans = [f"dnc-{face.name}" for face in (fonts.own, SANS, CHINESE, SYMBOLS) if face]
    mono = [f"dnc-{MONO.name}", *sans]
    rules = [
        f"@font-face {{ font-family: dnc-{face.name}; src: url(data:font/woff;base64,"
        f"{base64.b64encode(face.subset(characters, 'woff')).decode()}); }}"
        for face, characters in fonts.used.items()
    ]
    rules.append(f":root {{ --sans: {', '.join(sans)}; --mono: {', '.join(mono)}; }}")
    return sans, mono, "\n".join(rules)


def page(document: Document, fps: float = 1, surround: Surround | None = None) -> str:
    """A whole page of html that plays the document's scenes."""
    from dnc_gallery.formats.frame_markup import frame

    say, scenes, buttons = document.say, document.scenes, controls(document.say)
    unfolding = Unfolding(scenes)
    hint = say("formats.player.unfold") if unfolding.tree else ""
    words = "".join(frame(scene, "", say) for scene in scenes)
    text = "".join({*html.unescape(words + buttons), *hint, *unfolding.text(), *"0123456789/."})
    sans, mono, faces = ([], [], "") if surround else _faces(document, text.replace("\n", ""))
    writer = SvgWriter(document, sans=sans, mono=mono, keeps_names=True)
    pictures, shared = _pictures(scenes, writer)
    saved = {
        "shared": shared,
        "tree": unfolding.data(writer),
        "hint": hint,
        "opening": document.opening + 1,
        "interval": round(1000 / fps),
    }
    scripts = (
        "motion.js",
        "fitting.js",
        "player.js",
        *(["unfolding.js"] if hint else []),
        "saved.js",
    )
    return Template(_file("saved.html")).substitute(
        (surround or Surround("", ""))._asdict(),
        lang=say.lang,
        title=html.escape(scenes[0].title),
        style=style(document.theme) + _file("player.css") + faces,
        frames="\n".join(frame(*pair, say) for pair in zip(scenes, pictures, strict=True)),
        controls=buttons,
        # No user's text can end the script that holds this, since < is escaped in every element.
        saved=json.dumps(saved, ensure_ascii=False, separators=(",", ":")),
        script=_script(*scripts),
    )


def write(document: Document, stream: BinaryIO, *, fps: Fps = 1) -> None:
    stream.write(page(document, fps).encode())
