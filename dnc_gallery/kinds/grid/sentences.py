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
        Turn(True, False, False): say("transpose"),
        Turn(False, True, False): say("flip top to bottom"),
        Turn(False, False, True): say("flip left to right"),
        Turn(False, True, True): say("turn 180°"),
        Turn(True, True, False): say("turn left"),
        Turn(True, False, True): say("turn right"),
        Turn(True, True, True): say("flip on the other diagonal"),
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
        changes.append(f"×{say.value(factor)}" if brief else say("multiply by {n}", n=factor))
    if offset and brief:
        changes.append(("+" if offset > 0 else "-") + say.value(abs(offset)))
    elif offset:
        amount = abs(offset)
        changes.append(say("add {n}", n=amount) if offset > 0 else say("subtract {n}", n=amount))
    made = [text.replace("-", "−") for text in changes if text]
    if brief or len(made) < 2:
        return ", ".join(made)
    return say("{first} and {then}", first=say(", ").join(made[:-1]), then=made[-1])


def where(say: Words, part: Window, whole: Window) -> str:
    """A part's place in a block: "top left", "right" and so on."""

    def side(start: int, length: int, first: int, whole_length: int) -> str:
        return "=" if length >= whole_length else "<" if start <= first else ">"

    place = side(part.row, part.height, whole.row, whole.height)
    place += side(part.col, part.width, whole.col, whole.width)
    return {
        "<<": say("top left"),
        "<>": say("top right"),
        "><": say("bottom left"),
        ">>": say("bottom right"),
        "<=": say("top"),
        ">=": say("bottom"),
        "=<": say("left"),
        "=>": say("right"),
        "==": say("whole"),
    }[place]


def placing_sentence(drawing: Drawing, block: Block) -> str:
    cells = [position(drawing, cell) for cell in list(block.placed)[:8]]
    return drawing.say("Before recursing, fill {cells}.", cells=drawing.say.listed(cells))


def step_sentence(drawing: Drawing, step: Step) -> str:
    """It names as much of a block as is on the table, since a slice may cut off the rest."""
    assert step.block
    say, grid, window = drawing.say, step.block.grid, step.block.visible or step.block.window
    fields = {"size": window.shape, "at": position(drawing, window.corner)}
    match step.kind:
        case "place":
            return placing_sentence(drawing, step.block)
        case "base" if step.block.window.area == 1 and grid.node.integral:
            value = grid.window(0, 0, 1, 1).item()
            return say("Base case: write {value} at {at}.", value=value, **fields)
        case "base":
            return say("Base case: fill the {size} block at {at} directly.", **fields)
        case "solve":
            return say("Solve the {size} block at {at} by recursion.", **fields)
        case "scale" if step.move:
            how = change(
                say, Grid(grid.node, mul=step.move.part.grid.mul, add=step.move.part.grid.add)
            )
            return say("In the {size} block at {at}, {how}.", how=how, **fields)
        case "copy" if step.move and step.move.source and step.source:
            fields["source"] = position(drawing, (step.source.visible or step.source.window).corner)
            if how := change(say, grid, step.source.grid):
                return say("Copy the {size} block at {source} to {at}: {how}.", how=how, **fields)
            return say("Copy the {size} block at {source} to {at}.", **fields)
        case "edit":
            return say("Adjust the {size} block at {at}.", **fields)
    return say("Fill the {size} block at {at} directly.", **fields)
