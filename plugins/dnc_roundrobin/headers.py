"""Tell a list's header, title and totals from its names."""

import re
import unicodedata
from collections import Counter

from dnc_gallery import Row

TITLE_ROWS = 12  # how far down a table's header is sought
LIST_TITLE_ROWS = 3  # the same in a bare list, where a title looks just like a name

_NAMES = re.compile(
    r"((full|team|player|club|entrant|participant|student)s? ?)?names?"
    r"|(team|player|club|entrant|participant|competitor)s?"
    r"|(选手|学生|队员|球队|队伍|参赛者?)?(姓名|名字|名称)|队名|(参赛)?(选手|队伍|球队)|参赛[者队]|隊名|選手"
)
# These head a column of entrants when no column has a header from above. A team could be called
# by one of them, so they count only at the top of a list.
_GROUPS = re.compile(
    r"(student|pupil|member|athlete|school|college|group|house|department|side|squad|nation"
    r"|organi[sz]ation|institution|contestant|surname|nickname|username|pair)s?( ?names?)?"
    r"|class(es)?( ?name)?|(countr|compan|universit|entr|facult)(y|ies)|people|person|roster"
    r"|(参赛|參賽)?(班级|班級|学校|學校|学院|學院|院系|单位|單位|部门|部門|小组|小組|组别|組別|社团|国家|學生|学生"
    r"|队员|隊員|成员|成員|人员|运动员|隊伍|球隊|战队|代表队|俱乐部|队伍|选手|專業|专业)(名称|名稱|名单|名單|名)?"
    r"|(参赛|參賽|报名|報名|比赛|比賽)?名[单單]|名稱|昵称"
    r"|(チーム|クラス|選手)名?|名前|氏名|参加者|팀명?|이름|성명|선수|학교"
    r"|команд[аы]|имя|фамилия|фио|участники?|игроки?|название|школа|класс|ім'я|назва"
    r"|drużyn[ay]|zespół|nazwa|nazwisko|imię|zawodnik|tým|jméno|název|družstvo|csapat|név"
    r"|mannschaft(en)?|verein|spieler|teilnehmer|schule|klasse|[ée]quipes?|joueurs?|noms?|école"
    r"|equipos?|jugador(es)?|nombres?|nome|squadr[ae]|giocatore|equipa|naam|namn|navn|nimi"
    r"|takım|isim|ομάδα|όνομα"
)
# These head a column that numbers the rows.
_SERIALS = re.compile(
    r"no|nr|n[°º]|num(ber|[ée]ro|mer)?|id|index|seed|seat|pos(ition)?|rank|lp|[序编編学學][号號]|番号|번호"
)
_GIVEN_NAME = re.compile(r"(first|given)( ?name)?|forename|名|vorname|prénom|imię|имя")
_FAMILY_NAME = re.compile(r"(last|family)( ?name)?|surname|姓氏?|nachname|nom|nazwisko|фамилия")
_TOTAL = r"(?:(?:grand |sub)?totals?|sum|count|average|mean|[合总總共小]\s*[计計]|总人?数|人数|平均分?|共|итого|всего|razem|summe|gesamt)"  # noqa: E501
_UNITS = r"(?:teams?|players?|entrants?|entries|students?|rows?|names?|schools?|class(?:es)?|[人名个個支队隊]\w*)"  # noqa: E501
_STATISTIC = (
    r"(\w+ )?(average|mean|median|maximum|minimum|highest|lowest)|std ?dev|最[高低]分|中位数"
)
_STAMP = r"(printed|generated|exported|updated) (on|at|by)\b|(打印|导出|制表|填表)(时间|日期|人)"
_MAXIMA = re.compile(r"points possible|(max|maximum|total) (points|marks|score)|out of|满分|滿分")


def are_numbers(rows: list[Row], index: int) -> bool:
    return all(re.fullmatch(r"[0-9]+([.,][0-9]*)?", row.cell(index)) for row in rows)


def _key(heading: str) -> str:
    plain = unicodedata.normalize("NFKC", heading).casefold()
    plain = " ".join(re.sub(r"\(.*\)|[-_:*#.]", " ", plain).split())
    return plain.replace(" ", "") if re.search("[一-鿿]", plain) else plain


def _where(row: Row, pattern: re.Pattern[str]) -> list[int]:
    return [at for at, cell in enumerate(row.cells) if pattern.fullmatch(_key(cell))]


def headed(row: Row, heading: str) -> list[int]:
    """The columns that have this heading."""
    return [at for at in row.places if _key(row.cells[at]) == _key(heading)]


