"""The server, as a real process, asked over HTTP."""

import html
import io
import json
import os
import re
import shlex
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest
from PIL import Image

from dnc_gallery import run
from dnc_gallery.web.workers import Lane, Pool, Stopped
from support import BUNDLED, CASES, served, spawn

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
PLUGIN = """
import os, time
from dnc_gallery import Algorithm, hookimpl

def wait(seconds: float = 0, signal: str = ""):
    print("this must not reach the server")
    if signal:
        os.mkdir(signal)
    time.sleep(seconds)
    return os.getpid()

def peek(file: str = ""):
    return open(file).read()

@hookimpl
def dnc_algorithms():
    return [Algorithm("wait", wait), Algorithm("peek", peek), Algorithm("die", lambda: os._exit(1))]
"""


class Client:
    def __init__(self, server, address):
        self.server, self.address = server, urlsplit(address)

    def request(self, path, body=None, **headers):
        connection = HTTPConnection(self.address.netloc, timeout=60)
        if isinstance(body, dict):
            body, headers = json.dumps(body), {"Content-Type": "application/json", **headers}
        path = path if path.startswith("/") else self.address.path + path
        connection.request("GET" if body is None else "POST", path, body, headers)
        with connection.getresponse() as response:
            return response.status, response.read()

    def figure(self, algorithm, lang="en", more=(), **options):
        asked = {"algorithm": algorithm, "options": options, **dict(more)}
        return json.loads(self.request(f"figure?lang={lang}", asked)[1])

    def upload(self, name, data):
        return json.loads(self.request(f"upload?name={quote(name)}", data)[1])["value"]

    def children(self):
        lists = Path(f"/proc/{self.server.pid}/task").glob("*/children")
        return [int(pid) for file in lists for pid in file.read_text().split()]


@pytest.fixture(scope="module")
def plugin(tmp_path_factory):
    (path := tmp_path_factory.mktemp("plugin") / "mine.py").write_text(PLUGIN)
    return str(path)


@pytest.fixture(scope="module")
def client(plugin):
    with served("--plugin", plugin) as running:
        yield Client(*running)


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(pid):
    status = Path(f"/proc/{pid}/status")
    return status.exists() and "zombie" not in status.read_text()


