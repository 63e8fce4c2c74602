"""Messages as a page words them: with the labels of its fields, and never with flags."""

import re
from functools import cached_property

from dnc_gallery.compat.messages import Messages
from dnc_gallery.errors import NotCompiled
from dnc_gallery.host import settings
from dnc_gallery.host.host import Host
from dnc_gallery.host.pages import label
from dnc_gallery.options import flag_of
from dnc_gallery.recorders.tree import ProgramFailed
from dnc_gallery.scene.words import Words
from dnc_gallery.web.subjects import Subject, of_format
from dnc_gallery.web.uploads import without_keys

# Flags that no field stands for. The advice that names one is left out.
NOT_OFFERED = re.compile(r"--(time-limit|python|compiler|function|expect|output|frame)(?![\w-])")
_FLAG = re.compile(r"(?<![\w'\"-])--(no-)?([a-z][a-z-]*)(?: ([a-z]+)\b)?")


class Wording:
    def __init__(self, host: Host, subject: Subject, lang: str) -> None:
        self._host, self._subject = host, subject
        self.say = Words(lang, subject.algorithm.translations)
        self._messages = Messages(lang, [subject.algorithm.translations])

    def label(self, option: str) -> str:
        general = label(self.say, f"inputs.{option}")
        return label(self.say, f"pages.{self._subject.page.name}.inputs.{option}", general)

    def choice(self, option: str, word: str) -> str:
        return label(self.say, f"choices.{option}.{word}", word)

    @cached_property
    def _options(self) -> dict[str, str]:
        """The name of each option that has a field, by its flag."""
        subject = self._subject
        groups = [subject.problem, subject.looks]
        groups += map(subject.of_view, settings.views_of(subject.algorithm))
        groups += map(of_format, self._host.formats().values())
        return {flag_of(name): name for name in settings.merged(groups)}

    def option_named_in(self, error: Exception) -> str | None:
        """The option whose flag begins the error or its conclusion, if one does."""
        flag = re.search(r"(?:^|(?<=, so ))--[\w-]+", str(error))
        return self._options.get(flag[0]) if flag else None

    def __call__(self, message: str | Exception) -> str:
        text = without_keys(self._messages(message))
        if isinstance(message, NotCompiled | ProgramFailed):  # these quote the user's own code
            return text
        first, *others = re.split(r"(?<=[;.] )|(?<=[；。])", text)
        kept = [clause for clause in others if not NOT_OFFERED.search(clause)]
        text = "".join([first, *kept])
        if kept != others:
            text = re.sub("；$", "。", re.sub("; $", ".", text))
        text = re.sub(r"^--[\w-]+(: |：)|; - is standard input| (or|或) --expect", "", text)
        return re.sub(
            "^[a-z](?=[a-z]* [a-z])", lambda m: m[0].upper(), _FLAG.sub(self._named, text)
        )

    def _named(self, found: re.Match[str]) -> str:
        is_off, name, word = found.groups()
        after, option = f" {word}" if word else "", self._options.get(f"--{name}")
        if name == "view" and word:
            return self.say("page.quoted", name=label(self.say, f"tabs.{word}"))
        if name == "format":
            return self.say("page.as-format", format=word or "")
        if option is None:
            return found[0]
        key = "page.turned-off" if is_off else "page.quoted"
        return self.say(key, name=self.label(option)) + after
