"""The server. It checks who is asking, and hands all work to other processes."""

import html
import json
import logging
import secrets
import socket
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from flask import Flask, Response, request, send_from_directory
from werkzeug.exceptions import BadRequest, HTTPException, NotFound, RequestEntityTooLarge
from werkzeug.serving import BaseWSGIServer, make_server

from dnc_gallery import limits
from dnc_gallery.compat.messages import Messages
from dnc_gallery.errors import BadInput
from dnc_gallery.formats.html import PLAYER, style
from dnc_gallery.reading.text import read_text
from dnc_gallery.scene.themes import load_theme
from dnc_gallery.web.channel import TRACING
from dnc_gallery.web.uploads import Uploads, is_upload, without_keys
from dnc_gallery.web.workers import Lane, Pool, Stopped
from dnc_gallery.words.phrases import ENGLISH, HOST_BOOKS, foreign, languages, phrase

LOOPBACK, USUAL_PORT = "127.0.0.1", 8642
_PAGE = Path(__file__).with_name("page")
_FILES = {path.name: path for path in (*_PAGE.iterdir(), *PLAYER.glob("*.*s"))}
DEEPEST_JSON = 5
# Named here, since Windows' registry often has the wrong type for a script.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_POLICY = (
    "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Site:
    def __init__(
        self, pool: Pool, uploads: Uploads, port: int, lang: str | None, traces: bool
    ) -> None:
        self._traces = traces
        self.token, self.port, self._lang = secrets.token_urlsafe(24), port, lang
        self._uploads = uploads
        self._lanes = {
            "figure": Lane(pool, limits.PAGE_SECONDS),
            "download": Lane(pool, limits.DOWNLOAD_SECONDS),
        }
        self._answers: dict[tuple[str, ...], dict[str, Any]] = {}
        self._listing = threading.Lock()
        self.app = app = Flask(__name__, static_folder=None)
        app.config["MAX_CONTENT_LENGTH"] = limits.LIST_BYTES
        app.before_request(self._refusal)
        app.after_request(_guarded)
        app.register_error_handler(HTTPException, self._failure)
        app.get(f"/{self.token}/", defaults={"name": "index.html"})(self._file)
        app.get(f"/{self.token}/words.js")(_words)
        app.get(f"/{self.token}/look.css")(_look)
        app.get(f"/{self.token}/<name>")(self._file)
        app.post(f"/{self.token}/catalogue")(self._catalogue)
        app.post(f"/{self.token}/card")(self._card)
        app.get(f"/{self.token}/upload")(self._uploaded)
        app.post(f"/{self.token}/upload")(self._upload)
        app.post(f"/{self.token}/<any(figure, download):task>")(self._work)

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/{self.token}/"

    def _refusal(self) -> Response | None:
        host = request.headers.get("Host", "").lower()
        hosts = [f"{name}:{self.port}".removesuffix(":80") for name in (LOOPBACK, "localhost")]
        if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            return Response("This server answers only its own page.", 403, mimetype="text/plain")
        given = request.path.split("/")[1].encode(errors="replace")
        if not secrets.compare_digest(given, self.token.encode()):
            return _stale()
        return None

    @property
    def _asked_lang(self) -> str:
        wanted = request.args.get("lang") or self._lang
        if wanted and wanted in languages():
            return wanted
        return request.accept_languages.best_match(list(languages()), ENGLISH)

    def _error(self, text: str, status: int, **more: Any) -> Response:
        return _json({"error": Messages(self._asked_lang)(text), **more}, status)

    def _failure(self, error: HTTPException) -> Response:
        if isinstance(error, RequestEntityTooLarge):
            most = (request.max_content_length or 0) // 2**20
            return self._error(phrase("server.too-large", most=most), 413)
        return self._error(error.name, error.code or 500)

    def _file(self, name: str) -> Response:
        if name not in _FILES:
            raise NotFound
        return Response(_FILES[name].read_bytes(), mimetype=_TYPES[_FILES[name].suffix])

    def _upload(self) -> Response:
        request.max_content_length = limits.UPLOAD_BYTES
        value = self._uploads.add(request.args.get("name", ""), request.stream)
        if "text" not in request.args:
            return _json({"value": value})
        try:  # a program is to be edited, whatever its encoding
            text = read_text(self._uploads.folder / value, limits.LIST_BYTES)
        except BadInput as error:
            return _json({"error": without_keys(Messages(self._asked_lang)(error))}, 400)
        return _json({"value": value, "text": text})

    def _uploaded(self) -> Response:
        value = request.args.get("value", "")
        if not is_upload(value):
            raise NotFound
        kind = "application/octet-stream"  # so that no upload is ever opened as a page
        return send_from_directory(self._uploads.folder, value, mimetype=kind, as_attachment=True)

    def _catalogue(self) -> Response:
        with self._listing:
            return self._lasting({"task": "catalogue"}, lang=self._asked_lang, traces=self._traces)

    def _card(self) -> Response:
        return self._lasting({"task": "card", "algorithm": str(_asked().get("algorithm"))})

    def _lasting(self, question: dict[str, str], **more: Any) -> Response:
        """An answer that never changes, with `more` fields. A worker is asked for it only once."""
        asked = {**question, "lang": self._asked_lang}
        if (key := tuple(asked.values())) not in self._answers:
            try:
                found = self._lanes["figure"].ask(asked, waits=True).fields
            except Stopped as stopped:
                return self._stopped(stopped, "figure")
            if "error" in found:
                return _json(found, 400)
            self._answers[key] = {**found, **more}
        return _json(self._answers[key])

    def _stopped(self, stopped: Stopped, task: str) -> Response:
        text = phrase(f"server.stopped.{stopped.why}", seconds=self._lanes[task].seconds)
        return self._error(text, 409 if stopped.why == "overtaken" else 503, why=stopped.why)

    def _work(self, task: str) -> Response:
        asked = {**_asked(), "task": task, "lang": self._asked_lang}
        if str(asked.get("algorithm")) == TRACING and not self._traces:
            return self._error(phrase("server.no-tracing"), 403)
        try:
            # Neither a download nor a frame that is fetched ahead may stop other work.
            waits = task == "download" or bool(asked.get("is_ahead"))
            fields, data = self._lanes[task].ask(asked, waits)
        except Stopped as stopped:
            return self._stopped(stopped, task)
        if "error" in fields or task == "figure":
            return _json(fields, 400 if "error" in fields else 200)
        return Response(data, 200, {"Dnc-Fields": json.dumps(fields)}, "application/octet-stream")


