"""Pictures of linked structures: a list is a chain of nodes, and a tree is a tree of them."""

from __future__ import annotations

import math

from dnc_gallery.parts.tree import Branch, Layout
from dnc_gallery.record.linked import Node, Structure, chain_of
from dnc_gallery.record.text import node_text
from dnc_gallery.scene.lettering import printable, text_width
from dnc_gallery.scene.marks import Colour, On, Polygon, Text
from dnc_gallery.scene.picture import Picture, arrow, centred, line

SIZE, SIDE, ARROW, LOOP = 30, 46, 28, 26
MOST_IN_CHAIN, MOST_IN_TREE, WIDEST, TALLEST = 10, 15, 900, 320
ACROSS, DOWN = 10, 14


def structure_picture(
    structure: Structure, fill: Colour, changed: Colour, before: Structure | None = None
) -> Picture:
    """A chain or a tree, cut to fit a slide. Nodes that differ from `before` are `changed`."""
    fills = dict.fromkeys(structure.nodes, fill)
    if before:
        for identity, fields in structure.nodes.items():
            is_known = identity in before.nodes or not before.is_cut
            if is_known and before.nodes.get(identity) != fields:
                fills[identity] = changed
    draw, most = (_chain, MOST_IN_CHAIN) if structure.is_chain else (_tree, MOST_IN_TREE)
    for count in range(min(most, len(structure.nodes)), 0, -1):
        picture = draw(structure.unfolded(count), fills, fill)
        if picture.width <= WIDEST and picture.height <= TALLEST:
            break
    return picture


def _node(node: Node, fill: Colour) -> Picture:
    """A node's values in a round frame, which tells it from a cell of an array."""
    text = printable(node_text(node, digits=5, is_quoted=False))
    if node.is_cut or node.repeats:
        return centred(text, SIZE)
    width, radius = max(SIDE, text_width(text) * SIZE + 18), SIDE / 2
    angles = [math.pi * step / 16 for step in range(17)]
    right = [(width - radius + radius * math.sin(a), radius - radius * math.cos(a)) for a in angles]
    left = [(width - x, SIDE - y) for x, y in right]
    frame = Polygon([*right, *left], fill, "outline", 1.5)
    return Picture(width, SIDE, [frame, Text(text, width / 2, radius, SIZE, On(fill))])


def _chain(first: Node, fills: dict[int, Colour], fill: Colour) -> Picture:
    nodes = chain_of(first)
    target = nodes.pop().repeats if nodes[-1].repeats else None
    whole, centres = Picture(0, SIDE), dict[Node, float]()
    for node in nodes:
        if centres:
            start, whole.width = whole.width, whole.width + ARROW
            whole.add(arrow((start, SIDE / 2), (whole.width, SIDE / 2), "ink", 2.5))
        picture = _node(node, fills.get(node.identity, fill))
        centres[node] = whole.width + picture.width / 2
        whole.put(picture, whole.width, (SIDE - picture.height) / 2)
        whole.width += picture.width
    if target:  # the link that closes a cycle goes round underneath
        turn, low, x = whole.width + ARROW / 2, SIDE + LOOP, centres[target]
        way = [(whole.width, SIDE / 2), (turn, SIDE / 2), (turn, low), (x, low)]
        whole.add([line(way, "ink", 2.5), *arrow((x, low), (x, SIDE), "ink", 2.5)])
        whole.width, whole.height = turn + 2, low + 2
    return whole


def _tree(root: Node, fills: dict[int, Colour], fill: Colour) -> Picture:
    def branch(node: Node | None) -> Branch[Node]:
        if node is None:  # it takes room, so that an only child leans to its own side
            return Branch(Picture(SIDE / 2, 0))
        children = list(map(branch, node.links)) if any(node.links) else []
        return Branch(_node(node, fills.get(node.identity, fill)), node, children)

    layout = Layout(branch(root), ACROSS, DOWN)
    boxes = {shown: box for shown, box in layout.boxes.items() if shown.key}
    whole = Picture(layout.width, layout.height)
    for parent, box in boxes.items():
        for child in parent.children:
            if child.key:  # a sign has no frame to hide the end of its line
                is_sign = child.key.is_cut or child.key.repeats
                x, y = boxes[child].centre
                whole.add([line([box.centre, (x, boxes[child].y if is_sign else y)], "ink", 2)])
    for shown, box in boxes.items():
        whole.put(shown.picture, box.x, box.y)
    return whole
