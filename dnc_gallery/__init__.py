"""Write a recursion once, and get the answer, the figures and the lecture from it.

The names are those of `public.py`. They load on first use, so that `dnc` can prepare the
interpreter before numpy is imported.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from dnc_gallery.public import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        if name.isidentifier() and name.islower() and find_spec(f"{__name__}.{name}"):
            return import_module(f"{__name__}.{name}")
        public = import_module(f"{__name__}.public")
        if name not in ("__all__", *public.__all__):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals().setdefault(name, getattr(public, name))

    def __dir__() -> list[str]:
        return list(__getattr__("__all__"))
