"""What a step or a move did, in words."""

from dnc_gallery.geometry import Turn, Window
from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.nodes import Placement
from dnc_gallery.grid.walk import Block
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.grid.text import position
from dnc_gallery.kinds.step import Step
from dnc_gallery.scene.words import Words


def _turn_name(say: Words, turn: Turn) -> str | None:
    return {
        Turn(True, False, False): say("grid.change.transpose"),
        Turn(False, True, False): say("grid.change.flip-vertically"),
        Turn(False, False, True): say("grid.change.flip-horizontally"),
        Turn(False, True, True): say("grid.change.half-turn"),
        Turn(True, True, False): say("grid.change.turn-left"),
        Turn(True, False, True): say("grid.change.turn-right"),
        Turn(True, True, True): say("grid.change.antitranspose"),
    }.get(turn)


def change(
    say: Words, target: Placement, source: Placement | None = None, brief: bool = False
) -> str:
    """What makes `target` from `source`, or from the call's own result. Empty for a plain copy."""
    if source is None or not source.mul or target.mul % source.mul:
        source = Grid(target.node)
    factor = target.mul // source.mul
    offset = target.add - source.add * factor
    changes = [_turn_name(say, source.turn.inverse.then(target.turn))]
    if factor != 1:
        changes.append(f"×{say.value(factor)}" if brief else say("grid.change.multiply", n=factor))
    if offset and brief:
        changes.append(("+" if offset > 0 else "-") + say.value(abs(offset)))
    elif offset:
        amount = abs(offset)
        changes.append(
            say("grid.change.add", n=amount)
            if offset > 0
            else say("grid.change.subtract", n=amount)
        )
    made = [text.replace("-", "−") for text in changes if text]
    if brief or len(made) < 2:
        return ", ".join(made)
    return say("grid.change.several", first=say("common.comma").join(made[:-1]), then=made[-1])


def where(say: Words, part: Window, whole: Window) -> str:
    """A part's place in a block: "top left", "right" and so on."""

    def side(start: int, length: int, first: int, whole_length: int) -> str:
        return "=" if length >= whole_length else "<" if start <= first else ">"

    place = side(part.row, part.height, whole.row, whole.height)
    place += side(part.col, part.width, whole.col, whole.width)
    return {
        "<<": say("grid.place.top-left"),
        "<>": say("grid.place.top-right"),
        "><": say("grid.place.bottom-left"),
        ">>": say("grid.place.bottom-right"),
        "<=": say("grid.place.top"),
        ">=": say("grid.place.bottom"),
        "=<": say("grid.place.left"),
        "=>": say("grid.place.right"),
        "==": say("grid.place.whole"),
    }[place]


def placing_sentence(drawing: Drawing, block: Block) -> str:
    cells = [position(drawing, cell) for cell in list(block.placed)[:8]]
    return drawing.say("grid.step.place", cells=drawing.say.listed(cells))


def step_sentence(drawing: Drawing, step: Step) -> str:
    """What a step did, to as much of its block as a slice has left on the table."""
    assert step.block
    say, grid, window = drawing.say, step.block.grid, step.block.visible or step.block.window
    fields = {"size": window.shape, "at": position(drawing, window.corner)}
    match step.kind:
        case "place":
            return placing_sentence(drawing, step.block)
        case "base" if step.block.window.area == 1 and grid.node.integral:
            value = grid.window(0, 0, 1, 1).item()
            return say("grid.step.base-cell", value=value, **fields)
        case "base":
            return say("grid.step.base-block", **fields)
        case "solve":
            return say("grid.step.solve", **fields)
        case "scale" if step.move:
            how = change(
                say, Grid(grid.node, mul=step.move.part.grid.mul, add=step.move.part.grid.add)
            )
            return say("grid.step.scale", how=how, **fields)
        case "copy" if step.move and step.move.source and step.source:
            fields["source"] = position(drawing, (step.source.visible or step.source.window).corner)
            if how := change(say, grid, step.source.grid):
                return say("grid.step.copy-and-change", how=how, **fields)
            return say("grid.step.copy", **fields)
        case "edit":
            return say("grid.step.edit", **fields)
    return say("grid.step.fill", **fields)
