"""Write files whole or not at all, and destroy none but the one that the user named."""

import errno
import io
import os
import re
import stat
import sys
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from typing import BinaryIO

from dnc_gallery.errors import BadInput, RunFailed, notify
from dnc_gallery.output.drafts import Drafts, drafting
from dnc_gallery.output.ownership import is_ours, marked, spare_name, would_be_lost
from dnc_gallery.output.paths import descriptor_of, is_stream
from dnc_gallery.progress import tracked
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.words.phrases import foreign, phrase

Writer = Callable[[BinaryIO], object]
STANDARD_OUTPUT = phrase("console.standard-output")
_NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EIO, getattr(errno, "EDQUOT", errno.ENOSPC))


@contextmanager
def writing(path: Path | str) -> Iterator[None]:
    """Turn the system's errors into ours."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = error.strerror or str(error)
        if path == STANDARD_OUTPUT and error.errno == errno.EINVAL:  # Windows' closed pipe
            raise BrokenPipeError from error
        if error.errno == errno.EBADF:
            raise RunFailed(phrase("output.closed", path=path)) from error
        if error.errno in _NO_ROOM:
            raise RunFailed(phrase("output.no-room", path=path, cause=foreign(cause))) from error
        if isinstance(error, FileExistsError):
            cause = phrase("output.not-a-folder", path=error.filename)
        raise BadInput(phrase("output.cannot-write", path=path, cause=foreign(cause))) from None


def write_files(
    writers: Mapping[Path, Writer],
    inputs: Inputs,
    named_by_user: bool | Container[Path | None],
    keeps_own: bool = False,
) -> None:
    """Write several files, and replace none until all are written.

    The user named all, none, or those given. Where dnc chose a name, a file of someone else's that
    has it is kept under another. With `keeps_own`, so is one of dnc's own, for a name that says
    nothing of what the file holds.
    """
    inputs.protect(writers)
    named = (writers if named_by_user else ()) if isinstance(named_by_user, bool) else named_by_user
    written: dict[Path, Path] = {}
    with drafting() as drafts:
        for path, write in tracked(writers.items(), len(writers)):
            with writing(path):
                if path in named and is_stream(path):
                    _write_into(path, write)
                    continue
                target = Path(os.path.realpath(path)) if path in named else path
                written[target] = _drafted(drafts, target, write, path in named)
        _keep_others({path: written[path] for path in writers if path not in named}, keeps_own)
        for target, draft in written.items():
            with _moving(target):
                draft.replace(target)


def _write_into(path: Path, write: Writer) -> None:
    """Write into a device or a pipe.

    Opening /dev/stdout afresh would empty the file that the shell is appending to.
    """
    descriptor = descriptor_of(path)
    with path.open("wb") if descriptor is None else os.fdopen(os.dup(descriptor), "wb") as stream:
        write(stream)


def _drafted(drafts: Drafts, target: Path, write: Writer, named_by_user: bool) -> Path:
    replaces = target.is_file() and (named_by_user or is_ours(target))
    if replaces and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, phrase("output.read-only"))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft, stream = drafts.open_beside(target)
    with stream:
        write(stream)
    if replaces:
        draft.chmod(stat.S_IMODE(target.stat().st_mode))
    return draft


@contextmanager
def _moving(path: Path) -> Iterator[None]:
    """Report a file that cannot be moved, as on Windows while a program has it open."""
    with writing(path):
        try:
            yield
        except PermissionError:
            if sys.platform != "win32":
                raise
            raise BadInput(phrase("output.locked", path=path)) from None


def _keep_others(drafts: Mapping[Path, Path], keeps_own: bool) -> None:
    kept: list[str] = []
    try:
        for path, draft in drafts.items():
            with _moving(path):
                if (keeps_own or not is_ours(path)) and would_be_lost(path, draft):
                    kept.append(
                        phrase("output.kept", path=path, spare=path.rename(spare_name(path)).name)
                    )
    finally:
        if kept:
            files = reduce(_listed, kept[:3])
            if len(kept) > 3:
                files = phrase("output.kept-more", files=files, n=len(kept) - 3)
            notify(phrase("output.kept-own" if keeps_own else "output.kept-others", files=files))


def _listed(others: str, last: str) -> str:
    return phrase("output.kept-list", others=others, last=last)


def with_mark(write: Writer) -> Writer:
    """A writer that adds dnc's mark, so that a later run knows the file for its own."""

    def write_marked(stream: BinaryIO) -> None:
        write(buffer := io.BytesIO())
        stream.write(marked(buffer.getvalue()))

    return write_marked


def write_frames(path: Path, writers: list[Writer], inputs: Inputs) -> list[Path]:
    """Write the frames as `steps-01.svg` and so on, and remove dnc's own from a longer run."""
    numbers, digits = range(1, len(writers) + 1), max(2, len(str(len(writers))))
    paths = [path.with_name(f"{path.stem}-{n:0{digits}}{path.suffix}") for n in numbers]
    write_files(dict(zip(paths, map(with_mark, writers), strict=True)), inputs, named_by_user=False)
    pattern = re.compile(rf"{re.escape(path.stem)}-[0-9]{{2,3}}{re.escape(path.suffix)}")
    with writing(path.parent):
        others = {other for other in path.parent.iterdir() if pattern.fullmatch(other.name)}
    stale = sorted(filter(is_ours, others.difference(paths, inputs.among(others))))
    for frame in stale:
        with _moving(frame):
            frame.unlink(missing_ok=True)
    if stale:
        notify(phrase("output.removed-frames", n=len(stale), first=stale[0]))
    return paths