def test_only_its_own_page_is_answered(client):
    here = client.address.netloc
    assert client.address.hostname == "127.0.0.1" and len(client.address.path) > 30
    assert client.request("", Origin=f"http://{here}")[0] == 200
    assert client.request("", Host=here.replace("127.0.0.1", "localhost"))[0] == 200
    for path in ("/", "/page.js", "/wrong/", "/wrong/figure", client.address.path[:-2] + "/"):
        status, body = client.request(path)
        assert status == 403 and client.address.path.encode() not in body
    for foreign in (
        {"Host": "example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
    ):
        assert client.request("figure", {"algorithm": "hanoi"}, **foreign)[0] == 403
    assert {client.request(name)[0] for name in ("server.py", "..%2Fserver.py")} == {404}


def words(answer, pattern="<(?:p|li)>(.*?)</"):
    sentences = answer["markup"].partition('class="sentences"')[2].partition("</div>")[0]
    return [html.unescape(text) for text in re.findall(pattern, sentences)]


@pytest.mark.thorough
def test_every_algorithm_has_a_card_and_every_view_a_frame_on_a_phone(client):
    forms = json.loads(client.request("catalogue?lang=zh", {})[1])["algorithms"]
    for form in (form for form in forms if form["name"] in BUNDLED):
        assert client.request("card", {"algorithm": form["name"]})[0] == 200, form["name"]
        more = {"frame": 2, "screen": [390, 600]}
        for view in form["views"]:
            answer = client.figure(form["name"], "zh", more, view=view["name"])
            assert re.search("<path|<pre|<image|<p>", answer.get("markup", "")), (view, answer)
        if form["random"] is not None:
            assert "markup" in client.figure(form["name"], **form["random"], seed="7"), form["name"]


@pytest.mark.slow
def test_every_field_and_tab_has_a_short_label_in_chinese_and_no_flag(client):
    catalogue = json.loads(client.request("catalogue?lang=zh", {})[1])
    forms = {form["name"]: form for form in catalogue["algorithms"]}
    pages = {"~solve", "~trace", "roundrobin~tournament"}
    assert forms.keys() == {*BUNDLED, *pages, "wait", "peek", "die"}
    assert forms["wait"]["inputs"] == ["seconds", "signal"] and not forms["wait"]["random"]
    assert forms["wait"]["problem"][0]["label"] == "Seconds"
    named = [field for format in catalogue["formats"] for field in format["fields"]]
    for form in map(forms.get, [*BUNDLED, *pages]):
        assert 1 <= len(form["inputs"]) <= (5 if form["name"] in pages else 3)
        named += [*form["problem"], *form["looks"], *form["views"]]
        named += [field for view in form["views"] for field in view["fields"]]
    assert {one["label"] for one in named if re.search("[a-z]{3}|.{13}", one["label"])} == set()
    assert {one["help"] for one in named if re.search("--[a-z]", one["help"])} == set()
    theme = next(field for field in forms["hanoi"]["looks"] if field["name"] == "theme")
    assert dict(theme["words"]) == {"light": "浅色", "dark": "深色", "print": "黑白打印"}
    assert forms["hanoi"]["hidden"] == ["size"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "cost"),
    [
        ("mergesort", "Θ(n log n)"),
        ("hanoi", "Θ(2<sup>n</sup>)"),
        ("quicksort", "Θ(n log n) to Θ(n²)"),
    ],
)
def test_a_card_has_its_cost_and_a_picture_for_each_screen(client, name, cost):
    card = json.loads(client.request("card", {"algorithm": name})[1])
    assert card["cost"] == cost and ["<text" in svg for svg in card["pictures"]] == [True, False]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("chessboard", {"size": "16", "hole": "random", "legend": "true", "labels": "false"}),
        ("chessboard", {"size": "2^60", "one_based": "true"}),
        ("roundrobin", {"names": 'O\'Neil $5\n"Doc" <b>\nElm', "theme": "dark"}),
        (
            "roundrobin",
            {
                "players": "4",
                "view": "matches",
                "start": "2027-12-18",
                "every": "7d",
                "skip": "2027-12-25\n2028-01-01..2028-01-09",
            },
        ),
        ("quicksort", {"items": "-3 5 1", "view": "steps", "partition": "gap", "unknown": "1"}),
        ("~solve", {"recurrence": "T(n) = 2T(n-1) + 1", "base": "T(0) = 0\nT(1) = 1"}),
    ],
)
def test_the_command_makes_the_same_figure(client, dnc, monkeypatch, name, options):
    answer = client.figure(name, more={"frame": 2}, **options)
    asked = {"algorithm": name, "options": options | answer["added"], "frame": answer["frame"]}
    downloaded = client.request("download?lang=en", {**asked, "format": "svg"})[1].decode()
    if "2^60" in options.values():  # of which the page shows only a part
        assert "--window 1,1,16,16" in answer["command"]
    monkeypatch.setenv("DNC_LANG", "zh")
    _, *words = shlex.split(answer["command"])
    assert dnc("", *words).status == 0
    assert Path(words[-1]).read_text("utf-8").split("\n")[1] == downloaded.split("\n")[1]


@pytest.mark.slow
def test_the_command_keeps_a_name_that_has_a_comma(client, dnc):
    answer = client.figure("roundrobin", names="Oak, Ash & Co\nElm\nFir")
    assert "3 players" in answer["summary"]
    assert "3 players" in dnc("run", *shlex.split(answer["command"])[2:]).err


