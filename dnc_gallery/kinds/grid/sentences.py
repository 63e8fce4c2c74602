"""What a step or a move did, in words."""

from dnc_gallery.geometry import Turn, Window
from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.nodes import Placement
from dnc_gallery.grid.walk import Block
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.grid.text import position
from dnc_gallery.kinds.step import Step
from dnc_gallery.scene.words import Words

TURNS = {
    Turn(True, False, False): "grid.change.transpose",
    Turn(False, True, False): "grid.change.flip-vertically",
    Turn(False, False, True): "grid.change.flip-horizontally",
    Turn(False, True, True): "grid.change.half-turn",
    Turn(True, True, False): "grid.change.turn-left",
    Turn(True, False, True): "grid.change.turn-right",
    Turn(True, True, True): "grid.change.antitranspose",
}


def change(
    say: Words, target: Placement, source: Placement | None = None, brief: bool = False
) -> str:
    """What makes `target` from `source`, or from the call's own result. Empty for a plain copy."""
    if source is None or not source.mul or target.mul % source.mul:
        source = Grid(target.node)
    factor = target.mul // source.mul
    offset = target.add - source.add * factor
    turn = source.turn.inverse.then(target.turn)
    changes = [say(TURNS[turn])] if turn in TURNS else []
    if factor != 1:
        changes.append(f"×{say.value(factor)}" if brief else say("grid.change.multiply", n=factor))
    if offset and brief:
        changes.append(("+" if offset > 0 else "-") + say.value(abs(offset)))
    elif offset:
        key = "grid.change.add" if offset > 0 else "grid.change.subtract"
        changes.append(say(key, n=abs(offset)))
    made = [text.replace("-", "−") for text in changes]
    if brief or len(made) < 2:
        return ", ".join(made)
    return say("grid.change.several", first=say("common.comma").join(made[:-1]), then=made[-1])


def where(say: Words, part: Window, whole: Window) -> str:
    """A part's place in a block: "top left", "right" and so on."""
    sides = []
    if part.height < whole.height:
        sides.append("top" if part.row <= whole.row else "bottom")
    if part.width < whole.width:
        sides.append("left" if part.col <= whole.col else "right")
    return say(f"grid.place.{'-'.join(sides) or 'whole'}")


def block_name(drawing: Drawing, step: Step) -> str:
    """What a title calls a step's block: by its corner of the whole table, or else by its place."""
    assert step.block
    say, part = drawing.say, step.block.visible or step.block.window
    around = (visit.block.visible or visit.block.window for visit in reversed(step.stack))
    whole = next((window for window in around if window != part), None)
    if whole is None and part.shape == drawing.solved.grid.shape:
        return say("grid.titles.whole", size=part.shape)
    if part.area == 1:
        return say("grid.titles.cell-at", at=position(drawing, part.corner))
    if whole is None or whole.shape != drawing.solved.grid.shape or not _is_corner(part, whole):
        return say("grid.titles.block-at", size=part.shape, at=position(drawing, part.corner))
    return say("grid.titles.block-in-corner", size=part.shape, place=where(say, part, whole))


def _is_corner(part: Window, whole: Window) -> bool:
    is_smaller = part.height < whole.height and part.width < whole.width
    is_at_end = part.row == whole.row or part.rows.stop == whole.rows.stop
    return is_smaller and is_at_end and (part.col == whole.col or part.cols.stop == whole.cols.stop)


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
            placed = step.move.part.grid
            how = change(say, Grid(grid.node, mul=placed.mul, add=placed.add))
            return say("grid.step.scale", how=how, **fields)
        case "copy" if step.move and step.move.source and step.source:
            fields["source"] = position(drawing, (step.source.visible or step.source.window).corner)
            if how := change(say, grid, step.source.grid):
                return say("grid.step.copy-and-change", how=how, **fields)
            return say("grid.step.copy", **fields)
        case "edit":
            return say("grid.step.edit", **fields)
    return say("grid.step.fill", **fields)
