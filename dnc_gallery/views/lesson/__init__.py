"""A lecture that can be taught as it is. Its argument is the same for every algorithm."""

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.scene import slides
from dnc_gallery.scene.view import Parts
from dnc_gallery.views.calls import Caption
from dnc_gallery.views.code import CodeFile, Language
from dnc_gallery.views.on_slides import on_slides
from dnc_gallery.words.phrases import phrase


def parts(
    stage: Stage, *, code: Language = None, code_file: CodeFile = None, caption: Caption = True
) -> list[Parts]:
    from dnc_gallery.views.lesson.argument import points  # not worth loading for every run

    return points(stage, code, code_file, caption)


VIEW = on_slides("lesson", phrase("views.help.lesson"), parts, slides.lesson, default_format="pptx")
