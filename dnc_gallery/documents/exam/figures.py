"""A run's problem and its answer as parts of a paper."""

from dnc_gallery.documents.exam.model import Drawn, Part
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.scene.view import Figure


def figure_parts(stage: Stage, figure: Figure) -> list[Part]:
    """One of a stage's figures: tables if it shows only boards or lists, or else a picture."""
    return [Drawn(figure, stage.name)]
