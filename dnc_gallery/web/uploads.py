"""Files that the page has sent. They are the only files that a request can name."""

import hashlib
import re
import shutil
import tempfile
import threading
from pathlib import Path
from typing import IO

from dnc_gallery import limits
from dnc_gallery.errors import BadInput
from dnc_gallery.output.paths import check_names

KEY = re.compile(r"[0-9a-f]{16}/")
_NAME = r"\w[\w .()-]{0,70}(?<![ .])"
MOST_FILES, MOST_BYTES = 200, 4 * limits.UPLOAD_BYTES


def is_upload(value: str) -> bool:
    return bool(re.fullmatch(KEY.pattern + _NAME, value))


def without_keys(text: str) -> str:
    """The text with each upload under its own name, and no folder before that."""
    return re.sub(r"(?:[^\s\"']*[/\\])?\b[0-9a-f]{16}[/\\]", "", text)


class Uploads:
    """The uploaded files, each known as KEY/NAME in `folder`. The oldest make room for new."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._sizes: dict[str, int] = {}
        self._lock = threading.Lock()

    def add(self, name: str, stream: IO[bytes]) -> str:
        name = _plain_name(name)
        digest, size = hashlib.sha256(name.encode()), 0
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
            with (draft := Path(scratch, name)).open("wb") as file:
                while block := stream.read(2**20):
                    digest.update(block)
                    size += file.write(block)
            key = digest.hexdigest()[:16]
            with self._lock:
                if self._sizes.pop(key, None) is None:
                    (self.folder / key).mkdir(exist_ok=True)
                    draft.replace(self.folder / key / name)
                self._sizes[key] = size
                while len(self._sizes) > MOST_FILES or sum(self._sizes.values()) > MOST_BYTES:
                    del self._sizes[oldest := next(iter(self._sizes))]
                    shutil.rmtree(self.folder / oldest, ignore_errors=True)
        return f"{key}/{name}"


def _plain_name(name: str) -> str:
    """A safe file name for an upload. It keeps the suffix, which tells what the file is."""
    name = re.sub(r"[^\w .()-]", "_", re.split(r"[/\\]", name)[-1])[-60:].rstrip(" .")
    try:
        check_names(Path(name))
    except BadInput:
        return f"_{name}"
    return name if re.fullmatch(_NAME, name) else f"_{name}"
