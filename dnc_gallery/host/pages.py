"""What a plugin may say of its pages in a browser, and the short labels that they show."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dnc_gallery.kinds.solved import Solved
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import host_texts


@dataclass(frozen=True, eq=False)
class Page:
    """An algorithm's page in `dnc serve`; or with a `name`, a page of its own for one job.

    `inputs` are the options that stand in view, by default the first one that can be typed.
    `hidden` ones are not offered. `random` holds what the Random button sets besides a new seed; by
    default it empties the inputs. `values` gives those inputs that the example has and the
    options do not tell.

    A page with a name shows the table of its `view`, opens with the options of its `example`, and
    has a button for each of its `formats`.
    """

    name: str = ""
    inputs: Sequence[str] = ()
    hidden: Sequence[str] = ()
    random: Mapping[str, Any] | None = None
    values: Callable[[Solved], Mapping[str, Any]] | None = None
    view: str = "result"
    example: Mapping[str, Any] = field(default_factory=dict)
    formats: Sequence[str] = ("xlsx", "pdf")


def label(say: Words, key: str, otherwise: str = "") -> str:
    """The plugin's entry such as `inputs.size`, or else the host's, or else one made of the key."""
    if say.has(key) or host_texts(f"page.{key}"):
        return say(key if say.has(key) else f"page.{key}")
    return otherwise or key.rpartition(".")[2].replace("_", " ").strip().capitalize()


def in_tab_order(views: Sequence[str]) -> list[str]:
    """The views that most people want come first, then the algorithm's own, and then the rest."""
    first, last = ["result", "steps", "rule", "tree", "code", "lesson"], ["levels", "blank"]
    own = [name for name in views if name not in first + last]
    return [name for name in (*first, *own, *last) if name in views]
