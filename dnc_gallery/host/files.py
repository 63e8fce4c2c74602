"""Write files whole or not at all."""

import errno
import os
import stat
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from dnc_gallery.errors import BadInput, RunFailed
from dnc_gallery.host.drafts import drafting
from dnc_gallery.progress import tracked

Writer = Callable[[BinaryIO], object]
STANDARD_OUTPUT = "standard output"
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
            raise RunFailed(
                f"cannot write {path}: it is closed, or not open for writing."
            ) from error
        if error.errno in _NO_ROOM:
            raise RunFailed(f"cannot write {path}: {cause}. Free some space first.") from error
        if isinstance(error, FileExistsError):
            cause = f"{error.filename} is a file, not a folder"
        raise BadInput(f"cannot write {path}: {cause}. Choose another path.") from None


def write_files(writers: Mapping[Path, Writer]) -> None:
    """No file is replaced until all are written."""
    written: dict[Path, Path] = {}
    with drafting() as drafts:
        for path, write in tracked(writers.items(), len(writers)):
            with writing(path):
                if path.exists() and not path.is_file():  # a device or a pipe; a folder fails
                    with path.open("wb") as stream:
                        write(stream)
                    continue
                target = Path(os.path.realpath(path))
                if target.exists() and not os.access(target, os.W_OK):
                    raise PermissionError(errno.EACCES, "the file is read-only")
                target.parent.mkdir(parents=True, exist_ok=True)
                draft, stream = drafts.open_beside(target)
                written[target] = draft
                with stream:
                    write(stream)
                if target.exists():
                    draft.chmod(stat.S_IMODE(target.stat().st_mode))
        for target, draft in written.items():
            with writing(target):
                draft.replace(target)


def frame_path(path: Path, number: int, digits: int) -> Path:
    return path.with_name(f"{path.stem}-{number:0{digits}}{path.suffix}")


def write_frames(path: Path, writers: list[Writer]) -> list[Path]:
    """`steps-01.svg` and so on, with none left over from a longer run."""
    digits = max(2, len(str(len(writers))))
    paths = [frame_path(path, number, digits) for number in range(1, len(writers) + 1)]
    write_files(dict(zip(paths, writers, strict=True)))
    for width in (2, 3):
        # Only an unbroken series is ours: `steps-99.svg` alone is the user's.
        number = len(writers) + 1 if width == digits else 1
        while number < 10**width and (stale := frame_path(path, number, width)).is_file():
            with writing(stale):
                stale.unlink(missing_ok=True)
            number += 1
    return paths
