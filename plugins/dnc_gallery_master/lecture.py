"""The lesson on the master theorem. It finds the three cases in trees, and then states them."""

from functools import partial

from dnc_gallery import Lecture, Slide, Stage, Words
from dnc_gallery.toolkit import RecurrenceTree, as_figure
from dnc_gallery_master import theorem
from dnc_gallery_master.figures import level_table
from dnc_gallery_master.shapes import Shape, exam_shapes

CASES = {"leaves": Shape(3, 2, 1), "levels": Shape(2, 2, 1), "root": Shape(2, 2, 2)}
FAILURE = "T(n) = 2T(n/2) + n/log n"
# Of the algorithms that figure.algorithms names.
KNOWN = Shape(3, 2, 1), Shape(7, 2, 2), Shape(1, 2, 0), Shape(2, 2, 1), Shape(1, 2, 1)


def _case(say: Words, name: str, shape: Shape) -> Slide:
    tree = RecurrenceTree(say, shape.recurrence)
    fields = {"recurrence": shape.recurrence, "leaves": tree.leaves, "solution": tree.conclusion}
    return Slide("idea", name, tree.figure, fields=fields, matters="always")


def _slides(stage: Stage) -> list[Slide]:
    say, failure = stage.say, RecurrenceTree(stage.say, FAILURE)
    examples = [shape.recurrence for shape in CASES.values()]
    known = theorem.worked_examples(say, KNOWN)
    failed = {"solution": failure.conclusion}
    counted = []
    if stage.run.is_small:
        counted = [Slide("example", "counted", as_figure(level_table(stage.run)), matters="little")]
    return [
        Slide("problem", "where", as_figure(theorem.general_tree(say)), matters="always"),
        Slide("smallest", "base", as_figure(theorem.leaf_count(say)), matters="little"),
        *(_case(say, name, shape) for name, shape in CASES.items()),
        *counted,
        Slide("proof", "series", as_figure(theorem.ratios(say)), matters="little"),
        Slide("cost", "theorem", as_figure(theorem.statement(say, examples)), matters="always"),
        Slide("cost", "examples", as_figure(known), matters="some"),
        Slide("cost", "failure", as_figure(theorem.gaps(say)), fields=failed),
        Slide("cost", "harmonic", failure.figure, fields=failed, matters="little"),
    ]


def lecture(stage: Stage) -> Lecture:
    return Lecture(
        slides=partial(_slides, stage),
        without=["problem", "smallest", "idea", "example", "proof", "cost"],
        variant=lambda chance: chance.choice(exam_shapes()).options(),
    )
