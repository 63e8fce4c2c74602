"""Decks are checked against the Office Open XML schemas, by a validator that is not ours."""

import re
import zipfile

import openxml_audit
import pytest

from dnc_gallery import run


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("chessboard", {"size": 4, "view": "lesson", "lang": "zh"}),
        ("roundrobin", {"names": "<a>,b & c", "theme": "dark"}),
        ("hadamard", {"size": 256, "transparent": True}),
    ],
)
def test_a_deck_is_valid_and_lists_its_notes_master(name, options):
    run(name, **options).save("a.pptx")
    assert openxml_audit.validate_pptx("a.pptx").errors == []
    with zipfile.ZipFile("a.pptx") as deck:
        main = deck.read("ppt/presentation.xml").decode()
        links = deck.read("ppt/_rels/presentation.xml.rels").decode()
    link = re.search(r'</p:sldMasterIdLst><p:notesMasterIdLst><p:notesMasterId r:id="(\w+)"', main)
    assert re.search(rf'Id="{link[1]}"[^>]*notesMaster1.xml', links)


def test_the_validator_can_fail():
    run("chessboard", size=2).save("a.pptx")
    with zipfile.ZipFile("a.pptx") as good, zipfile.ZipFile("bad.pptx", "w") as bad:
        for name in good.namelist():
            bad.writestr(name, good.read(name).replace(b'cap="rnd"', b'cap="bent"'))
    assert openxml_audit.validate_pptx("bad.pptx").errors
