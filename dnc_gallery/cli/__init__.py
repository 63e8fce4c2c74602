"""The `dnc` command. This package is the only place that imports typer."""

from dnc_gallery.cli.app import main

__all__ = ["main"]
