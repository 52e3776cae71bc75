"""Chromium standing in for older browsers: those that get lowered styles, and those turned away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import wait_for_start
from tests.browser.table import choose
from web.build.sources import ROOT, STATIC, read_text
from web.build.styles import STYLESHEET_LINK

# Swaps the page's styles, but for its fonts. A constructed sheet is not under the policy.
RESTYLE = """(css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    const [built] = document.styleSheets;
    for (let i = built.cssRules.length; i--; ) {
        if (!(built.cssRules[i] instanceof CSSFontFaceRule)) built.deleteRule(i);
    }
    document.adoptedStyleSheets = [sheet];
}"""
LOOKS = """() => [...document.querySelectorAll("html, body, body *:not(svg *)")].map((node) => {
    const style = getComputedStyle(node);
    const names = ["color", "background-color", "border", "box-shadow", "outline", "outline-offset",
        "display", "font", "width", "height", "inset", "transform", "translate", "scale"];
    return `${node.id || node.localName}: ${names.map((name) => style.getPropertyValue(name))}`;
})"""
PLACES = """() => [...document.querySelectorAll(".card, .column, #pile-d, #waste, #talk")]
    .flatMap((node) => Object.values(node.getBoundingClientRect().toJSON()))"""


def source_styles():
    sheets = STYLESHEET_LINK.findall(read_text(ROOT / "index.html"))
    css = "\n".join(read_text(STATIC / name) for name in sheets)
    css = re.sub(r'url\("../places/.*?"\)', "none", css)  # The site has no such files.
    return re.sub(r"@font-face \{.*?\}", "", css, flags=re.DOTALL)


def test_lowered_styles_look_like_their_source_in_every_theme(open_game):
    page = open_game("?deal=2&moves=d")
    choose(page, "Settings")

    def looks():
        for system in ["light", "dark"]:
            page.emulate_media(color_scheme=system)
            for theme in ["system", "light", "dark"]:
                page.locator("html").evaluate("(root, theme) => root.dataset.theme = theme", theme)
                yield page.evaluate(LOOKS)

    built = list(looks())
    assert built[0] != built[2]
    page.evaluate(RESTYLE, source_styles())
    for lowered, source in zip(built, looks(), strict=True):
        assert lowered == source


def test_the_table_is_laid_out_the_same_without_typed_properties(open_game):
    page = open_game("?deal=2&moves=dd")
    typed = source_styles()
    untyped = re.sub(r"@property .*?\}", "", typed, flags=re.DOTALL)
    for width, height in [(375, 667), (667, 375), (1280, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(RESTYLE, typed)
        places = page.evaluate(PLACES)
        page.evaluate(RESTYLE, untyped)
        assert page.evaluate(PLACES) == pytest.approx(places, abs=1)


@pytest.mark.parametrize(
    ("address", "lack"),
    [
        ("", "delete window.WebAssembly"),
        ("", "delete WebAssembly.Tag"),
        ("", "delete window.DecompressionStream"),
        ("", "CSS.supports = (_, value) => !value.includes('color-mix')"),
        ("golf.html", "CSS.supports = (name) => name !== 'container-type'"),
    ],
)
def test_a_browser_too_old_gets_words_that_need_no_styles(open_game, site, host, address, lack):
    page = open_game(address and (site / address).as_uri(), init_script=lack, wait=False)
    assert wait_for_start(page) == "error"
    assert re.fullmatch(r"This browser cannot run Golf\..* or later\.", page.inner_text("body"))
    expect(page.locator("#loading-text")).to_be_in_viewport(ratio=1)
    expect(page.locator("#loading-text")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("html")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    assert not any(transfer.path.endswith(".wasm") for transfer in host.transfers)
