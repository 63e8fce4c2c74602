"""The marks that make a function one of our hooks."""

import pluggy

PROJECT = "dnc_gallery"
hookimpl = pluggy.HookimplMarker(PROJECT)
hookspec = pluggy.HookspecMarker(PROJECT)
