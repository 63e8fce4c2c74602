"""A lecture that can be taught as it is. Its argument is the same for every algorithm."""

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.scene.view import Frame, View
from dnc_gallery.views.calls import Caption
from dnc_gallery.views.code import CodeFile, Language
from dnc_gallery.words.phrases import phrase


def figure(
    stage: Stage, *, code: Language = None, code_file: CodeFile = None, caption: Caption = True
) -> list[Frame]:
    from dnc_gallery.views.lesson.argument import slides  # not worth loading for every run

    return slides(stage, code, code_file, caption)


VIEW = View(
    "lesson",
    phrase("views.help.lesson"),
    figure,
    teaches_recursion=True,
    default_format="pptx",
)
