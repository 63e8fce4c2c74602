"""The general views, in the order that the help lists them."""

from dnc_gallery.views import code, lesson, levels, result, rule, steps, tree

GENERAL_VIEWS = (
    result.RESULT,
    rule.VIEW,
    levels.VIEW,
    steps.VIEW,
    tree.VIEW,
    code.VIEW,
    result.BLANK,
    lesson.VIEW,
)
