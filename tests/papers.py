"""Read a Word file back, and make a school's template, with none of dnc's code."""

import zipfile
from xml.etree import ElementTree

import openxml_audit

SPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "v": "urn:schemas-microsoft-com:vml",
}
W = f"{{{SPACES['w']}}}"


def part(name, inner="document"):
    with zipfile.ZipFile(name) as file:
        return ElementTree.fromstring(file.read(f"word/{inner}.xml"))


def every(root, path):
    return root.findall(f".//{path}", SPACES)


def text(root):
    return "".join(one.text or "" for one in root.iter() if one.tag.endswith("}t"))


def margins(name, kind):
    with zipfile.ZipFile(name) as file:
        names = sorted(one for one in file.namelist() if one.startswith(f"word/{kind}"))
        return [file.read(one).decode() for one in names]


def tables(root):
    return [
        [
            [text(cell) for cell in row.findall("w:tc", SPACES)]
            for row in one.findall("w:tr", SPACES)
        ]
        for one in every(root, "w:tbl")
    ]


def styled(root, style):
    return [
        one
        for one in every(root, "w:p")
        if one.find(f"*/w:pStyle[@{W}val='{style}']", SPACES) is not None
    ]


def faults(name):
    """Against the schemas. Word itself asks for neither a theme nor a table of fonts."""
    errors = map(str, openxml_audit.OpenXmlValidator().validate(name).errors)
    return [one for one in errors if "required relationship" not in one]


def paragraph(*pieces, look=""):
    runs = "".join(f'<w:r><w:t xml:space="preserve">{piece}</w:t></w:r>' for piece in pieces)
    return f"<w:p><w:pPr>{look}</w:pPr>{runs}</w:p>"


def table(*rows, width=2400, look=""):
    sides = "".join(
        f'<w:{side} w:val="single" w:sz="4"/>'
        for side in ("top", "left", "bottom", "right", "insideH", "insideV")
    )
    own = f'<w:tcPr><w:tcW w:w="{width}" w:type="dxa"/></w:tcPr>'
    cells = ("".join(f"<w:tc>{own}{cell}</w:tc>" for cell in row) for row in rows)
    grid = f'<w:gridCol w:w="{width}"/>' * len(rows[0])
    body = "".join(f"<w:tr><w:trPr>{look}</w:trPr>{row}</w:tr>" for row in cells)
    return (
        f"<w:tbl><w:tblPr><w:tblBorders>{sides}</w:tblBorders></w:tblPr>"
        f"<w:tblGrid>{grid}</w:tblGrid>{body}</w:tbl>"
    )


QUESTIONS = paragraph("{{", "ques", "tions}", "}")
A4 = '<w:pgSz w:w="11906" w:h="16838"/>', ""
A3 = '<w:pgSz w:w="23811" w:h="16838" w:orient="landscape"/>', '<w:cols w:num="2" w:space="800"/>'
SEALING_LINE = (
    '<w:p><w:r><w:pict><v:rect id="seal" stroked="f" style="position:absolute;margin-left:-70pt;'
    'margin-top:40pt;width:40pt;height:640pt"><v:textbox style="layout-flow:vertical;'
    'mso-layout-flow-alt:bottom-to-top"><w:txbxContent>'
    + paragraph("班级________ 姓名________ ……密……封……线…… {{variant}} 卷")
    + "</w:txbxContent></v:textbox></v:rect></w:pict></w:r></w:p>"
)
_PAGES = "".join(
    f'<w:r><w:t>{word}</w:t></w:r><w:fldSimple w:instr="{field}">'
    "<w:r><w:t>1</w:t></w:r></w:fldSimple>"
    for word, field in (("教务处制 第", "PAGE"), ("页 共", "NUMPAGES"))
)
# As Chinese Word and WPS write them. One id is also that of a style of dnc's.
_STYLES = (
    '<w:style w:type="paragraph" w:default="1" w:styleId="a"><w:name w:val="Normal"/><w:pPr>'
    '<w:spacing w:line="400" w:lineRule="exact"/><w:ind w:firstLineChars="200" w:firstLine="480"/>'
    '</w:pPr><w:rPr><w:rFonts w:eastAsia="KaiTi"/><w:sz w:val="24"/></w:rPr></w:style>'
    '<w:style w:type="paragraph" w:styleId="1"><w:name w:val="heading 1"/><w:basedOn w:val="a"/>'
    '<w:rPr><w:b/><w:sz w:val="28"/></w:rPr></w:style>'
    '<w:style w:type="character" w:styleId="Title"><w:name w:val="书名"/></w:style>'
)


def school(name, body, page=A4, header="<w:p/>"):
    """A template with no numbering, settings or properties. A .dotx declares itself as one."""
    section = (
        '<w:sectPr><w:headerReference w:type="default" r:id="header"/>'
        f'<w:footerReference w:type="default" r:id="footer"/>{page[0]}<w:pgMar w:top="1134" '
        'w:right="1134" w:bottom="1134" w:left="1800" w:header="567" w:footer="567" w:gutter="0"/>'
        f'{page[1]}<w:docGrid w:type="lines" w:linePitch="312"/></w:sectPr>'
    )
    parts = {
        "document": ("document", f"<w:body>{body}{section}</w:body>"),
        "styles": ("styles", _STYLES),
        "header": ("hdr", header),
        "footer": ("ftr", f"<w:p>{_PAGES}</w:p>"),
    }
    spaces = " ".join(f'xmlns:{prefix}="{space}"' for prefix, space in SPACES.items())
    package = "http://schemas.openxmlformats.org/package/2006"
    kinds = {"document": "template.main" if name.endswith(".dotx") else "document.main"}

    def links(targets):
        each = (
            f'<Relationship Id="{kind}" Type="{SPACES["r"]}/{kind}" Target="{target}.xml"/>'
            for kind, target in targets.items()
        )
        return f'<Relationships xmlns="{package}/relationships">{"".join(each)}</Relationships>'

    types = "".join(
        f'<Override PartName="/word/{one}.xml" ContentType="application/vnd.openxmlformats-'
        f'officedocument.wordprocessingml.{kinds.get(one, one)}+xml"/>'
        for one in parts
    )
    types += (
        '<Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    )
    with zipfile.ZipFile(name, "w") as file:
        file.writestr(
            "[Content_Types].xml", f'<Types xmlns="{package}/content-types">{types}</Types>'
        )
        file.writestr("_rels/.rels", links({"officeDocument": "word/document"}))
        file.writestr("word/_rels/document.xml.rels", links({n: n for n in list(parts)[1:]}))
        for one, (root, content) in parts.items():
            file.writestr(f"word/{one}.xml", f"<w:{root} {spaces}>{content}</w:{root}>")
