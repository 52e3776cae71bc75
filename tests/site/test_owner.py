"""A site under its owner's name, colours and icon, and what a search engine finds in it."""

import json
import re
from html import unescape
from xml.etree import ElementTree

import pytest

from golf_core.deals.tour import TOUR
from tests.app.player import Player, text_of
from web.__main__ import main
from web.build.languages import read_languages
from web.build.output import write_output
from web.build.site import assemble
from web.build.sources import STATIC

NAME = 'web/static/x </title><b>&amp; {0} {{club}} \\1 "assets/é.js"'
FOLDER = "https://golf.example/a&b/"
PNG = (STATIC / "icon-512.png").read_bytes() + b"\0"
CSS = """\ufeff:root {
  --felt: light-dark(#402060, #100818);
  --back: url("my back.png");
  &::after { content: "</style>"; }
}
"""


@pytest.fixture(scope="module")
def owned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("owner")
    (folder / "mine.css").write_text(CSS, encoding="utf-8")
    for name in ("icon.png", "my back.png"):
        (folder / name).write_bytes(PNG)
    options = ["--name", NAME, "--css", folder / "mine.css", "--icon", folder / "icon.png"]
    assert main(["build", *map(str, ["--out", folder / "out", "--address", FOLDER, *options])]) == 0
    return folder / "out"


def read(site, name):
    return (site / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["index.html", "golf.html", "rules.html", "rules-de.html"])
def test_each_page_takes_the_name_as_text_and_the_colour(owned, page):
    markup = read(owned, page)
    assert NAME in unescape(re.search("<title[^>]*>([^<]*)</title>", markup)[1])
    assert "<b>&" not in markup
    assert '<meta name="theme-color" content="#402060">' in markup


def test_the_page_for_a_missing_file_leads_to_the_game_and_needs_no_other_file(owned, files):
    markup = read(owned, "404.html")
    links = re.findall('<a href="(.*?)"[^>]*>(.*?)</a>', markup)
    assert [tuple(map(unescape, link)) for link in links] == [(FOLDER, NAME)]
    assert re.findall('(?:href|src)="(.*?)"', files["404.html"].decode()) == ["data:,", "/"]


def test_the_manifest_follows(owned):
    manifest = json.loads(read(owned, "manifest.webmanifest"))
    assert (manifest["name"], manifest["short_name"]) == (NAME, NAME)
    assert (manifest["theme_color"], manifest["background_color"]) == ("#402060", "#402060")
    [icon] = manifest["icons"]
    assert ((owned / icon["src"]).read_bytes(), icon["sizes"]) == (PNG, "512x512")
    assert read(owned, "index.html").count(icon["src"]) == 2


def test_the_stylesheet_comes_last_with_its_files_and_cannot_end_the_single_files_style(owned):
    css = read(owned, re.search(r'id="style"[^>]*href="(.*?)"', read(owned, "index.html"))[1])
    picture = re.search(r'url\("?(my_back[^")]*)', css.splitlines()[-1])[1]
    assert (owned / "assets" / picture).read_bytes() == PNG
    assert read(owned, "golf.html").count("</style>") == 1


def test_shared_texts_follow():
    player = Player("deal=2", name="{Acme}")
    player.play_out()
    player.open("share")
    assert "{Acme}" in player.panel


@pytest.mark.parametrize(
    ("option", "content", "cause"),
    [
        ("--css", None, "cannot read"),
        ("--css", b"a { color: red }\n}{", "not valid CSS at line 2"),
        ("--css", PNG, "not valid CSS"),
        ("--css", b"<!doctype html><p>Not found", "not valid CSS"),
        ("--css", b"a { background: url(gone.png) }", "gone.png: No such file"),
        ("--css", b"a { background: url(https://x.example/a.png) }", "name a file beside it"),
        ("--css", b'@import "other.css";', "uses @import"),
        ("--css", b" " * (2**20 + 1), "larger than 1 MB"),
        ("--icon", None, "cannot read"),
        ("--icon", b"", "not a whole PNG"),
        ("--icon", b"\xff\xd8\xff\xe0JFIF", "not a whole PNG"),
        ("--icon", PNG[:500], "not a whole PNG"),
        ("--name", " ", "1 to 60 characters"),
        ("--name", "x" * 61, "1 to 60 characters"),
        ("--name", "two\nlines", "one line"),
    ],
    ids=range(15),
)
def test_a_wrong_choice_gets_one_line_and_the_last_build_stays(
    tmp_path, capsys, option, content, cause
):
    write_output(tmp_path / "site", {"index.html": b"The last build"})
    if isinstance(content, bytes):
        (tmp_path / "file").write_bytes(content)
    value = content if option == "--name" else str(tmp_path / "file")
    assert main(["build", "--out", str(tmp_path / "site"), option, value]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert read(tmp_path, "site/index.html") == "The last build"


def test_the_rules_are_in_the_games_own_words_with_pictures_and_no_script(files):
    markup = files["rules.html"].decode()
    words = text_of(markup)
    player = Player()
    player.open("help")
    assert player.panel.partition(" Learn by playing")[0] in words
    assert all(course.idea[0] in words for course in TOUR)
    assert (markup.count('class="table"'), "<script" in markup) == (10, False)
    assert 'href="rules.html"' in files["index.html"].decode()
    assert 'href="rules.html"' in player.markup
    assert "rules.html" not in files["golf.html"].decode().partition("<body>")[2]


def test_without_an_address_nothing_claims_one(files):
    assert ("sitemap.xml" in files, b"canonical" in files["rules.html"]) == (False, False)


def test_with_an_address_each_language_is_linked_and_in_the_sitemap(owned):
    pages = {"en": "rules.html"} | {code: f"rules-{code}.html" for code in read_languages()}
    addresses = {code: FOLDER + page for code, page in pages.items()}
    for code, page in pages.items():
        markup = unescape(read(owned, page))
        assert f'<html lang="{code}" dir="{"rtl" if code == "ar" else "ltr"}">' in markup
        assert f'<link rel="canonical" href="{addresses[code]}">' in markup
        others = dict(re.findall('rel="alternate" hreflang="(.*?)" href="(.*?)"', markup))
        assert others == addresses | {"x-default": addresses["en"]}
    listed = ElementTree.parse(owned / "sitemap.xml").findall(".//{*}loc")
    assert [each.text for each in listed] == [FOLDER, *addresses.values()]


def test_an_address_that_names_a_page_begins_shared_links_but_not_other_pages(monkeypatch):
    site = assemble(address=FOLDER + "golf.html")
    for page in ("index.html", "golf.html"):
        [given] = re.findall('<meta name="golf-address" content="(.*?)">', site[page].decode())
        monkeypatch.setattr("tests.app.player.SITE", unescape(given))
        assert Player("deal=2").share().endswith(f"\n{FOLDER}golf.html?deal=2&rules=standard")
    assert f'rel="canonical" href="{FOLDER}rules.html"' in unescape(site["rules.html"].decode())