def name_columns(row: Row) -> list[int]:
    """The columns that this row would offer for the names, were it the header."""
    loosely = (
        re.compile(r"(\w+ ){1,2}name|\w{1,3}姓名") if len(row.filled) > 1 else _NAMES
    )  # "Your name"
    return sorted({*_where(row, _NAMES), *_where(row, loosely)})


def group_columns(row: Row) -> list[int]:
    return _where(row, _GROUPS)


def serial_columns(row: Row) -> list[int]:
    return _where(row, _SERIALS) or [at for at, cell in enumerate(row.cells) if cell == "#"]


def is_known(row: Row) -> bool:
    """Whether any of its cells is a word that heads columns."""
    return any(
        find(row) for find in (name_columns, group_columns, halves_of_a_name, serial_columns)
    )


def halves_of_a_name(row: Row) -> list[int]:
    """The columns of a given name and a family name, in the table's order, if it has both."""
    given, family = _where(row, _GIVEN_NAME), _where(row, _FAMILY_NAME)
    return sorted(given + family) if len(given) == len(family) == 1 else []


def find_header(rows: list[Row], headings: list[str]) -> int | None:
    """Which row is the header, if any.

    A title has fewer cells than the table, or comes before another header.
    """
    if not rows:
        return None
    usual = Counter(len(row.filled) for row in reversed(rows)).most_common(1)[0][0]

    def is_header(row: Row) -> bool:
        return bool(headed(row, headings[0]) if headings else name_columns(row))

    found = [at for at, row in enumerate(rows[:TITLE_ROWS]) if is_header(row)]
    if wide := [at for at in found if len(rows[at].filled) > 1]:
        # Lines such as "Team,Owls" over a blank line describe the list, and do not head it.
        after_gap = [at for at in wide[1:] if rows[at].line > rows[at - 1].line + 1]
        top = after_gap[0] if after_gap else wide[0]
        # First and Last may stand under a cell that says Name across both.
        has_subheading = any(map(halves_of_a_name, rows[top + 1 : top + 2]))
        return top + 1 if has_subheading else top
    if usual == 1 and (near := [at for at in found if at <= LIST_TITLE_ROWS]):
        return near[0] + (near[1:2] == [near[0] + 1] and _key(rows[near[0]].cells[0]).endswith("s"))
    if found and found[0] == 0 and len(rows[0].cells) == 1 and not headings:
        return 0
    start = next(at for at, row in enumerate(rows) if len(row.filled) >= usual)
    if usual == 1 and len(rows) > 2 and rows[1].line > rows[0].line + 1 and group_columns(rows[1]):
        return 1  # under a title and a blank line
    first, *rest = rows[start:]
    is_worded = not any(are_numbers([first], at) for at in range(len(first.cells)))
    if rest and is_worded and (group_columns(first) or halves_of_a_name(first)):
        return start
    # An unknown header still shows, as a word over a column that counts the rows.
    worded = (at for at in first.places if not are_numbers([first], at))
    counts = [str(number) for number in range(1, len(rest) + 1)]
    numbered = any([row.cell(at) for row in rest] == counts for at in worded)
    return start if usual > 1 and rest and numbered else None


def is_footer(row: Row, above: int) -> bool:
    """Whether a row is a total, a statistic or a date stamp.

    A team may be called Total or Total 90, so a total needs a count or a colon to show it.
    """
    cells = [unicodedata.normalize("NFKC", cell).casefold() for cell in row.filled]
    if re.fullmatch(_STATISTIC, cells[0]) and len(cells) > 1:
        return all(re.fullmatch(r"[-0-9.,% ]+", cell) for cell in cells[1:])
    if re.match(_STAMP, cells[0]):
        return True
    if re.fullmatch(rf"{_TOTAL} ?:?", cells[0]):
        return len(cells) > 1 or not cells[0].isascii()
    if re.fullmatch(rf"{_TOTAL}( \w+)* ?: ?[0-9]+.*|{_TOTAL} ?[0-9]+ ?{_UNITS}\W?", cells[0]):
        return True
    counted = re.fullmatch(
        rf"{_TOTAL} ?([0-9]{{1,5}})|\(?([0-9]{{1,5}}) ?{_UNITS}( in all| total)?\)?", cells[0]
    )
    return counted is not None and 0 <= above - int(counted[1] or counted[2]) <= 1


def is_gradebook_note(row: Row) -> bool:
    """Whether it is the row of greatest marks that a gradebook has under its header."""
    return bool(_where(row, _MAXIMA)) and len(row.filled) > 1
