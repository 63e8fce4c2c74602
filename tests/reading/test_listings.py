"""One reader parts source lines from their tags, in every language."""

import pytest

from dnc_gallery.reading.listings import chosen_lines, tagged_line


@pytest.mark.parametrize(
    ("language", "line", "text", "tags"),
    [
        ("py", "    m = n // 2  #: halve\n", "    m = n // 2", ["halve"]),
        ("py", "    m = n // 2  # down  #: halve", "    m = n // 2  # down", ["halve"]),
        ("py", "size = 8  #: The side of a board", "size = 8  #: The side of a board", []),
        (
            "cpp",
            "  int m = n / 2; //: halve | split.odd",
            "  int m = n / 2;",
            ["halve", "split.odd"],
        ),
        ("cpp", "#include <vector>  ", "#include <vector>", []),
        ("java", "  int m = n / 2; // down //: halve", "  int m = n / 2; // down", ["halve"]),
    ],
)
def test_a_line_is_parted_from_its_tags(language, line, text, tags):
    read = tagged_line(line, language)
    assert (read.text, list(read.tags)) == (text, tags)


JAVA = """class Search {
  //: show
  //: if way=fast
  int find() { return 1; } //: call
  //: end
  //: if way=slow
  //: hide
  int find() { return 2; }
  //: end

  //: hide
}"""


def test_tags_that_stand_alone_choose_the_lines():
    lines = (tagged_line(line, "java") for line in JAVA.splitlines())
    assert [(line.text, line.is_shown) for line in chosen_lines(lines, {"way": "fast"})] == [
        ("class Search {", False),
        ("  int find() { return 1; }", True),
        ("", True),
        ("}", False),
    ]
