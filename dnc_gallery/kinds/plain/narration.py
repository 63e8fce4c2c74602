"""What a call or a line did, in words."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from dnc_gallery.kinds.step import Step
from dnc_gallery.parts.values import brief, changed_places, items_of
from dnc_gallery.record.calls import Call, Moment
from dnc_gallery.record.functions import Operation
from dnc_gallery.record.snapshots import Excerpt, is_row, linked, same
from dnc_gallery.record.states import has_changed, whole_value
from dnc_gallery.record.text import shortened, text_of
from dnc_gallery.scene.lettering import printable, text_width
from dnc_gallery.scene.words import Words

LONGEST_HEADLINE = 30  # ems


def printed_lines(output: str) -> list[str]:
    return [f"» {printable(line)}" for line in output.splitlines()]


def result_text(call: Call) -> str:
    """How a call ended, for a table of calls. It is the same in every language."""
    if call.outcome == "raised":
        return f"raised {call.error}"
    if call.outcome == "unfinished":
        return "unfinished"
    return "" if call.returned is None and call.rule.is_compiled else text_of(call.returned)


def outcome_text(say: Words, call: Call, changes: str, returns_nothing: bool) -> str:
    if call.outcome == "raised":
        return f"{say('narration.outcome.raised')} {call.error}"
    if call.outcome == "unfinished":
        return say("narration.outcome.unfinished")
    result = "" if returns_nothing else text_of(call.returned)
    if call.outcome == "yielded":
        return f"{say('narration.outcome.yields')} {result}"
    if call.is_cached:
        return say("common.comma").join(filter(None, [result, say("narration.outcome.cached")]))
    if not changes:
        return result
    return say("common.comma").join(
        filter(None, [result, say("narration.outcome.leaves", changes=changes)])
    )


def call_sentence(say: Words, step: Step, text: str, changes: str, returns_nothing: bool) -> str:
    call = step.stack[-1].call
    fields = {"call": text, "answer": brief(call.returned, 44)}
    if step.kind == "call":
        return say("narration.call.begins", call=text)
    if call.outcome == "raised":
        return say("narration.call.raises", call=text, error=call.error)
    if call.outcome == "unfinished":
        return say("narration.call.unfinished", call=text)
    if call.outcome == "yielded":
        return say("narration.call.yields", **fields)
    if call.is_cached:
        return say("narration.call.cached", **fields)
    if returns_nothing and changes:
        return say("narration.call.ends-with-changes", call=text, changes=shortened(changes, 50))
    if returns_nothing:
        return say("narration.call.ends", call=text)
    if step.kind == "base":
        return say("narration.call.base-case", **fields)
    if step.kind == "solve":
        return say("narration.call.not-opened", **fields)
    return say("narration.call.returns", **fields)


def headline(say: Words, step: Step, text: str, sentence: str) -> str:
    """A step's title: what befalls the call, or the first sentence of what is said of a line."""
    if step.kind == "call":
        return say("narration.titles.call", call=text)
    if step.kind in ("base", "combine", "solve"):
        if step.call.outcome not in ("returned", "yielded"):
            return say("narration.titles.stop", call=text)
        is_opened = step.kind != "solve"
        return say("narration.titles.return" if is_opened else "narration.titles.solve", call=text)
    first = re.split(r"。|\.(?: |$)", sentence)[0]
    is_short = 0 < text_width(first) <= LONGEST_HEADLINE
    return first if is_short else say("narration.titles.line", call=text)


def line_sentence(say: Words, moment: Moment) -> str:
    """What a line wrote to a container or outside its call, printed or compared, if anything."""
    operations = moment.code.operations
    sentences = [
        _write_sentence(say, name, before, after, operations.get((moment.line, name), ()))
        for name, before, after in _writes_at(moment)
    ][:2]
    if printed := " ".join(moment.printed.split()):
        sentences.append(say("narration.line.print", text=shortened(printable(printed), 50)))
    if not sentences and (found := moment.test):
        values = f"{brief(found.left, 16)} {found.sign} {brief(found.right, 16)}"
        if found.holds:
            return say("narration.line.true", test=found.source, values=values)
        return say("narration.line.false", test=found.source, values=values)
    return say.sentences(sentences)


def _writes_at(moment: Moment) -> Iterator[tuple[str, Any, Any]]:
    """Each container that the line changed in place: its name, what it was, and what it is.

    An outside variable that it assigned comes too, with None for what it was.
    """
    for name in moment.after:
        if name in moment.rebound and name in moment.code.assigns:
            if name not in moment.before or has_changed(moment.before, moment.after, name):
                yield name, None, moment.after[name]
        elif name not in moment.rebound and has_changed(moment.before, moment.after, name):
            after = whole_value(moment.after, name)
            if is_row(after) or isinstance(after, dict | set) or linked(after):
                yield name, whole_value(moment.before, name), after


def _write_sentence(
    say: Words, name: str, before: Any, after: Any, operations: Collection[Operation]
) -> str:
    if linked(after):  # the line wrote to a node, perhaps through another variable
        return say("trace.steps.relinked", name=name, value=brief(after, 44))
    if isinstance(before, dict) and isinstance(after, dict):
        keys = [key for key in after if key not in before or not same(before[key], after[key])]
        if len(keys) == 1:
            return _assignment(say, f"{name}[{brief(keys[0], 20)}]", after[keys[0]])
    old, new = items_of(before), items_of(after)
    if old is not None and new is not None and not isinstance(after, Excerpt):
        places = sorted(changed_places(old, new))
        if added := _extra_places(new, old):
            return _addition(say, name, new, added, operations)
        if removed := _extra_places(old, new):
            return _removal(say, name, old, removed, operations)
        if len(old) == len(new) and len(places) == 1:
            (at,) = places
            if isinstance(old[at], list) and isinstance(new[at], list):
                return _write_sentence(say, f"{name}[{at}]", old[at], new[at], operations)
            return _assignment(say, f"{name}[{at}]", new[at])
        if len(old) == len(new) and len(places) == 2 and "exchange" in operations:
            one, other = places
            if same(old[one], new[other]) and same(old[other], new[one]):
                return say("narration.line.swap", one=f"{name}[{one}]", other=f"{name}[{other}]")
    return _assignment(say, name, after)


def _extra_places(longer: list[Any], shorter: list[Any]) -> range:
    """Where one more item may stand in `longer`. Among equal neighbours it could be any of them."""
    if len(longer) != len(shorter) + 1:
        return range(0)
    last = min(changed_places(longer, shorter), default=len(shorter))
    first = max(changed_places(longer[1:], shorter), default=-1) + 1
    return range(first, last + 1)


def _addition(
    say: Words, name: str, new: list[Any], places: range, operations: Collection[Operation]
) -> str:
    value, is_certain = brief(new[places[0]]), len(places) == 1
    if places[-1] == len(new) - 1 and (is_certain or "append" in operations):
        return say("narration.line.append", value=value, name=name)
    return say("narration.line.insert", value=value, name=name)


def _removal(
    say: Words, name: str, old: list[Any], places: range, operations: Collection[Operation]
) -> str:
    value = brief(old[places[0]])
    if places[0] == 0 and "take-first" in operations:
        return say("narration.line.pop-first", value=value, name=name)
    if places[-1] == len(old) - 1 and "take-last" in operations:
        return say("narration.line.pop", value=value, name=name)
    return say("narration.line.remove", value=value, name=name)


def _assignment(say: Words, target: str, value: Any) -> str:
    return say("narration.line.assign", target=target, value=brief(value, 44))
