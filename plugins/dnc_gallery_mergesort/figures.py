"""The first split of a merge sort. The other figures and the steps are those of any merging."""

from dnc_gallery.toolkit import Run, merge_figures


def argument(run: Run) -> list[str]:
    say, (left, right) = run.say, (half.given["items"] for half in run.root.children)
    return [
        say("split.halves", left=len(left), right=len(right)),
        say("split.recurse"),
        say("split.merge"),
        say("split.cost", amount=run.amount(run.root.own_count)),
    ]


FIGURES = merge_figures(argument)
