"""What the server and a worker say to each other: a line of JSON, and then a file's bytes."""

import json
from typing import IO, Any, NamedTuple

RECURRENCE, TRACING = "~solve", "~trace"  # which no algorithm can be named


class Message(NamedTuple):
    fields: dict[str, Any]
    data: bytes = b""


def send(pipe: IO[bytes], message: Message) -> None:
    pipe.write(json.dumps([message.fields, len(message.data)]).encode() + b"\n")
    pipe.write(message.data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Message:
    if not (line := pipe.readline()).endswith(b"\n"):
        raise EOFError
    fields, size = json.loads(line)
    if len(data := pipe.read(size)) < size:
        raise EOFError
    return Message(fields, data)
