"""The general views, in the order that the help lists them. Read each through `loaded`."""

from dnc_gallery.loading import on_first_use

with on_first_use(globals()):
    from dnc_gallery.views.code import VIEW as CODE
    from dnc_gallery.views.lesson import VIEW as LESSON
    from dnc_gallery.views.levels import VIEW as LEVELS
    from dnc_gallery.views.result import BLANK, RESULT
    from dnc_gallery.views.rule import VIEW as RULE
    from dnc_gallery.views.steps import VIEW as STEPS
    from dnc_gallery.views.tree import VIEW as TREE

GENERAL_BY_NAME = {
    "result": RESULT,
    "rule": RULE,
    "levels": LEVELS,
    "steps": STEPS,
    "tree": TREE,
    "code": CODE,
    "blank": BLANK,
    "lesson": LESSON,
}
