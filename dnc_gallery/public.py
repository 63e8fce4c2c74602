"""The whole public face: all that a plugin or a script imports from `dnc_gallery`.

Each name is loaded when it is first imported from here.
"""

from dnc_gallery.loading import on_first_use

with on_first_use(globals()):
    from dnc_gallery import limits
    from dnc_gallery.errors import (
        BadInput,
        Notice,
        RunawayRule,
        RunFailed,
        TooLarge,
        notify,
        quoted,
    )
    from dnc_gallery.formats.digits import table_text
    from dnc_gallery.formats.format import Document, Format
    from dnc_gallery.geometry import Array, Cell, Shape, Window
    from dnc_gallery.grid.blocks import BLANK, QUADRANTS, blank, cell, cells, formula, join, quad
    from dnc_gallery.grid.grid import Grid
    from dnc_gallery.hooks import hookimpl
    from dnc_gallery.host.algorithm import Algorithm
    from dnc_gallery.host.host import Host, run, solve_recurrence
    from dnc_gallery.host.pages import Page
    from dnc_gallery.host.result import Result
    from dnc_gallery.host.traces import trace
    from dnc_gallery.kinds.drawing import Drawing
    from dnc_gallery.kinds.figures import Figures
    from dnc_gallery.kinds.grid.curve import CurveDrawing
    from dnc_gallery.kinds.grid.patch import Patch
    from dnc_gallery.kinds.kind import Kind
    from dnc_gallery.kinds.lecture import Lecture, Slide
    from dnc_gallery.kinds.program import Program
    from dnc_gallery.kinds.solved import Solution, Solved
    from dnc_gallery.kinds.stage import Stage
    from dnc_gallery.kinds.step import Step
    from dnc_gallery.marking.checker import Checker, Dialect, Doubt, Fault, Reading, Trial
    from dnc_gallery.marking.tasks import Alias, Case, Cases, Field, Task
    from dnc_gallery.marking.tokens import Tokens
    from dnc_gallery.options import (
        Count,
        Encoding,
        Option,
        PowerOfTwo,
        Seed,
        Sheet,
        Size,
        choose_seed,
    )
    from dnc_gallery.parts import tiles
    from dnc_gallery.parts.squares import Fills
    from dnc_gallery.parts.strips import Part, Strip
    from dnc_gallery.progress import tracked
    from dnc_gallery.reading import entries
    from dnc_gallery.reading.numbers import parse_shape
    from dnc_gallery.reading.reports import report_reading
    from dnc_gallery.reading.rows import Row, rows_of
    from dnc_gallery.reading.tables import TableFile, read_table
    from dnc_gallery.reading.text import name_of, read_bytes, read_text
    from dnc_gallery.record.visits import Visit
    from dnc_gallery.recorders.python.measures import measured
    from dnc_gallery.recorders.python.shared import recurrence
    from dnc_gallery.scene import lettering, picture
    from dnc_gallery.scene.marks import Bitmap, Blend, Box, Colour, Mark, On, Polygon, Scene, Text
    from dnc_gallery.scene.picture import Picture
    from dnc_gallery.scene.themes import level_roles, ramp
    from dnc_gallery.scene.view import Frame, Frames, Table, View
    from dnc_gallery.scene.words import Words
    from dnc_gallery.words.phrases import Phrasebook


__all__ = [
    "BLANK",
    "QUADRANTS",
    "Algorithm",
    "Alias",
    "Array",
    "BadInput",
    "Bitmap",
    "Blend",
    "Box",
    "Case",
    "Cases",
    "Cell",
    "Checker",
    "Colour",
    "Count",
    "CurveDrawing",
    "Dialect",
    "Document",
    "Doubt",
    "Drawing",
    "Encoding",
    "Fault",
    "Field",
    "Figures",
    "Fills",
    "Format",
    "Frame",
    "Frames",
    "Grid",
    "Host",
    "Kind",
    "Lecture",
    "Mark",
    "Notice",
    "On",
    "Option",
    "Page",
    "Part",
    "Patch",
    "Phrasebook",
    "Picture",
    "Polygon",
    "PowerOfTwo",
    "Program",
    "Reading",
    "Result",
    "Row",
    "RunFailed",
    "RunawayRule",
    "Scene",
    "Seed",
    "Shape",
    "Sheet",
    "Size",
    "Slide",
    "Solution",
    "Solved",
    "Stage",
    "Step",
    "Strip",
    "Table",
    "TableFile",
    "Task",
    "Text",
    "Tokens",
    "TooLarge",
    "Trial",
    "View",
    "Visit",
    "Window",
    "Words",
    "blank",
    "cell",
    "cells",
    "choose_seed",
    "entries",
    "formula",
    "hookimpl",
    "join",
    "lettering",
    "level_roles",
    "limits",
    "measured",
    "name_of",
    "notify",
    "on_first_use",
    "parse_shape",
    "picture",
    "quad",
    "quoted",
    "ramp",
    "read_bytes",
    "read_table",
    "read_text",
    "recurrence",
    "report_reading",
    "rows_of",
    "run",
    "solve_recurrence",
    "table_text",
    "tiles",
    "trace",
    "tracked",
]
