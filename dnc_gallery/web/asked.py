"""A request from the page, as options that are safe to run, and as the command that it equals."""

import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dnc_gallery.errors import BadInput, unknown
from dnc_gallery.host import settings
from dnc_gallery.host.host import Host
from dnc_gallery.host.recurrences import SOLVE
from dnc_gallery.options import Parameter, flag_of, shell_word
from dnc_gallery.web import forms
from dnc_gallery.web.uploads import KEY, is_upload
from dnc_gallery.words.phrases import phrase


class Asked:
    """One request, which holds the page's whole state as text. Idle options are left out."""

    def __init__(self, host: Host, request: Mapping[str, Any], format: str | None = None) -> None:
        name, self.typed = str(request.get("algorithm")), dict(request.get("options") or {})
        self.algorithm = SOLVE if name == forms.RECURRENCE else host.algorithm(name)
        self._plugins = [path for path in host.plugin_paths if self._is_from(host, path)]
        views, view = settings.views_of(self.algorithm), str(self.typed.get("view") or "result")
        if view not in views:
            raise unknown(phrase("nouns.view"), view, views)
        groups = [settings.problem_parameters(self.algorithm), forms.looks(self.algorithm)]
        groups += [forms.of_view(self.algorithm, view)]
        groups += [forms.of_format(host.format(format))] if format else []
        self.parameters = settings.merged(groups)
        self.options = {
            name: _value(parameter, str(self.typed[name]))
            for name, parameter in self.parameters.items()
            if str(self.typed.get(name, "")).strip()
        }
        if view == "steps" and "code" not in groups[0] and "code" in groups[2]:
            self.options.setdefault("code", "python")  # so that a grid has its code beside it too
        self.options |= {"view": view, "lang": request.get("lang")}

    def _is_from(self, host: Host, path: Path) -> bool:
        return self.algorithm in host.files[host.plugin_paths.index(path)].offer.algorithms

    def command(self, more: Mapping[str, Any], output: str) -> str:
        options = {name: v for name, v in {**self.options, **more}.items() if v != ""}
        if options["view"] == "result":
            del options["view"]
        words = [word for path in self._plugins for word in ("--plugin", str(path))]
        if self.algorithm is SOLVE:
            words += ["solve", options.pop("recurrence", "")]
        else:
            words += ["run", self.algorithm.name]
        for name, value in options.items():
            parameter = self.parameters.get(name)
            if not isinstance(value, bool):
                for text in map(str, value if isinstance(value, list) else [value]):
                    is_file = parameter and parameter.is_file
                    words += [flag_of(name), KEY.sub("", text) if is_file else _one_line(text)]
            elif not parameter or value != parameter.default:
                words.append(flag_of(name if value else f"no_{name}"))
        return " ".join(map(_quoted, ["dnc", *words, "-o", output]))


def _value(parameter: Parameter, text: str) -> Any:
    if parameter.is_file:
        if not is_upload(text):
            raise _refused(parameter, phrase("server.no-paths"))
        if not Path(text).is_file():
            raise _refused(parameter, phrase("server.lost-upload"))
        return text
    if parameter.is_switch:
        return {"true": True, "false": False}.get(text, text)
    if parameter is forms.looks(SOLVE)["theme"]:
        return parameter.read(text)
    if '"' in parameter.help:  # its example is quoted for a shell, and may be copied so
        text = re.sub(r'(?m)^\s*"([^"\n]*)"\s*$', r"\1", text)
    return [line for line in text.splitlines() if line.strip()] if parameter.repeats else text


def _refused(parameter: Parameter, reason: str) -> BadInput:
    return BadInput(phrase("options.in-option", flag=parameter.flag, error=reason))


def _one_line(text: str) -> str:
    return ", ".join(line.strip(" ,") for line in text.splitlines() if line.strip())


def _quoted(word: str) -> str:
    """A word quoted for a shell: the system's usual one, where no quoting suits them all."""
    if not set(word) & set('"$`!\\') or (sys.platform == "win32" and not set(word) & set('"$`')):
        return shell_word(word)
    if sys.platform == "win32":  # PowerShell
        return "'{}'".format(word.replace("'", "''"))
    return "'{}'".format(word.replace("'", "'\\''"))


class PathGuard:
    """Keeps a plugin from opening a path that was typed on the page as plain text."""

    def __init__(self) -> None:
        self._texts: Sequence[str] = ()
        sys.addaudithook(self._check)

    @contextmanager
    def against(self, asked: Asked) -> Iterator[None]:
        texts = (str(asked.typed.get(n, "")) for n, p in asked.parameters.items() if not p.is_file)
        lines = (line.strip() for text in texts for line in text.splitlines()[:100])
        self._texts = [line for line in lines if line and "\0" not in line and len(line) < 4096]
        try:
            yield
        finally:
            self._texts = ()

    def _check(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("open", "os.listdir", "os.scandir") and self._texts:
            if not isinstance(arguments[0], str | bytes | os.PathLike):
                return
            path = Path(os.fsdecode(arguments[0]))
            for text in self._texts:
                named = Path(os.path.expanduser(text))  # noqa: PTH111
                if path in (named, named.absolute()) or (".." in text and str(named) in str(path)):
                    raise BadInput(phrase("server.no-paths"))
