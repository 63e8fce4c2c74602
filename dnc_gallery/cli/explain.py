"""dnc explain NAME: the rule, its recurrence, and its counts by depth."""

import json
from functools import partial
from typing import Annotated, Any, Literal

from dnc_gallery.cli import console
from dnc_gallery.cli.commands import AlgorithmGroup, command
from dnc_gallery.documents.explain import Explanation
from dnc_gallery.formats.json import dumps
from dnc_gallery.host import settings
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.host import Host
from dnc_gallery.host.result import Result
from dnc_gallery.options import parameters_of, read_options
from dnc_gallery.output.streams import write_standard_output


def _options(*, format: Annotated[Literal["text", "json"], "The form."] = "text") -> None: ...


class _Explain(AlgorithmGroup):
    def build(self, host: Host, name: str) -> Any:
        algorithm = host.algorithm(name)
        groups = {
            "Problem": settings.problem_parameters(algorithm),
            "Output": {**parameters_of(_options), **settings.SOLVING},
        }
        return command(name, partial(_explain, host, algorithm), algorithm.description, groups)


def _integer(digits: str) -> int | str:
    """An integer for JSON. One of thousands of digits stays text, since Python refuses it."""
    return int(digits) if len(digits) < 4000 else digits


def _explain(host: Host, algorithm: Algorithm, given: dict[str, Any]) -> None:
    as_json = read_options(parameters_of(_options), given)["format"] == "json"
    with (
        console.progress_bar(),
        Result(host, algorithm, given, for_calls=True).showing({}) as showing,
    ):
        explanation = Explanation(showing)
        if as_json:
            record = json.loads(dumps(explanation.record()), parse_int=_integer)
            text = json.dumps(record, ensure_ascii=False, indent=2)
        else:
            text = "\n".join(line.rstrip() for line in explanation.lines())
    write_standard_output(lambda stream: stream.write(f"{text}\n".encode()), not as_json)


def build(host: Host) -> Any:
    return _Explain(
        "explain",
        "Show a rule, its recurrence and its counted cost.",
        ["dnc explain NAME", "dnc explain NAME --lang zh", "dnc explain NAME --format json"],
    )
