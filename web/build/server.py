"""Serves a folder on loopback as a good host would: compressed, under netlify.toml's headers."""

import contextlib
import functools
import gzip
import tomllib
from fnmatch import fnmatchcase
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from .cache import digest
from .errors import BuildError
from .page import media_type
from .sources import ROOT, read_text

COMPRESSIBLE = {".css", ".html", ".js", ".json", ".mjs", ".svg", ".txt", ".wasm"}


def netlify_headers(path: str) -> dict[str, str]:
    rules = tomllib.loads(read_text(ROOT / "netlify.toml"))["headers"]
    matching = (rule["values"] for rule in rules if fnmatchcase(path, rule["for"]))
    return {name: value for values in matching for name, value in values.items()}


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # A browser asks for a dozen files at once.

    def __init__(self, folder: Path, port: int = 0) -> None:
        self.folder = folder.resolve()
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            raise BuildError(f"cannot serve on port {port} ({error}); try --port") from error
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def respond(self, path: str, request: dict[str, str]) -> tuple[int, dict[str, str], bytes]:
        """The status, headers and body for a path, given the request's lower-case headers."""
        file = self.folder / (path.lstrip("/") + ("index.html" if path.endswith("/") else ""))
        if not (file.is_file() and file.resolve().is_relative_to(self.folder)):
            return HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found"
        body = file.read_bytes()
        headers = {"Content-Type": media_type(file.name), "ETag": f'W/"{digest(body)}"'}
        headers |= netlify_headers(path)
        if request.get("if-none-match") == headers["ETag"]:
            return HTTPStatus.NOT_MODIFIED, headers, b""
        if file.suffix in COMPRESSIBLE and "gzip" in request.get("accept-encoding", ""):
            return HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, _compress(body)
        return HTTPStatus.OK, headers, body


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"  # Browsers ignore an ETag under 1.0.

    def do_GET(self) -> None:
        request = {name.lower(): value for name, value in self.headers.items()}
        status, headers, body = self.server.respond(unquote(urlsplit(self.path).path), request)
        headers |= {"Content-Length": str(len(body)), "Connection": "close"}
        with contextlib.suppress(ConnectionError):  # The tab closed before the file arrived.
            self.send_response_only(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)


@functools.lru_cache(maxsize=64)
def _compress(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)
