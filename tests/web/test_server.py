"""The server, as a real process, asked over HTTP."""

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


@pytest.mark.thorough
def test_every_algorithm_has_a_form_and_every_view_a_figure(client):
    forms = json.loads(client.request("catalogue?lang=zh", {})[1])["algorithms"]
    assert {form["name"] for form in forms} == {*BUNDLED, "wait", "peek", "die", "~solve"}
    for form in (form for form in forms if form["name"] in BUNDLED):
        fields = [
            *form["problem"],
            *form["looks"],
            *(f for v in form["views"] for f in v["fields"]),
        ]
        assert [one["help"] for one in [*fields, *form["views"]] if one["help"].isascii()] == []
        for view in form["views"]:
            answer = client.figure(form["name"], "zh", {"frame": 1}, view=view["name"])
            assert answer["svg"].startswith("<svg"), answer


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
    monkeypatch.setenv("DNC_LANG", "zh")
    _, *words = shlex.split(answer["command"])
    assert dnc("", *words).status == 0
    drawn = re.sub(' data-name=".*?"', "", answer["svg"])  # by which the page moves marks
    assert Path(words[-1]).read_text("utf-8").split("\n")[1] == drawn


def test_a_call_leads_to_its_moment(client):
    calls = client.figure("chessboard", view="tree")["handles"]
    (call,) = [
        one
        for one in calls
        if one["name"].startswith("cover(size=4") and "at (4, 0)" in one["name"]
    ]
    answer = client.figure("chessboard", more={"call": call["path"]}, view="steps")
    assert answer["sentences"][0].startswith("Tile 12 goes") and answer["counter"] == "12 / 21"
    leaf = client.figure("chessboard", more={"call": [1, 2, 3]}, view="steps")
    assert leaf["sentences"][0].startswith("Tile 10 covers")
    assert (
        "Split 76 13"
        in client.figure("mergesort", more={"call": [1]}, view="steps")["sentences"][0]
    )


def test_a_frames_words_come_whole_and_only_with_their_own_slide(client):
    answer = client.figure("select", more={"frame": 3}, view="steps")
    source = run("select").render("text", view="code").decode()
    assert answer["listings"] == [source.split("\n\n\n")[0].rstrip()]
    titles = [scene.title for scene in run("binarysearch").scenes(view="lesson")]
    answer, working = (
        client.figure("binarysearch", more={"frame": frame}, view="lesson")["sentences"]
        for frame in (titles.index("The answer"), len(titles) - 1)
    )
    assert len(answer) == 1 and working[0] == "1. 50 < 58, so only the left half can hold it."


def test_files_come_only_as_uploads(client):
    Path("secret.txt").write_text("1 2 3")
    path = str(Path("secret.txt").resolve())
    for name, option in (("mergesort", "items_file"), ("peek", "file"), ("hanoi", "theme")):
        answer = client.figure(name, **{option: path})
        assert "svg" not in answer and re.search("no paths|unknown --theme", answer["error"])
    for value in ("-", "../secret.txt", "0" * 16 + "/../../secret.txt"):
        assert "no paths" in client.figure("mergesort", items_file=value)["error"]
    assert client.figure("hanoi", output=path, plugin=path, format="csv")["svg"]
    assert Path("secret.txt").read_text() == "1 2 3"
    assert "unknown algorithm" in client.figure("trace")["error"]
    roster = client.upload("../../名单.xlsx", (CASES / "names" / "roster.xlsx").read_bytes())
    answer = client.figure("roundrobin", names_file=roster)
    assert "--names-file 名单.xlsx" in answer["command"] and "from 名单.xlsx" in answer["notes"][0]
    for value in ("../secret.txt", path, "0" * 16 + "/secret.txt"):
        assert client.request(f"upload?value={value}")[0] == 404
    assert client.request("upload?name=a", b"", **{"Content-Length": str(2**29)})[0] == 413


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
    assert "without an answer" in client.figure("die")["error"] and client.figure("hanoi")["svg"]


def test_a_window_is_let_go_when_the_table_shrinks(client):
    assert client.figure("chessboard", size="2^60")["added"] == {"window": "0,0,32,32"}
    assert client.figure("chessboard", size="4", window="0,0,32,32")["added"] == {"window": ""}
    assert (
        "not within"
        in client.figure("chessboard", more={"edited": "window"}, window="9,9,1,1")["error"]
    )


def test_a_newer_request_overtakes_a_slow_one(client):
    began = Path("began").resolve()
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(client.figure, "wait", seconds="600", signal=str(began))
        until(began.exists)
        assert client.request("page.js")[0] == 200 and client.figure("hanoi")["svg"]
        assert slow.result()["why"] == "overtaken"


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
        assert "svg" in lane.ask(asked).fields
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


@on_linux
@pytest.mark.parametrize("sent", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_process_is_left_behind(plugin, sent):
    def is_running(pid):
        status = Path(f"/proc/{pid}/status")
        return status.exists() and "zombie" not in status.read_text()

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


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        done = spawn(f"serve --no-browser --port {port}", text=True)
    assert (done.returncode, done.stdout) == (2, "") and f"port {port} is busy" in done.stderr
