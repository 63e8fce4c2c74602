"""What is said of a Repeatable run: its size, its outcome, and what the textbook counts."""

from __future__ import annotations

from typing import Annotated, Any

from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.kinds.summary import LONGEST_ANSWER
from dnc_gallery.parts.cells import item_text
from dnc_gallery.record.snapshots import snapshot
from dnc_gallery.record.text import text_of
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase

CountAlways = Annotated[bool, phrase("views.option.count")]


class Counting(Drawing):
    """A Drawing that counts comparisons. For anything else, set `counts` and give it words."""

    counts = "comparisons"  # the heading in a table, and the key in JSON

    def __init__(self, solved: Solved, say: Words, *, count: CountAlways = False) -> None:
        super().__init__(solved, say)
        self.size = solved.repeatable.size if solved.repeatable else 0
        self._counts_always = count

    @property
    def total(self) -> int | None:
        return self.solved.counted(self._counts_always)

    def amount(self, n: int) -> str:
        return self._own_words("count.amount", n=n) or self.say("figures.count.comparisons", n=n)

    def terms(self) -> dict[str, Any]:
        """The fields of the lesson's sentences, with `n` for the size of the problem."""
        terms = {"n": self.size, **super().terms()}
        if isinstance(self.solved.answer, int | float | str):
            terms["answer"] = item_text(self.solved.answer)
        return terms

    def outcome(self) -> str:
        """The answer, in a few words."""
        if worded := self._worded_outcome():
            return worded
        answer = text_of(snapshot(self.solved.answer), LONGEST_ANSWER)
        usual = self.say("figures.summary.answer", answer=answer)
        return usual[0].upper() + usual[1:]

    def subject(self) -> str:
        n = self.size
        return self._own_words("subject", n=n) or self.say("figures.count.items", n=n)

    def summary(self) -> str:
        if self.total is None:
            tally = self.say("figures.count.only-on-request")
        else:
            tally = self.amount(self.total)
        return self.say("common.semicolon").join([self.outcome(), tally])

    def facts(self) -> dict[str, Any]:
        return {"size": self.size, self.counts: self.total}

    def work_unit(self) -> tuple[str, int]:
        return self._own_words("count.name") or self.say(self.counts), 1
