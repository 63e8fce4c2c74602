"""A solved recurrence and its tree, for a plugin's own slides."""

from dnc_gallery.notation import plain, with_small_digits
from dnc_gallery.scene.picture import Picture, fit
from dnc_gallery.scene.words import Words


class RecurrenceTree:
    """What `dnc solve` finds for a recurrence. Its formulas may hold ^{…} and _{…}."""

    def __init__(self, say: Words, recurrence: str) -> None:
        from dnc_gallery.analysis.analysis import analyse  # not worth loading for every run

        self._say, self._found = say, analyse(recurrence)
        answer, n = self._found.answer, self._found.equation.variable
        self.conclusion = self._found.conclusion  # such as T(n) = Θ(n log n)
        self.growth = with_small_digits(f"{self._found.form.bound}({answer.growth.formula(n)})")
        self.leaves = with_small_digits(answer.leaves.formula(n))
        self.plain_growth = plain(self.growth)

    def figure(self, width: float, height: float) -> Picture:
        from dnc_gallery.views.recurrence_tree import calls_picture

        return fit(calls_picture(self._say, self._found, width), width, height)
