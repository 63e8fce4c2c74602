"""The second public face: what plugins on lists and points share, and what readers of answers do.

Each name is loaded when it is first imported from here.
"""

from dnc_gallery.loading import on_first_use

with on_first_use(globals()):
    from dnc_gallery.compat.kinds.illustrated import Illustrated
    from dnc_gallery.compat.kinds.merging import Merging
    from dnc_gallery.compat.kinds.products import Products
    from dnc_gallery.compat.kinds.rows import Rows
    from dnc_gallery.faults.attempts import Attempt, CannotTell
    from dnc_gallery.faults.readings import likeliest, size_readings, wrong_calls
    from dnc_gallery.faults.sorting import check_sort, sortings
    from dnc_gallery.faults.spans import Recursion, Span, spans_of
    from dnc_gallery.faults.standard import Standard, Wrong
    from dnc_gallery.faults.values import (
        Outlet,
        fields_of,
        is_close,
        is_number,
        is_ordered,
        outlets_of,
        written,
    )
    from dnc_gallery.kinds.counting import Counting
    from dnc_gallery.kinds.design import Design
    from dnc_gallery.kinds.drawn import Card, Drawn, Name, Shown, Told
    from dnc_gallery.kinds.exam import Choice, Exam, Worked, is_well_mixed, listed, numbered_list
    from dnc_gallery.kinds.figures import Written, up_to, upwards
    from dnc_gallery.kinds.lists import cpp_type, half_at, item_lines, sorted_answer
    from dnc_gallery.kinds.merging import merge_figures, merge_program, merges
    from dnc_gallery.kinds.merging_exam import has_fair_merges, worked_merges
    from dnc_gallery.kinds.plain.nodes import Look
    from dnc_gallery.kinds.products import Multiplying
    from dnc_gallery.kinds.run import Run, remembered
    from dnc_gallery.kinds.step import call_steps
    from dnc_gallery.marking.cells import is_blank
    from dnc_gallery.marking.checker import Exact
    from dnc_gallery.marking.layouts import Layout, layouts
    from dnc_gallery.marking.list_tasks import (
        as_items,
        edge_lists,
        extreme_lists,
        list_fields,
        long_list,
        only_items,
        small_lists,
        sorting_task,
    )
    from dnc_gallery.marking.lists import lists_in, not_offered, read_list, unlike
    from dnc_gallery.marking.numbers import (
        agrees,
        as_printed,
        read_numbers,
        table_of,
        unlike_number,
    )
    from dnc_gallery.marking.printout import Printout
    from dnc_gallery.marking.values import SORTED_LIST, one_number
    from dnc_gallery.notation import lowered, raised
    from dnc_gallery.options import takes
    from dnc_gallery.parts.board import board
    from dnc_gallery.parts.cancelling import cancelling
    from dnc_gallery.parts.cells import Tone, item_text, items_text, value_of
    from dnc_gallery.parts.network import Node, network, on_a_circle
    from dnc_gallery.parts.plane import (
        Band,
        Cut,
        Dots,
        Join,
        Layer,
        Plane,
        length_text,
        plane,
        point_text,
    )
    from dnc_gallery.parts.strips import (
        Link,
        Part,
        Strip,
        at,
        headed_strip,
        revealed,
        small_strip,
        strips,
    )
    from dnc_gallery.parts.table import parted
    from dnc_gallery.parts.worksheet import Cells, cells_of
    from dnc_gallery.reading.items import parse_items, parse_numbers
    from dnc_gallery.record.calls import Call, Moment
    from dnc_gallery.record.items import Item, told_apart
    from dnc_gallery.record.visits import Visit, postorder
    from dnc_gallery.recorders.python.meter import counted, followed
    from dnc_gallery.recorders.python.repeatable import Repeatable, memoised
    from dnc_gallery.scene.formulas import formula as typeset
    from dnc_gallery.scene.marks import named
    from dnc_gallery.scene.slides import as_figure
    from dnc_gallery.sources import (
        DrawnSeed,
        Source,
        distinct_numbers,
        item_source,
        next_seed,
        only_one_of,
        point_source,
        redrawn,
    )
    from dnc_gallery.views.stated_tree import RecurrenceTree


__all__ = [
    "SORTED_LIST",
    "Attempt",
    "Band",
    "Call",
    "CannotTell",
    "Card",
    "Cells",
    "Choice",
    "Counting",
    "Cut",
    "Design",
    "Dots",
    "Drawn",
    "DrawnSeed",
    "Exact",
    "Exam",
    "Illustrated",
    "Item",
    "Join",
    "Layer",
    "Layout",
    "Link",
    "Look",
    "Merging",
    "Moment",
    "Multiplying",
    "Name",
    "Node",
    "Outlet",
    "Part",
    "Plane",
    "Printout",
    "Products",
    "RecurrenceTree",
    "Recursion",
    "Repeatable",
    "Rows",
    "Run",
    "Shown",
    "Source",
    "Span",
    "Standard",
    "Strip",
    "Told",
    "Tone",
    "Visit",
    "Worked",
    "Written",
    "Wrong",
    "agrees",
    "as_figure",
    "as_items",
    "as_printed",
    "at",
    "board",
    "call_steps",
    "cancelling",
    "cells_of",
    "check_sort",
    "counted",
    "cpp_type",
    "distinct_numbers",
    "edge_lists",
    "extreme_lists",
    "fields_of",
    "followed",
    "half_at",
    "has_fair_merges",
    "headed_strip",
    "is_blank",
    "is_close",
    "is_number",
    "is_ordered",
    "is_well_mixed",
    "item_lines",
    "item_source",
    "item_text",
    "items_text",
    "layouts",
    "length_text",
    "likeliest",
    "list_fields",
    "listed",
    "lists_in",
    "long_list",
    "lowered",
    "memoised",
    "merge_figures",
    "merge_program",
    "merges",
    "named",
    "network",
    "next_seed",
    "not_offered",
    "numbered_list",
    "on_a_circle",
    "one_number",
    "only_items",
    "only_one_of",
    "outlets_of",
    "parse_items",
    "parse_numbers",
    "parted",
    "plane",
    "point_source",
    "point_text",
    "postorder",
    "raised",
    "read_list",
    "read_numbers",
    "redrawn",
    "remembered",
    "revealed",
    "size_readings",
    "small_lists",
    "small_strip",
    "sorted_answer",
    "sorting_task",
    "sortings",
    "spans_of",
    "strips",
    "table_of",
    "takes",
    "told_apart",
    "typeset",
    "unlike",
    "unlike_number",
    "up_to",
    "upwards",
    "value_of",
    "worked_merges",
    "written",
    "wrong_calls",
]
