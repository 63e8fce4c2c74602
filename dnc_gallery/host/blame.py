"""A fault in a plugin's code is reported as that plugin's, with its place."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dnc_gallery.errors import BadInput, Notice, RunFailed
from dnc_gallery.words.phrases import WordsFault, message_of, phrase

_HOST, _STANDARD_LIBRARY = Path(__file__).parent.parent, Path(traceback.__file__).parent


def _is_plugin_code(filename: str) -> bool:
    path = Path(filename)
    is_ours = path.is_relative_to(_HOST) or {"pluggy", "numpy"} & {*path.parts}
    if is_ours or filename.startswith("<"):
        return False
    return "site-packages" in path.parts or not path.is_relative_to(_STANDARD_LIBRARY)


def described(error: BaseException) -> str:
    """The error in one line, with the last place outside the host that it passed through."""
    if isinstance(error, WordsFault):
        return message_of(error)
    if isinstance(error, SystemExit):
        cause = f"it exited ({error.code})"
    else:
        cause = f"{type(error).__name__}: {' '.join(str(error).split())[:300]}"
    places = [
        f" ({Path(frame.filename).name}, line {frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if _is_plugin_code(frame.filename)
    ]
    return cause + "".join(places[-1:])


@contextmanager
def blamed(plugin: str, base: int = 0) -> Iterator[None]:
    """Report any fault within as this plugin's. `base` is what the user counts positions from."""
    try:
        yield
    except BadInput as error:
        error.base = base
        raise
    except (RunFailed, Notice, BrokenPipeError, MemoryError):
        raise
    except (Exception, SystemExit) as error:
        raise RunFailed(phrase("plugins.failed", plugin=plugin, cause=described(error))) from error
