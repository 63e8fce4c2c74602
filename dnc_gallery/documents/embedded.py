"""What a lecturer's Markdown brings in: the results of its dnc blocks, and its pictures."""

import io
import os
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, notify
from dnc_gallery.host import settings
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.result import Result
from dnc_gallery.host.showing import Showing
from dnc_gallery.reading.blocks import Command, at_line, place_of
from dnc_gallery.reading.inputs import note_input
from dnc_gallery.reading.text import read_bytes
from dnc_gallery.recorders.tree import ProgramFailed
from dnc_gallery.scene.marks import Bitmap, Box
from dnc_gallery.words.phrases import phrase

if TYPE_CHECKING:
    from PIL.Image import Image

_PICTURES = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"]
LONGEST_SIDE = 2400  # pixels, which is sharp on a slide or a page


class Embedded(NamedTuple):
    """A command that has been read. `solve` runs it, with the `given` options or with others."""

    algorithm: Algorithm
    given: dict[str, Any]
    solve: Callable[[dict[str, Any]], Result]


ReadCommand = Callable[[Sequence[str]], Embedded]


@contextmanager
def shown(
    read: ReadCommand, path: Path, command: Command, usual: Mapping[str, Any]
) -> Iterator[Showing]:
    """Run a block of the file at `path`, in that file's folder. Draw within the `with`.

    The `usual` options, such as the document's language, hold where its view has them.
    """
    with at_line(path, command.line), chdir(path.parent):
        embedded = read(list(map(_portable, command.words)))
        try:
            result = embedded.solve({**_suitable(embedded, usual), **embedded.given})
        except ProgramFailed as failure:
            raise BadInput(phrase("markdown.command.program-failed", error=failure)) from None
        if (traced := result.solved.traced) and traced.error and not result.solved.fault:
            if traced.calls_when_stopped:
                raise traced.error
            place = place_of(path, command.line)
            notify(phrase("markdown.command.ended-badly", place=place))
        with result.inputs.collecting(), result.showing({}) as showing:
            yield showing
    for used in result.inputs:
        note_input(used)


def _portable(word: str) -> str:
    """A file's path that was written on Windows, as any system reads it."""
    path = word.replace("\\", "/")
    return path if path != word and os.path.isfile(path) else word  # noqa: PTH113  (it never raises)


def _suitable(embedded: Embedded, usual: Mapping[str, Any]) -> dict[str, Any]:
    algorithm = embedded.algorithm
    view = settings.view_of(algorithm, str(embedded.given.get("view")).lower())
    known = {**settings.GENERAL, **(settings.view_parameters(view) if view else {})}
    own = settings.problem_parameters(algorithm)
    options = {name: v for name, v in usual.items() if v and name in known and name not in own}
    if algorithm.cpp is None:  # it has only the language that it was written in
        options.pop("code", None)
    return options


def read_picture(path: Path) -> "Image":
    """A picture's first frame, upright, in RGBA, and no larger than a slide or a page needs."""
    from PIL import Image, ImageOps

    data = read_bytes(path, limits.IMAGE_BYTES, "picture")
    too_large = TooLarge(phrase("markdown.picture.too-large", path=path, limit=limits.IMAGE_PIXELS))
    try:
        if path.suffix.lower() == ".svg":
            import resvg_py

            data = bytes(resvg_py.svg_to_bytes(svg_path=str(path), width=LONGEST_SIDE))
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_PICTURES)
        if image.width * image.height <= limits.IMAGE_PIXELS:
            upright = ImageOps.exif_transpose(image).convert("RGBA")
            upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            return upright
    except Image.DecompressionBombError:
        pass
    except Exception:  # Pillow has no one error for a damaged file
        raise BadInput(phrase("markdown.picture.unreadable", path=path)) from None
    raise too_large


def on_white(image: "Image", box: Box) -> Bitmap:
    """A picture from `read_picture` as a mark, with white behind whatever is transparent."""
    from PIL.Image import alpha_composite, new

    colours = np.asarray(alpha_composite(new("RGBA", image.size, "white"), image), np.int64)
    return Bitmap(box, colours[..., 0] << 16 | colours[..., 1] << 8 | colours[..., 2])
