"""From --as or --expect to the check that a traced program's calls are held to."""

from __future__ import annotations

from dnc_gallery.errors import BadInput, unknown
from dnc_gallery.host.catalogue import Catalogue
from dnc_gallery.loading import on_first_use
from dnc_gallery.words.phrases import phrase

with on_first_use(globals()):
    from dnc_gallery.faults.inquiry import Inquiry
    from dnc_gallery.recorders.python.expectation import Expectation


def inquiry_for(host: Catalogue, name: str | None, expect: str | None) -> Inquiry | None:
    if name is not None and expect is not None:
        raise BadInput(phrase("faults.errors.both"))
    if expect is not None:
        return Inquiry(Expectation(str(expect)), "--expect", is_guessing=False)
    if name is None:
        return None
    name = str(name).strip().lower()
    is_known = name in host.algorithm_names()
    if is_known and (check := host.algorithm(name).call_check):
        return Inquiry(check, f"--as {name}")
    offered = [algorithm.name for algorithm in host.algorithms() if algorithm.call_check]
    if is_known:
        raise BadInput(phrase("faults.errors.no-check", name=name, offered=", ".join(offered)))
    raise unknown("--as", name, offered)
