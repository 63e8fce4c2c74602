"""npy: an array for `numpy.load`, written band by band and never pickled."""

from typing import BinaryIO

import numpy as np

from dnc_gallery.errors import BadInput, notify
from dnc_gallery.formats.format import Document
from dnc_gallery.geometry import Array
from dnc_gallery.words.phrases import phrase


def _fixed_width(band: Array) -> Array:
    if band.dtype != object:
        return band
    if not all(isinstance(value, int) for value in band.flat):
        notify(phrase("formats.npy.rounded"))
        return band.astype(np.float64)
    try:
        return band.astype(np.int64)
    except OverflowError:
        raise BadInput(phrase("formats.npy.too-many-bits")) from None


def write(document: Document, stream: BinaryIO) -> None:
    table = document.table()
    if table.shape is None:
        raise BadInput(phrase("formats.npy.has-text"))
    dtype = None
    for band in map(_fixed_width, table.bands):
        if dtype is None:
            dtype = band.dtype
            header = {"descr": dtype.str, "fortran_order": False, "shape": table.shape}
            np.lib.format.write_array_header_1_0(stream, header)
        stream.write(band.astype(dtype, copy=False).tobytes())
