"""The second public face: what plugins on lists and points share, and what readers of answers do.

It is apart from `dnc_gallery` itself so that a run which needs none of it loads none of it.
"""

from dnc_gallery.kinds.counting import Counting
from dnc_gallery.kinds.illustrated import Illustrated, item_lines
from dnc_gallery.kinds.plain.nodes import Look
from dnc_gallery.kinds.sequence.merging import Merging
from dnc_gallery.kinds.sequence.products import Products
from dnc_gallery.kinds.sequence.rows import Rows, cpp_type, half_at
from dnc_gallery.kinds.step import call_steps
from dnc_gallery.marking.cells import is_blank
from dnc_gallery.marking.checker import Exact
from dnc_gallery.marking.layouts import Layout, layouts
from dnc_gallery.marking.lists import lists_in, not_offered, read_list, unlike
from dnc_gallery.marking.numbers import agrees, as_printed, read_numbers, table_of, unlike_number
from dnc_gallery.marking.printout import Printout
from dnc_gallery.marking.values import SORTED_LIST, one_number
from dnc_gallery.notation import lowered, raised
from dnc_gallery.options import takes
from dnc_gallery.parts import tiles
from dnc_gallery.parts.board import board
from dnc_gallery.parts.cells import Tone, item_text, items_text, value_of
from dnc_gallery.parts.network import Node, network, on_a_circle
from dnc_gallery.parts.plane import Plane, length_text, point_text
from dnc_gallery.parts.strips import Link, Part, Strip, at, strips
from dnc_gallery.parts.table import parted
from dnc_gallery.reading.items import parse_items, parse_numbers
from dnc_gallery.record.calls import Call, Moment
from dnc_gallery.record.items import Item, told_apart
from dnc_gallery.record.visits import Visit
from dnc_gallery.recorders.python.meter import counted, followed
from dnc_gallery.recorders.python.repeatable import Repeatable, memoised
from dnc_gallery.scene.marks import named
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

__all__ = [
    "SORTED_LIST",
    "Call",
    "Counting",
    "DrawnSeed",
    "Exact",
    "Illustrated",
    "Item",
    "Layout",
    "Link",
    "Look",
    "Merging",
    "Moment",
    "Node",
    "Part",
    "Plane",
    "Printout",
    "Products",
    "Repeatable",
    "Rows",
    "Source",
    "Strip",
    "Tone",
    "Visit",
    "agrees",
    "as_printed",
    "at",
    "board",
    "call_steps",
    "counted",
    "cpp_type",
    "distinct_numbers",
    "followed",
    "half_at",
    "is_blank",
    "item_lines",
    "item_source",
    "item_text",
    "items_text",
    "layouts",
    "length_text",
    "lists_in",
    "lowered",
    "memoised",
    "named",
    "network",
    "next_seed",
    "not_offered",
    "on_a_circle",
    "one_number",
    "only_one_of",
    "parse_items",
    "parse_numbers",
    "parted",
    "point_source",
    "point_text",
    "raised",
    "read_list",
    "read_numbers",
    "redrawn",
    "strips",
    "table_of",
    "takes",
    "tiles",
    "told_apart",
    "unlike",
    "unlike_number",
    "value_of",
]
