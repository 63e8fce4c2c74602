"""Choose what a lesson keeps when it may have only so many slides."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from dnc_gallery.views.lesson import example, grains
from dnc_gallery.views.lesson.deck import Deck, Topic

STEPS_SHARE = 0.4  # of the slides, until every other topic has had its turn


def whole(topics: Sequence[Topic]) -> list[Topic]:
    """The lesson with no limit. It has the cost in full, and so no summary of it."""
    return [topic for topic in topics if topic.matters or topic.name != "summary"]


def within(deck: Deck, topics: Sequence[Topic], most: int) -> list[Topic]:
    """The topics that are most worth so many slides, in the order of the lesson.

    The problem, the idea and the cost stay even if they need more.
    """
    plan = _Plan(topics, most)
    plan.insist("problem", "split", "summary")
    plan.offer_own("much", first_only=True)
    plan.offer("result")
    if deck.code or deck.code_file:
        plan.offer("listing")
    plan.offer_own("much")
    plan.offer_steps(round(STEPS_SHARE * most))
    plan.offer("listing")
    plan.offer_own("some")
    plan.offer("induction")
    plan.offer("smallest")
    plan.offer("recurrence", "tree", "solving", instead="summary")
    plan.offer_exercise()
    plan.offer_steps(most)
    plan.offer("likeness")
    plan.offer("result")
    plan.offer("order")
    plan.offer_own("little")
    return [plan.kept[topic] for topic in topics if topic in plan.kept]


class _Plan:
    """The topics that are kept so far. One that is offered is kept if there is room for it."""

    def __init__(self, topics: Sequence[Topic], most: int) -> None:
        self._most = most
        self._general = {topic.name: topic for topic in topics if not topic.matters}
        self._own = [topic for topic in topics if topic.matters]
        self.kept: dict[Topic, Topic] = {}  # each with the form in which it is kept

    def _named(self, *names: str) -> list[Topic]:
        return [self._general[name] for name in names if name in self._general]

    def _room(self, without: Sequence[Topic] = ()) -> int:
        staying = (form for topic, form in self.kept.items() if topic not in without)
        return self._most - sum(form.length for form in staying)

    def _keep(self, topics: Sequence[Topic], instead: Sequence[Topic] = ()) -> bool:
        new, room = [topic for topic in topics if topic not in self.kept], self._room(instead)
        # The first test saves making what could not fit.
        if len(new) > room or sum(topic.length for topic in new) > room:
            return False
        for topic in instead if new else ():
            self.kept.pop(topic, None)
        self.kept |= {topic: topic for topic in new}
        return True

    def insist(self, *names: str) -> None:
        needed = [*self._named(*names), *(t for t in self._own if t.matters == "always")]
        self.kept |= {topic: topic for topic in needed}

    def offer(self, *names: str, instead: str = "") -> None:
        self._keep(self._named(*names), self._named(instead))

    def offer_own(self, matters: str, first_only: bool = False) -> None:
        """Offer a plugin's slides in order. A part stops at one that does not fit."""
        stopped = {"exercise"}
        topics = [t for t in self._own if t.matters == matters and t.part not in stopped]
        for topic in topics[:1] if first_only else topics:
            if topic.part not in stopped and not self._keep([topic]):
                stopped.add(topic.part)

    def offer_exercise(self) -> None:
        """A question is never kept without its answer."""
        own = [topic for topic in self._own if topic.part == "exercise"]
        self._keep([*self._named("question", "answer"), *own])

    def offer_steps(self, share: int) -> None:
        """Keep the finest steps that fit in the share, or else the coarsest if those fit at all.

        The last step shows the answer, so the steps take the place of the result.
        """
        for steps in self._named("steps"):
            before, result = self.kept.get(steps), self._named("result")
            if (room := self._room([steps, *result])) < 2:
                return
            found = grains.stops_within(steps.deck.stage, min(share, room), room)
            if len(found) > (before.length if before else 0):
                self.kept = {t: form for t, form in self.kept.items() if t not in result}
                self.kept[steps] = replace(steps, make=partial(example.told, stops=found))
