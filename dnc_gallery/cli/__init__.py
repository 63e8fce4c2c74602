"""The `dnc` command. This package is the only place that imports typer."""

import atexit
import gc
import os
import sys

DRAWING_COMMANDS = {"run", "trace"}
DATA_FORMATS = {"text", "tsv", "csv", "json", "npy"}
# What some libraries import and a run seldom needs: web addresses, help and completion, and checks.
UNUSED_IN_PATHLIB = {"urllib.parse"}
UNUSED_IN_TYPER = {"difflib", "shutil", "subprocess"}
UNUSED_IN_SVGWRITE = {
    "urllib.request",
    *(f"svgwrite.data.{name}" for name in ("pattern", "svgparser", "tiny12")),
}


def _leave_whole(modules: set[str]) -> None:
    """Hide modules from Python, which would spend time on taking each apart as it exits."""
    for name in modules:
        sys.modules.pop(name, None)


def main() -> int:
    # Nothing here uses BLAS, whose threads cost time and address space to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make no garbage worth collecting, and neither does the end of the process.
    gc.disable()
    loaded_before = set(sys.modules)
    try:
        # The usual run needs these, and CPython loads them faster from a shallow stack.
        import numpy  # noqa: F401

        from dnc_gallery.loading import import_without

        import_without("pathlib", UNUSED_IN_PATHLIB)
        import_without("typer", UNUSED_IN_TYPER)
        if not DRAWING_COMMANDS.isdisjoint(sys.argv) and DATA_FORMATS.isdisjoint(sys.argv):
            import_without("svgwrite", UNUSED_IN_SVGWRITE)

        from dnc_gallery.cli.app import run_command

        # No plugin is loaded yet. One may have files that are closed only with its module.
        atexit.register(_leave_whole, sys.modules.keys() - loaded_before)
        gc.freeze()
        gc.set_threshold(200_000)
        gc.enable()
        return run_command()
    except KeyboardInterrupt:
        return 130
    finally:
        gc.freeze()
