"""Rank the encodings from before Unicode by how much like names and words each makes a file.

General detectors need a paragraph, and a list of teams may have ten characters. So each reading
gets a cost, roughly in bits: common letters are cheap, and rare characters, symbols inside words
and mixed alphabets are dear. charset-normalizer's opinion is weighed in.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

SAMPLE_BYTES = 4096
LETTER, COMMON, USUAL, RARE, ODD = 4.5, 8, 12, 17, 24
DETECTOR_WEIGHT = 4

# Frequent in names of people, places and teams, and in the headers of lists.
_COMMON_HAN = set(
    "一二三四五六七八九十甲乙丙丁班级級队隊组組校院系部学學大中小姓名称稱号號选選手员員生"
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林高罗羅郑鄭梁谢謝宋唐许許"
    "明华華文国國志伟偉芳美英建军軍东東西南北京海山田川木本藤井村野佐玥喆璐萱鑫婷"
)
_COMMON_HANGUL = set(
    "김이박최정강조윤장임한오서신권황안송전홍유고문양손배백허남민수영지현준우진희성철호"
    "은연주원재미경상동대학교팀반름선울부산인천구광가나다라무소리스자아기하도"
)
# The letters beyond ASCII that each language has. One word is in one language.
_ALPHABETS = {
    "cp1252": ["àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áâãàçéêíóôõú", "àèéìòùóíïç",
               "åäöæøé", "áðéíóúýþæö", "šžäöõü"],
    "cp1250": ["ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ"],
    "cp1254": ["çğıİöşüâ"],
    "cp1257": ["ąčęėįšųūž", "āčēģīķļņšūž"],
}  # fmt: skip
# These are often Turkish letters, misread.
_TURKISH_LOOKALIKES = {"ð": 6, "þ": 6, "ý": 4, "ţ": 2}
# For each other alphabet: its vowels, and its less frequent letters.
_CYRILLIC = "CYRILLIC", "аеёиоуыэюяіїє", "ъэщфцюжхйёїєґўђјљњћџѓќѕ"
_SCRIPTS = {
    "cp1251": _CYRILLIC,
    "koi8-r": _CYRILLIC,
    "cp866": _CYRILLIC,
    "cp1253": ("GREEK", "αεηιουωάέήίόύώ", "ξψζϊϋΐΰ"),
    "cp1255": ("HEBREW", "", "ךםןףץזטצ"),
    "cp1256": ("ARABIC", "", "ءآؤئثذضظغ"),
}
# For each East Asian encoding: the codes of its everyday characters, and those of its rarer ones.
_RANGES = {
    "gb18030": ("gb2312", range(0xB0A1, 0xD7FA), range(0xD8A1, 0xF7FF)),
    "cp950": ("big5", range(0xA440, 0xC67F), range(0xC940, 0xF9D6)),
    "cp932": ("shift_jis", range(0x889F, 0x9873), range(0x989F, 0xEAA5)),
    "cp949": ("euc_kr", range(0), range(0xB0A1, 0xC8FF)),
}
# How seldom each is met. Where nothing else tells them apart, the first two are chosen.
_RARITY = {
    **{"gb18030": 0, "cp1252": 0, "cp950": 7, "cp932": 5, "cp1250": 5, "cp949": 8, "cp1251": 8},
    **dict.fromkeys(["cp1254", "cp1257", "cp1253"], 11),
    **dict.fromkeys(["cp1255", "cp1256", "koi8-r", "cp866"], 16),
}


def by_likelihood(data: bytes) -> list[str]:
    lines = (found[0] for found in re.finditer(rb"(?m)^[^\n\x80-\xff]*[\x80-\xff].*", data))
    sample = b""
    while len(sample) < SAMPLE_BYTES and (line := next(lines, None)):
        sample += line[:SAMPLE_BYTES] + b"\n"
    detected = _detected(sample)

    def cost(codec: str) -> float:
        of_word: Callable[[str], float] = partial(
            _ideographs if codec in _RANGES else _latin if codec in _ALPHABETS else _other_alphabet,
            codec,
        )
        words = re.findall(r"[A-Za-z\x80-\U0010ffff]+", sample.decode(codec, "replace"))
        total = sum(LETTER * len(word) if word.isascii() else of_word(word) for word in words)
        return total + _RARITY[codec] - DETECTOR_WEIGHT * (codec == detected)

    return sorted(_RARITY, key=cost)


def _detected(sample: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=[*_RARITY]).best()
    return best.encoding.replace("_", "-") if best and best.coherence else None


def _ideographs(codec: str, word: str) -> float:
    # A European accent and the letter after it make one ideograph, in the middle of a word.
    inside_words = len(re.findall("(?<=[a-z])[^A-Za-z]|[^A-Za-z](?=[a-z])", word))
    return sum(_ideograph(codec, character) for character in word) + COMMON * inside_words


def _ideograph(codec: str, character: str) -> float:
    if character.isascii():
        return LETTER
    if "ぁ" <= character <= "ー":
        return COMMON - 2 if codec == "cp932" else RARE
    if character in (_COMMON_HANGUL if codec == "cp949" else _COMMON_HAN):
        return COMMON - 2 * (codec == "cp949")
    if character in "，。、：；（）·\u3000" or "０" <= character <= "ｚ":
        return COMMON + 1
    if "ｦ" <= character <= "ﾟ":
        return USUAL
    basic, usual, rare = _RANGES[codec]
    code = int.from_bytes(character.encode(basic, "replace"))
    if code in rare:
        return USUAL + 2 if codec == "cp949" else RARE
    return USUAL if code in usual else ODD - 3 if "一" <= character <= "鿿" else ODD + 3


def _symbols(word: str) -> float:
    """Punctuation is usual beside a word; any other symbol, or one between letters, is not."""
    total = 0.0
    for at, character in enumerate(word):
        if character in "’–—\xa0" or (character in "‘“”„«»…€£°§®©™ºª" and at in (0, len(word) - 1)):
            total += COMMON + 2
        elif character in "ºªµ" or not character.isalpha():
            total += ODD if unicodedata.category(character)[0] != "C" else 2 * ODD
    return total


def _case(letters: str) -> float:
    if letters.islower() or letters.istitle() or letters.lower() == letters.upper():
        return 0
    return 3 if letters.isupper() else USUAL + len(letters)


def _latin(codec: str, word: str) -> float:
    letters = "".join(c for c in word if c.isalpha() and c not in "ºªµ")
    accented = [c if c == "İ" else c.lower() for c in letters if not c.isascii()]
    foreign = min(sum(c not in alphabet for c in accented) for alphabet in _ALPHABETS[codec])
    crowded = len(re.findall("[^A-Za-z](?=[^A-Za-z])", letters))
    cost = LETTER * len(letters) + 2 * len(accented) + 4 * crowded + USUAL * foreign
    cost += sum(_TURKISH_LOOKALIKES.get(c, 0) for c in accented)
    return cost + _symbols(word) + _case(letters)


def _other_alphabet(codec: str, word: str) -> float:
    script, vowels, infrequent = _SCRIPTS[codec]
    letters = "".join(filter(str.isalpha, word))
    foreign = sum(not unicodedata.name(c).startswith(script) for c in letters)
    cost = LETTER * len(letters) + 3 * sum(c in infrequent for c in letters.lower())
    if vowels:
        clusters = re.findall(
            f"[^{vowels}]{{4}}|[{vowels}]{{3}}|^[^{vowels}]{{2,}}$", letters.lower()
        )
        cost += COMMON * len(clusters)
    return cost + USUAL * foreign + _symbols(word) + _case(letters)