def _asked() -> dict[str, Any]:
    """The request's JSON, which must be an object, and nested no deeper than the page nests it."""
    try:
        asked = request.get_json()
    except RecursionError:
        raise BadRequest from None
    level = [asked]
    for _ in range(DEEPEST_JSON):
        nested = (one for one in level if isinstance(one, dict | list))
        level = [
            part for one in nested for part in (one.values() if isinstance(one, dict) else one)
        ]
    if level or not isinstance(asked, dict):
        raise BadRequest
    return asked


def _look() -> Response:
    return Response(style(load_theme("light")), mimetype=_TYPES[".css"])


def _json(fields: dict[str, Any], status: int = 200) -> Response:
    return Response(json.dumps(fields), status, mimetype="application/json")


def _words() -> Response:
    """The languages, and the page's own words in each, as a script."""
    words = {"languages": languages(), "entries": HOST_BOOKS["page"].entries}
    return Response(f"export default {json.dumps(words)};", mimetype=_TYPES[".js"])


def _stale() -> Response:
    """The page for an earlier run's address. It leads on, if the browser knows the new one."""
    nonce = secrets.token_hex(8)
    page = (_PAGE / "stale.html").read_text("utf-8").replace("NONCE", nonce)
    notice = phrase("server.stale", command="dnc serve")
    paragraphs = (f'<p lang="{lang}">{html.escape(notice.worded(lang))}' for lang in notice.texts)
    page = page.replace(
        "NOTICE", "\n".join(paragraphs).replace("dnc serve", "<code>dnc serve</code>")
    )
    policy = (
        f"default-src 'none'; img-src data:; script-src 'nonce-{nonce}'; frame-ancestors 'none'"
    )
    return Response(page, 403, {"Content-Security-Policy": policy})


def _guarded(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Cache-Control"] = "no-store"
    return response


def _listening(port: int | None) -> socket.socket:
    """A socket on `port`. With none, the usual port keeps bookmarks good, but any will do."""
    listener = socket.socket()
    # On Windows, the option that allows a quick restart would also allow two servers on one port.
    option = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR)
    listener.setsockopt(socket.SOL_SOCKET, option, 1)
    try:
        listener.bind((LOOPBACK, USUAL_PORT if port is None else port))
        listener.listen(128)
    except OSError as error:
        listener.close()
        if port is None:
            return _listening(0)
        raise BadInput(
            phrase("server.busy-port", port=port, cause=foreign(str(error.strerror)))
        ) from None
    return listener


class Running(NamedTuple):
    server: BaseWSGIServer
    address: str


@contextmanager
def serving(
    plugins: Sequence[Path], port: int | None, lang: str | None, traces: bool = False
) -> Iterator[Running]:
    """Set up the server and its workers. On leaving, no process and no upload is left."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its log would show the token
    scratch = tempfile.TemporaryDirectory(prefix="dnc-", ignore_cleanup_errors=True)
    with scratch as folder, _listening(port) as listener:
        pool = Pool(Path(folder), [path.resolve() for path in plugins])
        try:
            site = Site(pool, Uploads(Path(folder)), listener.getsockname()[1], lang, traces)
            server = make_server(LOOPBACK, site.port, site.app, threaded=True, fd=listener.fileno())
            with server:
                yield Running(server, site.address)
        finally:
            pool.close()
