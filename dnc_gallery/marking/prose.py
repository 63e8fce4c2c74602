"""Tell an answer from an error message or a sentence that only happens to hold its numbers."""

import re

from dnc_gallery.marking.printout import Line, Printout
from dnc_gallery.reading.vocabulary import vocabulary

# The words that may announce the answer of any algorithm.
_ANNOUNCES = r"answer|result|output|\b(?:ans|res|count|total|value)\b|答案|结果|输出|共有|总数|个数"
# What a number is of, when it belongs to the course or the student and not to the problem.
_OTHER_THING = (
    r"(?i)(?:\b(?:page|line|chapter|question|exercise|homework|lab|version|id|student|group|class"
    r"|age|year|date|code|status)s?(?: number| no)?|学号|页码?|版本|作业|实验|题号?|班级|日期|代码)"
    r" *(?:is|为|是)?(?:[\W\d]|\band\b)*$"
)
_STATES = r"(?i)(?:\b(?:is|are|equals|gives)|[为是得]|等于|得到)[\W\d]*$"
_PERSONAL = r"\bI [a-z]|(?i:\b(?:my|we|our|you|your|please)\b)|[我你您请]"
_PROMPT = r"(?i)enter|input|type|how many|输入"
# Words that say nothing for or against: a console's last prompt, a link between numbers, a unit,
# and what is left when a count of steps has been taken out.
_NEUTRAL = (
    r"(?i)press (?:any|enter).*|请?按(?:任意|回车).*|process (?:exited|returned|finished).*"
    r"|\bin (?:the )?(?:array|list)\b|\b(?:and|to|between|[a-z]|done|end|ok|null|none)\b|[和与到至]"
    r"|\b(?:units?|pairs?)\b|^ *[个对种]\W*$|\b(?:after|in|with|using)\W*$"
)
_ONE_WORD = r"[\W\d]*(?:[A-Za-z_]+|[\u4e00-\u9fff]{1,4})(?:[\W\d]|\band\b)*"
NEARBY = 200  # characters on each side of a number, in which to look for its words


def error_lines(printout: Printout) -> list[Line]:
    """The lines of its error messages, with the indented text under each, as in a traceback."""
    found, is_within = [], False
    for line in printout.filled:
        has_letters = bool(re.search(r"[^\W\d]", line.text))
        goes_on = is_within and line.text[0].isspace()
        is_within = has_letters and (goes_on or bool(vocabulary()["errors"].search(line.text)))
        if is_within:
            found.append(line)
    return found


def is_prose(before: str, after: str, named: str) -> bool:
    """Whether the words before and after some numbers fail to offer them as an answer.

    `named` is a pattern for the words that announce this algorithm's answer. Numbers need no such
    word if they stand alone, follow a prompt or a label, or end a statement such as "it is 4".
    """

    def announces(text: str) -> bool:
        return any(re.search(words, text, re.I) for words in (named, _ANNOUNCES))

    if not (_has_words(before) or _has_words(after)):
        return False
    before = re.sub(r"(?<=[0-9])[-+.,\s0-9]+", "", before)  # one number will do for a long list
    before, after = before[-NEARBY:], after[:NEARBY]
    if re.search(_OTHER_THING, before):
        return True
    label = re.fullmatch(r"(.*)[:=?>](.*)", before)
    is_labelled = label is not None and not _has_words(label[2])
    if _has_words(after):
        return not (announces(after) or (is_labelled and announces(before)))
    is_stated = is_labelled or bool(re.search(_STATES, before))
    if re.search(_PERSONAL, before):
        is_prompted = bool(re.search(_PROMPT, before)) and is_labelled
        return not (is_prompted or (is_stated and announces(before)))
    is_brief = not _has_words(before) or bool(re.fullmatch(_ONE_WORD, before))
    return not (is_stated or is_brief or announces(before))


def _has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]", re.sub(_NEUTRAL, "", text)))
