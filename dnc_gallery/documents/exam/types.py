"""The types of question. An entry without type= has the first that takes its name."""

from dnc_gallery.documents.exam import blanks, design, variants
from dnc_gallery.documents.exam.request import QuestionType

TYPES = {
    "trace": QuestionType(variants.trace, 10, names=["recurrence"]),
    "blanks": QuestionType(blanks.questions, 10),
    "design": QuestionType(design.questions, 15, ["problem"], names=["design"]),
}
