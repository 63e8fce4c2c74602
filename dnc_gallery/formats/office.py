"""What the files of Word and PowerPoint have in common, as zips."""

import io
import re
import zipfile
from typing import Any

from dnc_gallery import limits
from dnc_gallery.errors import TooLarge
from dnc_gallery.words.phrases import phrase

OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"  # how a file begins that is no zip for either reason
_OTHER_TYPES = (
    rb"application/vnd\.[\w.-]+\.(template|slideshow|macroEnabled(Template)?)"
    rb"(\.macroEnabled)?\.main\+xml"
)
_PROPERTIES = (
    b"http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties"
)


def as_ordinary(data: bytes, name: str, content_type: str) -> io.BytesIO:
    """A template or a show as an ordinary file, from which only its declared type differs."""
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(changed, "w") as target:
        if sum(entry.file_size for entry in source.infolist()) > 2 * limits.TEMPLATE_BYTES:
            raise TooLarge(phrase("formats.template.too-large", name=name))
        for entry in source.namelist():
            content = source.read(entry)
            if entry == "[Content_Types].xml":
                content = re.sub(_OTHER_TYPES, content_type.encode(), content)
            elif entry == "_rels/.rels":  # LibreOffice has its own name for this link
                content = re.sub(rb'http://[^"]*/metadata/core-properties', _PROPERTIES, content)
            target.writestr(entry, content)
    return changed


def saved(file: Any) -> bytes:
    """The file's bytes, zipped without the time, so that the same input gives the same bytes."""
    dated, undated = io.BytesIO(), io.BytesIO()
    file.save(dated)
    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return undated.getvalue()
