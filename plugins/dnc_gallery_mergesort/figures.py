"""What is said of a merge sort. The kind draws it."""

from dnc_gallery.toolkit import Counting, Merging


class Words(Counting):
    def outcome(self) -> str:
        return self.say("Sorted {n:,} {n:item|items}", n=self.size)

    def problem(self) -> list[str]:
        return [
            self.say("Put these items in ascending order."),
            self.say("Equal items must stay in the order in which they came."),
        ]

    def base_case(self) -> list[str]:
        return [
            self.say("A list of one item is sorted already."),
            self.say("Two items are merged with one comparison."),
        ]


class Figures(Merging):
    def argument(self) -> list[str]:
        say, (left, right) = self.say, self.merges[self.root].halves
        return [
            say(
                "Split the list in the middle: {left} and {right}.",
                left=len(left.given),
                right=len(right.given),
            ),
            say("Sort each half in the same way."),
            say("Merge: take the smaller of the two front items, again and again."),
            say("The merge takes {amount}.", amount=self.amount(self.root.own_count)),
        ]
