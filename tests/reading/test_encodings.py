# ruff: noqa: E501
import random
from pathlib import Path

import pytest

from dnc_gallery import run
from dnc_gallery.reading.encodings import encoding_of, parse_encoding
from dnc_gallery.reading.text import decoded

# The lists of each language, and the encoding that Windows saves them in.
LISTS = [
    ("gb18030", "张三 李四 王五 赵六 欧阳娜娜 诸葛亮 陈晓彤 刘子涵 计算机学院 软件工程 清华大学 雄鹰队 A队 高一(3)班 闫璐 覃昊 邹婷婷 钱多多 火箭 湖人 勇士 曼联 白鸽 金鹏"),
    ("cp950", "陳怡君 林志豪 黃淑芬 張家豪 樺樹隊 臺灣大學 資訊工程系 猛虎隊 蔡宗翰 許雅婷 三年甲班 高雄"),
    ("cp932", "さくら もみじ ひのき 佐藤健 鈴木一郎 高橋 タイガース 東京大学 渡辺 一組 ライオンズ 伊藤美咲"),
    ("cp949", "김철수 이영희 박민수 최지우 서울대학교 호랑이 부산 정하늘 강감찬 독수리 윤서연 한국"),
    ("cp1251", "Берёза Сосна Рябина Иванов Спартак ЦСКА Динамо Ольга Пётр Зенит Київ Щербаков Анна"),
    ("cp1250", "Dąb Świerk Łódź Wisła Śląsk Górnik Żółć Wałęsa Gdańsk Kraków"),
    ("cp1250", "Dvořák Novák Černý Plzeň Jiří Růžička Šťastný Tomáš Zbyněk"),
    ("cp1252", "Müller Köln Weiß Jürgen Schröder Düsseldorf Bärbel Günther Jörg Nürnberg"),
    ("cp1252", "Renée François Hélène Zoë Benoît Jérôme Gaëlle Thérèse Noël Anaïs"),
    ("cp1254", "Beşiktaş Çağla İstanbul Yıldız Şahin Doğan Kasımpaşa Ayşe"),
    ("cp1253", "Νίκος Μαρία Ολυμπιακός Γιώργος Ελένη Αθήνα Δημήτρης Άρης"),
]  # fmt: skip


@pytest.mark.parametrize(("codec", "names"), LISTS, ids=lambda value: value[:7])
def test_a_list_of_eight_is_read_in_its_own_encoding(codec, names):
    chance = random.Random(0)
    for _ in range(10):
        text = "\r\n".join(chance.sample(names.split(), 8))
        assert decoded(text.encode(codec), "a") == text.replace("\r", "")


def test_only_a_guess_is_called_one():
    assert encoding_of("张三".encode("gbk")) == ("gb18030", True)
    for codec in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
        assert encoding_of("张三".encode(codec)) == (codec, False)
    assert encoding_of(b"Ash").name == "UTF-8" and not encoding_of(b"Ash").is_guess
    assert encoding_of("郑伟".encode("gbk"), given="gbk") == ("gb18030", False)


def test_the_whole_of_a_long_file_counts():
    text = "1\n" * 200_000 + "张三"
    assert decoded(text.encode(), "a") == text


@pytest.mark.parametrize("codec", ["utf-8", "gbk", "utf-16"])
def test_a_terminals_codes_do_not_make_a_short_text_binary(codec):
    assert decoded("\x1b[31m请输入棋盘大小\x1b[0m\n\x1a".encode(codec), "a") == "请输入棋盘大小\n"


def test_what_cannot_be_guessed_is_refused_with_the_option_that_reads_it(dnc, refused):
    data = "2 1".encode("utf-16-le")
    assert "--encoding" in refused("run mergesort --items-file -", stdin=data)
    outcome = dnc("run mergesort --items-file - --encoding utf-16-le -f csv", stdin=data)
    assert outcome.out == "1,2\n"


def test_utf8_that_is_cut_short_is_not_taken_for_another_encoding():
    assert encoding_of("张三\n李四\n王五\n赵六\n钱七".encode()[:-1]).codec == "utf-8"


@pytest.mark.parametrize("codec", sorted({codec for codec, _ in LISTS}))
def test_the_name_that_is_shown_can_be_given(codec):
    assert parse_encoding(encoding_of(b"", codec).name) == codec


@pytest.mark.parametrize("name", ["klingon", "zip", "rot13", ""])
def test_what_is_no_encoding_is_refused(name):
    with pytest.raises(ValueError, match="not a known encoding"):
        parse_encoding(name)


def test_utf8_with_a_line_from_another_file_is_not_garbled():
    assert encoding_of("José\nZoë\n".encode() + "René".encode("cp1252")).codec == "utf-8"


@pytest.mark.parametrize("comment", ["递归出口", "请输入棋盘大小：", "归并排序，返回有序列表"])
def test_one_chinese_comment_in_a_long_program_tells_its_encoding(comment):
    program = f"int main() {{  // {comment}\n" + "  int total = first + second;\n" * 60
    Path("mine.cpp").write_text(program, "gbk")
    assert comment in str(run("hanoi", view="code", code_file="mine.cpp"))
