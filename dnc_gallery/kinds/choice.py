"""The kind of a problem whose plugin names none, told from its calls."""

from dnc_gallery.kinds.grid.kind import GridKind
from dnc_gallery.kinds.kind import Kind
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.loading import loaded, on_first_use

with on_first_use(globals()):
    from dnc_gallery.kinds.points import PointsKind, points_in, spans_points
    from dnc_gallery.kinds.sequence import SequenceKind
    from dnc_gallery.kinds.table.kind import TableKind


def kind_of(solved: Solved) -> type[Kind]:
    if solved.fills_grid:
        return loaded(GridKind)
    if not solved.has_record:
        return Kind
    if points_in(solved.root.call) or spans_points(solved.digest):
        return loaded(PointsKind)
    if solved.digest.bounds:
        return loaded(SequenceKind)
    return loaded(TableKind) if solved.traced and solved.arrays.main_table else Kind
