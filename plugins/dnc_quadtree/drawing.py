"""The regions in their mean colours, over the picture where it is not yet split."""

from functools import cached_property
from typing import Any

import numpy as np

from dnc_gallery import Bitmap, Drawing, Fills, Mark, Patch, Picture, Step, picture
from dnc_quadtree.pictures import Source

GREYS = [f"#{level:02X}{level:02X}{level:02X}" for level in range(256)]
MOST_OUTLINES = 6000


class RegionDrawing(Drawing):
    square_cells = True
    labelled = False

    @property
    def source(self) -> Source:
        source: Source = self.solved.details
        return source

    @cached_property
    def regions(self) -> list[int]:
        """How many regions there are at each depth."""
        levels = self.solved.levels
        return [sum(n for call, n in level.times.items() if not call.children) for level in levels]

    def facts(self) -> dict[str, Any]:
        return {**super().facts(), "regions": sum(self.regions), "colour": self.source.is_colour}

    def summary(self) -> str:
        count = sum(self.regions)
        return self.say("summary", size=self.source.shape, n=count)

    def problem(self) -> list[str]:
        rules = super().problem()
        if self.source.smallest > 1:
            rules.append(self.say("lesson.problem.smallest", smallest=self.source.smallest))
        return rules

    def sentence(self, step: Step) -> str | None:
        if step.kind != "base" or step.block is None:
            return None
        top, left, height, width = window = step.block.window
        fields = {"size": window.shape, "at": window.corner}
        region = self.source.pixels[:, top : top + height, left : left + width]
        if self.source.is_within_tolerance(region):
            return self.say("steps.base.even", **fields)
        return self.say("steps.base.too-small", **fields)

    def work_unit(self) -> tuple[str, int]:
        return self.say("count.name"), 1

    def cell_text(self, value: Any) -> str:
        return f"{value:06X}" if self.source.is_colour else str(value)

    def fills(self, patch: Patch) -> Fills:
        rows, cols = (slice(at.start, at.stop, at.step) for at in (patch.rows, patch.cols))
        planes = self.source.pixels[:, rows, cols].astype(np.int32)
        if self.source.is_colour:
            original = planes[0] << 16 | planes[1] << 8 | planes[2]
            return Fills(np.where(patch.filled, patch.values, original))
        return Fills(np.where(patch.filled, patch.values, planes[0]), GREYS)

    def paint(self, patch: Patch) -> list[Mark]:
        marks: list[Mark] = [Bitmap(patch.box, *self.fills(patch))]
        if patch.grid.span is None and patch.cell_side > 20:
            marks += patch.grid_lines()
        smallest = max(5, (patch.box.width * patch.box.height / MOST_OUTLINES) ** 0.5)
        weight = min(1.6, max(patch.box[2:]) / 300)
        for block, _ in patch.blocks(2 * smallest):
            for part in block.parts:
                if shown := part.window.overlap(patch.window):
                    marks.append(picture.rectangle(patch.box_of(shown), None, "depth2", weight))
        return marks + self.paint_labels(patch)

    def legend(self) -> Picture:
        say = self.say
        rows = [
            [str(level.depth), say.value(level.sizes[-1]), say("{n:,}", n=count)]
            for level, count in zip(self.solved.levels, self.regions, strict=True)
            if count
        ]
        return picture.table([say("legend.depth"), say("legend.size"), say("legend.regions")], rows)
