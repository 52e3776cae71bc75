"""`serve --watch`, run on a copy of the project."""

import re
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.harness import START_TIMEOUT_MS, running, wait_until_kept_offline
from web.build.server import SiteServer
from web.build.sources import ROOT


@pytest.fixture
def project(tmp_path):
    for name in ("golf_core", "web"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "netlify.toml", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


def test_a_saved_change_shows_by_itself_even_where_a_build_was_kept_offline(
    project, site, open_game, console
):
    console.expect("ERR_CONNECTION|build-id")  # The page asks for it while the server restarts.
    with running(SiteServer(site)) as ordinary:
        page = open_game(ordinary.url + "?deal=2", service_workers="allow")
        wait_until_kept_offline(page)
        page.goto("about:blank")
    port = str(urlsplit(ordinary.url).port)
    command = [sys.executable, "-m", "web", "serve", "--watch", "--no-open", "--port", port]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=project, **pipes) as server:

        def printed(words):
            return next(line for line in server.stdout if words in line)

        try:
            printed("Golf is at")
            page.goto(ordinary.url + "?deal=2")
            append(project / "web/static/css/page.css", "#subtitle { color: rgb(1, 2, 3); }")
            title = page.locator("html[data-status=playing] #subtitle")
            expect(title).to_have_css("color", "rgb(1, 2, 3)", timeout=START_TIMEOUT_MS)
            assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []

            words = project / "web/app/text/terms.py"
            sound = words.read_text(encoding="utf-8")
            assert '"Deal {number}"' in sound
            append(words, "def (")
            assert re.search(rf"{re.escape(str(words))}, line \d+: ", printed("golf-web:"))
            words.write_text(sound.replace('"Deal {number}"', '"Game {number}"'), encoding="utf-8")
            expect(title).to_have_text("Game 2", timeout=START_TIMEOUT_MS)
        finally:
            server.terminate()
