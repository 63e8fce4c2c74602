"""The files of a lab: as a folder for people, and as a package for each kind of online judge."""

import base64
import io
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from dnc_gallery.labs.handout import markup
from dnc_gallery.labs.handout.programs import checker_of, solution_of
from dnc_gallery.labs.handout.statement import FIGURE, MEGABYTES, Statement
from dnc_gallery.labs.lab import Lab, Pair

Files = dict[str, bytes]  # by their paths within a folder


def distinct_pairs(lab: Lab) -> Iterator[tuple[str, Pair]]:
    """Each pair once, with the first group that has it."""
    seen = set()
    for group, pairs in lab.pairs.items():
        for pair in pairs:
            if pair.input not in seen:
                seen.add(pair.input)
                yield group, pair


def encoded(texts: dict[str, str | None]) -> Files:
    return {name: text.encode() for name, text in texts.items() if text is not None}


def _numbered(lab: Lab) -> Files:
    texts: dict[str, str | None] = {}
    for number, (_, pair) in enumerate(distinct_pairs(lab), 1):
        texts |= {f"{number}.in": pair.input, f"{number}.out": pair.answer}
    return encoded(texts)


def folder(lab: Lab, statement: Statement) -> Files:
    groups = (f"{number},{group}\n" for number, (group, _) in enumerate(distinct_pairs(lab), 1))
    texts = {
        "statement.md": markup.markdown(statement.title, statement.whole),
        "solution.cpp": solution_of(lab),
        "checker.cpp": checker_of(lab, "testlib"),
        "groups.csv": "".join(["test,group\n", *groups]),
    }
    pages = {name: statement.written(name, lab.say) for name in ("statement.pdf", "statement.docx")}
    data = {f"data/{name}": content for name, content in _numbered(lab).items()}
    return encoded(texts) | pages | {FIGURE: statement.png} | data


def plain_zip(lab: Lab, statement: Statement) -> bytes:
    files = _numbered(lab) | encoded({"checker.cpp": checker_of(lab, "testlib")})
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # which has a fixed date
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # a file that all may read
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def fps(lab: Lab, statement: Statement) -> bytes:
    """Version 1.2 of the format, which is the newest that its own Python parser takes."""
    root = Element("fps", version="1.2")
    item = SubElement(root, "item")

    def add(tag: str, text: str | None, parent: Element = item, **attributes: str) -> None:
        if text is not None:
            SubElement(parent, tag, attributes).text = text

    add("title", statement.title)
    add("time_limit", str(lab.task.seconds), unit="s")
    add("memory_limit", str(MEGABYTES), unit="mb")
    # Importers put a picture's new address only into the description, the input and the output.
    *worked, figure = statement.worked.blocks
    image = SubElement(item, "img")
    add("src", FIGURE, image)
    add("base64", base64.b64encode(statement.png).decode(), image)
    add("description", markup.html([*statement.task.blocks, figure]))
    add("input", markup.html(statement.input.blocks))
    add("output", markup.html(statement.output.blocks))
    add("sample_input", lab.sample.input)
    add("sample_output", lab.sample.answer)
    for _, pair in distinct_pairs(lab):
        add("test_input", pair.input)
        add("test_output", pair.answer)
    add("hint", markup.html(worked))
    add("solution", solution_of(lab), language="C++")
    add("spj", checker_of(lab, "hustoj"), language="C++")
    indent(root)
    text: bytes = tostring(root, "UTF-8", xml_declaration=True)
    return text + b"\n"
