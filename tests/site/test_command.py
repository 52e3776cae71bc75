"""The `golf-web` command: where it writes, and what it says when it cannot."""

import os
import socket
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread

import pytest

from web.__main__ import main
from web.build import BuildError
from web.build.output import write_output
from web.build.server import SiteServer


def tree(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


@pytest.fixture
def refusal(capsys):
    """Runs the command, expects it to fail, and returns its one line of explanation."""

    def refusal(*arguments):
        assert main([str(argument) for argument in arguments]) == 2
        [line] = capsys.readouterr().err.splitlines()
        return line

    return refusal


def test_build_writes_the_site(tmp_path, files):
    assert main(["build", "--out", str(tmp_path / "a/b")]) == 0
    assert {name: (tmp_path / "a/b" / name).read_bytes() for name in files} == files


def test_a_folder_that_the_build_did_not_make_is_left_alone(tmp_path, refusal):
    (tmp_path / "index.html").write_text("My own page")
    assert "holds files that Golf did not build" in refusal("build", "--out", tmp_path)
    assert "is not a folder" in refusal("build", "--out", tmp_path / "index.html")
    assert tree(tmp_path) == {"index.html"}
    assert (tmp_path / "index.html").read_text() == "My own page"


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    write_output(tmp_path, {"index.html": b"old", "assets/old/a.js": b""})
    (tmp_path / "CNAME").write_text("golf.example")
    write_output(tmp_path, {"index.html": b"new", "assets/b.js": b""})
    assert tree(tmp_path) == {".golf-site", "CNAME", "index.html", "assets", "assets/b.js"}
    assert (tmp_path / "index.html").read_text() == "new"


def test_a_busy_or_impossible_port_is_named(tmp_path, refusal):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        for port in [busy.getsockname()[1], 70000]:
            line = refusal("serve", "--no-open", "--port", port, "--out", tmp_path)
            assert f"cannot serve on port {port}" in line


@pytest.mark.skipif(not hasattr(socket, "SO_REUSEPORT"), reason="It stands in for Windows")
def test_a_busy_port_is_named_where_it_could_be_bound_again(monkeypatch):
    monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)  # As Windows takes it.
    with SiteServer(Path()) as first, pytest.raises(BuildError, match="another program"):
        SiteServer(Path(), first.server_port)


@pytest.mark.parametrize("path", ["x" * 300, "x/" * 3000], ids=["one name", "the whole"])
def test_a_path_that_is_too_long_gets_a_plain_404_and_no_traceback(tmp_path, capsys, path):
    with SiteServer(tmp_path) as server:
        Thread(target=server.handle_request, daemon=True).start()
        connection = HTTPConnection(*server.server_address)
        connection.request("GET", f"/{path}")
        with connection.getresponse() as response:
            assert (response.status, response.read()) == (404, b"Not found")
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("origin", ["*", "golf.example", "https://a.example; script-src *", ""])
def test_only_an_origin_gets_into_the_policy(tmp_path, refusal, origin):
    assert "is not an origin" in refusal("build", "--out", tmp_path, "--origin", origin)


@pytest.mark.parametrize(
    ("programs", "cause"),
    [
        ({}, "`node` is not on PATH"),
        ({"node": "v20.0.0"}, "`npm` is not on PATH"),
        ({"node": "v16.20.2", "npm": "8"}, "this is v16.20.2"),
    ],
)
def test_a_missing_or_old_node_is_named(tmp_path, monkeypatch, refusal, programs, cause):
    for name, version in programs.items():
        script = tmp_path / (f"{name}.bat" if os.name == "nt" else name)
        script.write_text(f"{'@echo off' if os.name == 'nt' else '#!/bin/sh'}\necho {version}")
        script.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    line = refusal("build", "--out", tmp_path / "site")
    assert "needs Node.js 18 or later" in line
    assert cause in line
