"""Errors and help in the reader's language.

They are raised in English, which is what Python's callers and their tests see. Where one is shown,
it is matched against a catalogue whose keys have {} for each part that varies.
"""

import re
from collections.abc import Iterable, Mapping

DEEPEST = 6  # messages within messages


class Messages:
    """`own` holds plugins' translations. A message that no key fits stays as it is."""

    def __init__(self, lang: str, own: Iterable[Mapping[str, Mapping[str, str]]] = ()) -> None:
        self.catalogue: dict[str, str] = {}
        if lang == "zh":
            from dnc_gallery.messages.chinese_errors import ERRORS
            from dnc_gallery.messages.chinese_page import PAGE

            self.catalogue = dict(PAGE)
            self._known = {**ERRORS, **PAGE}
        else:
            self._known = {}
        for translations in own:
            self._known |= translations.get(lang, {})
        # The key that says most is tried first.
        keys = (key for key in self._known if "{}" in key)
        self._patterns = sorted(keys, key=lambda key: -len(key.replace("{}", "")))

    def __call__(self, text: str, depth: int = 0) -> str:
        if text in self._known and "{}" not in text:
            return self._known[text]
        if depth > DEEPEST or not self._patterns or re.fullmatch(r"'[^']*'|\"[^\"]*\"", text):
            return text  # the user's own words are in quotation marks
        if flagged := re.fullmatch(r"(?s)(--[\w-]+): (.*)", text):
            return f"{flagged[1]}：{self(flagged[2], depth + 1)}"
        for key in self._patterns:
            fixed = key.split("{}")
            found = all(part in text for part in fixed) and re.fullmatch(
                "(?s)" + "(.*?)".join(map(re.escape, fixed)), text
            )
            if found and text not in found.groups():
                parts = [self(part, depth + 1) for part in found.groups()]
                if re.search("[a-zA-Z]", key) or tuple(parts) != found.groups():
                    return self._known[key].format(*parts)
        return text
