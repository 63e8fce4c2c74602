"""The views that every algorithm gets from its rule."""

from dnc_gallery.figures.views import lesson, levels, result, rule, steps, tree

GENERAL_VIEWS = (
    result.RESULT,
    rule.VIEW,
    levels.VIEW,
    steps.VIEW,
    tree.VIEW,
    result.BLANK,
    lesson.VIEW,
)