def test_the_command_has_the_options_of_the_format_that_is_chosen(client):
    def command(format, **options):
        more = {"menu": {"format": format, "options": {"window": ""}}}
        return client.figure("chessboard", more=more, view="levels", **options)["command"]

    assert "--frames 1-2 --panels" in command("png", frames="1-2", panels="true")
    assert "--frame 1" in command("png") and "--frame" not in command("pptx")
    assert "--window" not in command("png", window="0,0,4,4")
    assert command("beamer").endswith("--format beamer -o chessboard.tex")


@pytest.mark.slow
def test_a_call_leads_to_its_moment(client):
    calls = client.figure("chessboard", view="tree")["handles"]
    (call,) = [
        one
        for one in calls
        if one["name"].startswith("cover(size=4") and "at (4, 0)" in one["name"]
    ]
    answer = client.figure("chessboard", more={"call": call["path"]}, view="steps")
    assert words(answer)[0].startswith("Tile 12 goes") and answer["frame"] == 12
    leaf = client.figure("chessboard", more={"call": [1, 2, 3]}, view="steps")
    assert words(leaf)[0].startswith("Tile 10 covers")
    assert "Split 76 13" in words(client.figure("mergesort", more={"call": [1]}, view="steps"))[0]


@pytest.mark.slow
def test_a_frames_words_come_whole_and_only_with_their_own_slide(client):
    answer = client.figure("select", more={"frame": 3}, view="steps")
    source = run("select").render("text", view="code").decode()
    listing = re.search("<pre>(.*?)</pre>", answer["markup"], re.S)[1]
    assert html.unescape(re.sub("<.*?>", "", listing)).strip() == source.split("\n\n\n")[0].strip()
    assert listing.count("<mark") == 1 and "def " not in answer["markup"].partition("</svg>")[0]
    titles = [scene.title for scene in run("binarysearch").scenes(view="lesson")]
    last = client.figure("binarysearch", more={"frame": len(titles) - 1}, view="lesson")
    assert last["total"] == len(titles) and f"<h2>{titles[-1]}</h2>" in last["markup"]


@pytest.mark.slow
def test_no_board_of_a_lesson_can_be_clicked_since_its_exercise_is_another_problem(client):
    total = client.figure("chessboard", view="lesson")["total"]
    for frame in range(total - 4, total):
        assert client.figure("chessboard", more={"frame": frame}, view="lesson")["handles"] == []


def test_files_come_only_as_uploads(client):
    Path("secret.txt").write_text("1 2 3")
    path = str(Path("secret.txt").resolve())
    for name, option in (("mergesort", "items_file"), ("peek", "file"), ("hanoi", "theme")):
        answer = client.figure(name, **{option: path})
        assert "markup" not in answer and re.search("no paths|nknown “Theme”", answer["error"])
    for value in ("-", "../secret.txt", "0" * 16 + "/../../secret.txt"):
        assert "no paths" in client.figure("mergesort", items_file=value)["error"]
    assert client.figure("hanoi", output=path, plugin=path, format="csv")["markup"]
    assert Path("secret.txt").read_text() == "1 2 3"
    assert "unknown algorithm" in client.figure("trace")["error"]
    roster = client.upload("../../名单.xlsx", (CASES / "names" / "roster.xlsx").read_bytes())
    answer = client.figure("roundrobin", names_file=roster)
    assert "--names-file 名单.xlsx" in answer["command"] and "from 名单.xlsx" in answer["notes"][0]
    for value in ("../secret.txt", path, "0" * 16 + "/secret.txt"):
        assert client.request(f"upload?value={value}")[0] == 404
    assert client.request("upload?name=a", b"", **{"Content-Length": str(2**29)})[0] == 413


@pytest.mark.slow
def test_any_format_can_be_downloaded(client):
    def download(format, **options):
        asked = {"algorithm": "chessboard", "options": options, "format": format, "frame": 3}
        return client.request("download?lang=zh", asked)[1]

    result = run("chessboard", size=4, lang="zh")
    assert download("pptx", size="4", view="lesson") == result.render("pptx", view="lesson")
    assert download("csv", size="4") == result.render("csv")
    frame = result.render("svg", view="steps", frame=4, code="python")
    assert download("svg", size="4", view="steps") == frame
    assert Image.open(io.BytesIO(download("png", width="300"))).width == 300


