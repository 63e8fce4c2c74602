"""The first split of a merge sort. `Merging` draws the figures and tells the steps."""

from dnc_gallery.toolkit import Merging


class Figures(Merging):
    def argument(self) -> list[str]:
        say, (left, right) = self.say, self.merges[self.root].halves
        return [
            say("split.halves", left=len(left.given), right=len(right.given)),
            say("split.recurse"),
            say("split.merge"),
            say("split.cost", amount=self.amount(self.root.own_count)),
        ]
