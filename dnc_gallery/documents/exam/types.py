"""The types of question. An entry without type= has the first that takes its name."""

from dnc_gallery.documents.exam import blanks, choice, design, trace
from dnc_gallery.documents.exam.request import QuestionType

TYPES = {
    "trace": QuestionType(trace.questions, 10, ["case"], ["recurrence"]),
    "choice": QuestionType(choice.questions, 3, ["about", "case"], ["recurrence"]),
    "blanks": QuestionType(blanks.questions, 10),
    "design": QuestionType(design.questions, 15, ["problem"], names=["design"]),
}