def test_errors_name_their_field_in_the_language_asked_for(client):
    answer = client.figure("chessboard", "zh", hole="here")
    assert answer["field"] == "hole" and "不是“行,列”" in answer["error"]
    for junk in ({"options": 5}, {"algorithm": "hanoi", "frame": "x"}, {"algorithm": None}):
        assert client.request("figure", junk)[0] == 400
    assert "without an answer" in client.figure("die")["error"] and client.figure("hanoi")["markup"]


@pytest.mark.parametrize(
    ("name", "options", "edited", "field"),
    [
        ("~solve", {"recurrence": "T(n)=2T(n/2+n", "base": "T(1)=1"}, "base", "recurrence"),
        ("~solve", {"recurrence": "T(n)=2T(n/2)+n", "base": "T(1)"}, "recurrence", "base"),
        ("chessboard", {"size": "6", "hole": "1,1"}, "hole", "size"),
        ("chessboard", {"hole": "9,9", "title": "a"}, "title", "hole"),
        ("roundrobin", {"courts": "2", "start": "09:00"}, "courts", "start"),
        ("roundrobin", {"names": "a,b", "players": "3"}, "players", "players"),
        ("mergesort", {"size": "10^7"}, None, "size"),
    ],
)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_an_error_names_the_field_at_fault_and_no_flag(client, name, options, edited, field, lang):
    answer = client.figure(name, lang, {"edited": edited}, **options)
    assert answer["field"] == field and "--" not in answer["error"]


@pytest.mark.slow
def test_several_frames_in_one_picture_are_refused_in_the_pages_own_words(client):
    asked = {"algorithm": "hanoi", "options": {"view": "steps", "frames": "1-3"}, "format": "png"}
    error = json.loads(client.request("download", asked)[1])["error"]
    assert "“Side by side”" in error and not re.search("--|standard", error)


@pytest.mark.parametrize("depth", [20, 900, 200_000])
def test_deeply_nested_json_is_bad_input(client, depth):
    body = f'{{"algorithm": "hanoi", "frame": {"[" * depth}{"]" * depth}}}'
    for task in ("figure", "download", "card"):
        assert client.request(task, body, **{"Content-Type": "application/json"})[0] == 400


def test_no_program_is_run_without_the_flag(client):
    ran = Path("ran").resolve()
    program = client.upload("a.py", f"open({str(ran)!r}, 'w')".encode())
    asked = {"algorithm": "~trace", "options": {"program": program}, "format": "svg"}
    for task in ("figure", "download"):
        status, body = client.request(task, asked)
        assert status == 403 and b"dnc serve --trace" in body
    assert client.request("card", asked)[0] == 400 and not ran.exists()


@pytest.mark.slow
def test_a_second_download_waits_for_the_first(client):
    began = Path("began").resolve()
    asked = {"algorithm": "wait", "format": "text"}
    with ThreadPoolExecutor() as threads:
        slow = {**asked, "options": {"seconds": "1.5", "signal": str(began)}}
        first = threads.submit(client.request, "download", slow)
        until(began.exists)
        assert client.request("download", asked)[0] == first.result()[0] == 200


@pytest.mark.parametrize("size", ["2^60", "5000x9002"])
def test_the_window_follows_the_hole(client, size):
    window = {}
    for seed in "12":
        more = {"is_new": True}
        answer = client.figure(
            "chessboard", "en", more, size=size, hole="random", seed=seed, **window
        )
        window = {"window": answer["added"]["window"]}
        row, col, height, width = map(int, window["window"].split(","))
        down, across = map(int, answer["values"]["hole"].split(","))
        assert 0 <= down - row < height and 0 <= across - col < width and answer["notes"] == []
    panned = client.figure("chessboard", size=size, hole="random", seed="1", window="0,0,8,8")
    assert panned["added"] == {}


