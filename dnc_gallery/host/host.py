"""The host, and `run`."""

import os
from typing import Any

from dnc_gallery.host.catalogue import Catalogue
from dnc_gallery.host.result import Result, saved_if_asked
from dnc_gallery.host.settings import problem_parameters


class Host(Catalogue):
    """Runs algorithms. With `plugins`, which are modules or objects, nothing installed is used."""

    def run(self, name: str, /, **options: Any) -> Result:
        return saved_if_asked(Result(self, self.algorithm(name), options), options)


def run(name: str, /, **options: Any) -> Result:
    """Solve a problem. The keywords are the command line's options: `run("name", size=16)`."""
    host = Host()
    is_installed = options.keys() & {"debug", "plugin"} and name in host.algorithm_names()
    taken = problem_parameters(host.algorithm(name)) if is_installed else {}
    if "debug" not in taken:
        options.pop("debug", None)  # from Python, an error always has its traceback
    if "plugin" not in taken and (files := options.pop("plugin", None)):
        host = Host(files=[files] if isinstance(files, str | os.PathLike) else files)
    return host.run(name, **options)


def solve_recurrence(recurrence: str, /, **options: Any) -> Result:
    """As `dnc solve` does: `solve_recurrence("T(n) = 2T(n/2) + n", base="T(1) = 0", at=8)`.

    The result's `value` has the keys of the JSON, such as `bound`, `growth` and `steps`.
    """
    from dnc_gallery.host.recurrences import SOLVE

    return saved_if_asked(Result(Host(), SOLVE, {"recurrence": recurrence, **options}), options)
