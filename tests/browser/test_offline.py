"""The service worker: play with the server gone, and new builds."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    START_TIMEOUT_MS,
    draw_a_card,
    launch_options,
    serve,
    wait_until_kept_offline,
    wait_until_playable,
)
from web.build import site as site_layout
from web.build.output import write_output
from web.build.page import join_stylesheets

CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const { installing } = await registration.update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
}"""


@pytest.fixture(scope="module")
def next_build():
    """The site, built again with one more line of CSS."""
    with pytest.MonkeyPatch.context() as patch:
        mark = "html { --build: next }"
        patch.setattr(site_layout, "join_stylesheets", lambda *a: join_stylesheets(*a) + mark)
        return site_layout.assemble()


@pytest.fixture
def visit(new_context, open_game):
    """Opens addresses as one visitor, whose browser allows service workers."""
    context = new_context(service_workers="allow")

    def visit(address):
        page = open_game(address, context=context)
        wait_until_kept_offline(page)
        return page

    return visit


def is_next_build(page):
    return page.evaluate("getComputedStyle(document.body).getPropertyValue('--build')") == "next"


def accept_update(page):
    with page.expect_navigation():
        page.locator("#update-reload").click()
    wait_until_playable(page)


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_any_link_works_with_the_server_gone(site, visit):
    with serve(site) as host:
        forget_http_cache(visit(host.url))
    page = visit(host.url + "index.html?deal=617&moves=d#anywhere")
    expect(page.locator("html")).to_have_attribute("data-deal", "617")
    draw_a_card(page)
    expect(page.locator("#update")).to_be_hidden()


def test_a_new_build_arrives_whole_and_when_the_player_chooses(site, next_build, tmp_path, visit):
    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    with serve(tmp_path) as host:
        page = visit(host.url)
        draw_a_card(page)
        deal = page.locator("html").get_attribute("data-deal")
        write_output(tmp_path, next_build)

        half_deployed = [
            ("/assets/style-*", (404, {}, b"")),
            ("/assets/style-*", (200, {"Cache-Control": "max-age=999"}, b"damaged")),
            ("/", (200, {}, (site / "index.html").read_bytes())),
        ]
        for path, response in half_deployed:
            host.faults = {path: lambda *_, response=response: response}
            assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
            expect(page.locator("#update")).to_be_hidden()

        host.faults = {}
        assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
        page.locator("#update-later").click()
        expect(page.locator("#update")).to_be_hidden()
        draw_a_card(page)

    forget_http_cache(page)
    page.reload()
    wait_until_playable(page)
    assert not is_next_build(page)
    accept_update(page)
    assert is_next_build(page)
    expect(page.locator("html")).to_have_attribute("data-deal", deal)
    expect(page.locator("html")).to_have_attribute("data-moves", "dd")
    assert sum(name.startswith("golf http") for name in page.evaluate("caches.keys()")) == 1


def test_two_copies_on_one_origin_leave_each_other_alone(site, next_build, tmp_path, visit):
    for folder in ["golf", "golf/beta"]:
        shutil.copytree(site, tmp_path / folder)
    with serve(tmp_path) as host:
        visit(host.url + "golf/beta/").close()
        outer = visit(host.url + "golf/")
        write_output(tmp_path / "golf", next_build)
        assert outer.evaluate(CHECK_FOR_UPDATE) == "installed"
        accept_update(outer)
        assert is_next_build(outer)
    forget_http_cache(outer)
    inner = visit(host.url + "golf/beta/")
    assert not is_next_build(inner)
    draw_a_card(inner)


def test_the_browser_finds_it_installable(browser, host, tmp_path, console):
    # Nothing is installable in a private window, which is what other tests use.
    with browser.browser_type.launch_persistent_context(tmp_path, **launch_options()) as context:
        console.watch(context)
        page = context.pages[0]
        page.goto(host.url)
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["url"] == host.url + "manifest.webmanifest"
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


SNAPSHOT = """async (replacement) => {
    for (let tries = 0; tries < 600; tries++) {
        const name = (await caches.keys()).find((name) => name.startsWith("golf-snapshot"));
        const cache = name && (await caches.open(name));
        const [request] = cache ? await cache.keys() : [];
        if (request) return replacement && cache.put(request, new Response(replacement));
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error("No snapshot was kept");
}"""


def test_later_visits_start_from_a_snapshot_that_freezes_no_chance(open_game, console):
    page = open_game()
    page.evaluate(SNAPSHOT)
    deals = set()
    for _ in range(2):
        page.evaluate("localStorage.clear()")
        page.reload()
        wait_until_playable(page)
        deals.add(page.get_attribute("html", "data-deal"))
        draw_a_card(page)
    assert len(deals) == 2

    # That a damaged one stops the start also shows that it is used.
    console.expect("Snapshot has invalid magic number")
    page.evaluate(SNAPSHOT, "damaged " * 64)
    page.reload()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("html")).to_have_attribute("data-moves", "d", timeout=START_TIMEOUT_MS)