@pytest.mark.slow
def test_a_window_is_let_go_when_the_table_shrinks(client):
    assert client.figure("chessboard", size="2^60")["added"] == {"window": "0,0,16,16"}
    assert client.figure("chessboard", size="4", window="0,0,32,32")["added"] == {"window": ""}
    assert (
        "not within"
        in client.figure("chessboard", more={"edited": "window"}, window="9,9,1,1")["error"]
    )


@pytest.mark.slow
def test_a_newer_request_overtakes_a_slow_one(client):
    began = Path("began").resolve()
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(client.figure, "wait", seconds="600", signal=str(began))
        until(began.exists)
        assert client.request("page.js")[0] == 200 and client.figure("hanoi")["markup"]
        assert slow.result()["why"] == "overtaken"


@pytest.mark.slow
def test_a_slow_request_is_cut_off(plugin, monkeypatch):
    pool, asked = (
        Pool(Path.cwd(), [Path(plugin)]),
        {"task": "figure", "lang": "en", "algorithm": "wait"},
    )
    monkeypatch.setattr("dnc_gallery.limits.WAITING_SECONDS", 0)
    try:
        lane = Lane(pool, seconds=0.2)
        with pytest.raises(Stopped, match=r"slow|waiting"):
            lane.ask({**asked, "options": {"seconds": "600"}})
        lane.seconds = 60
        assert "markup" in lane.ask(asked).fields
    finally:
        pool.close()


@on_linux
@pytest.mark.thorough
def test_memory_stays_flat(client):
    def megabytes(after):
        for n in range(after):
            client.figure(
                "chessboard", size="4", hole=f"{n % 4},{n // 4 % 4}", title=f"{n} of {after}"
            )
        pages = (
            Path(f"/proc/{pid}/statm").read_text().split()[1]
            for pid in [client.server.pid, *client.children()]
        )
        return sum(map(int, pages)) * os.sysconf("SC_PAGE_SIZE") / 2**20

    before = megabytes(after=300)
    assert megabytes(after=1000) - before < 10


@pytest.mark.slow
@on_linux
@pytest.mark.parametrize("sent", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_process_is_left_behind(plugin, sent):
    began = Path("began").resolve()
    with served("--plugin", plugin) as running, ThreadPoolExecutor() as threads:
        client = Client(*running)
        threads.submit(client.figure, "wait", seconds="600", signal=str(began))
        until(began.exists)
        children = client.children()
        client.server.send_signal(getattr(signal, sent))
        _, errors = client.server.communicate(timeout=30)
    until(lambda: not any(map(is_running, children)))
    assert len(children) == 2 and "Traceback" not in errors
    assert client.server.returncode == (-9 if sent == "SIGKILL" else 0)


@on_linux
@pytest.mark.thorough
@pytest.mark.parametrize("sent", ["SIGINT", "SIGKILL"])
def test_a_traced_program_ends_with_the_server(sent):
    told = Path("pid").resolve()
    source = f"import os, time\nprint(os.getpid(), file=open({str(told)!r}, 'w'))\ntime.sleep(600)"
    with served(after=["--trace"]) as running, ThreadPoolExecutor() as threads:
        client = Client(*running)
        asked = {
            "algorithm": "~trace",
            "options": {"program": client.upload("a.py", source.encode())},
        }
        assert client.request("figure", asked, Origin="http://example.test")[0] == 403
        assert client.request("/wrong/figure", asked)[0] == 403 and not told.exists()
        threads.submit(client.request, "figure", asked)
        until(lambda: told.exists() and told.read_text())
        client.server.send_signal(getattr(signal, sent))
        client.server.wait(30)
    until(lambda: not is_running(int(told.read_text())))


@pytest.mark.slow
def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        done = spawn(f"serve --no-browser --port {port}", text=True)
    assert (done.returncode, done.stdout) == (2, "") and f"port {port} is busy" in done.stderr
