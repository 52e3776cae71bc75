"""The service worker: play with the server gone, and new builds."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    START_TIMEOUT_MS,
    UNOPTIMISED,
    WITHOUT_GPU,
    draw_a_card,
    forget_http_cache,
    launch_options,
    reload,
    serve,
    wait_for_snapshot,
    wait_until_kept_offline,
    wait_until_playable,
)
from tests.browser.table import choose
from web.build import site as site_layout
from web.build.output import write_output
from web.build.styles import join_stylesheets

CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const { installing } = await registration.update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
}"""
BUILD_CACHES = "async () => (await caches.keys()).filter((name) => name.startsWith('golf http'))"
CACHED_FILES = "async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)"
ZERO_CACHED_RUNTIME = """async (name) => {
    const cache = await caches.open(name);
    const request = (await cache.keys()).find(({ url }) => url.endsWith(".wasm"));
    const whole = await cache.match(request);
    await cache.put(request, new Response(new Uint8Array((await whole.blob()).size), whole));
}"""
HALVE_CACHED_FILES = """async () => {
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) {
            const whole = await cache.match(request);
            const body = await whole.blob();
            await cache.put(request, new Response(body.slice(0, body.size / 2), whole));
        }
    }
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


def test_any_link_works_with_the_server_gone(site, visit):
    with serve(site) as host:
        first = visit(host.url)
        wait_for_snapshot(first)
        forget_http_cache(first)
    page = visit(host.url + "index.html?deal=617&moves=d#anywhere")
    expect(page.locator("html")).to_have_attribute("data-deal", "617")
    draw_a_card(page)
    expect(page.locator("#update")).to_be_hidden()


def test_files_that_are_cut_short_in_the_cache_mend_themselves(site, visit):
    with serve(site) as host:
        page = visit(host.url + "?deal=2")
        draw_a_card(page)
        wait_for_snapshot(page)
        saved = page.evaluate("({ ...localStorage })")
        forget_http_cache(page)
        page.evaluate(HALVE_CACHED_FILES)
        reload(page)
        assert page.evaluate("({ ...localStorage })") == saved
    forget_http_cache(page)
    reload(page)
    expect(page.locator("html")).to_have_attribute("data-moves", "d")


def test_try_again_mends_a_cached_file_that_is_damaged_but_whole(host, visit, console):
    console.expect("WebAssembly|wasm")
    page = visit(host.url + "?deal=2")
    wait_for_snapshot(page)
    page.evaluate(ZERO_CACHED_RUNTIME, page.evaluate(BUILD_CACHES)[0])
    page.reload()
    page.locator("#retry").click(timeout=START_TIMEOUT_MS)  # The page may reload itself first.
    page.locator("html[data-status=playing]").wait_for(timeout=START_TIMEOUT_MS)
    draw_a_card(page)


def test_a_deleted_cache_refills_with_what_the_game_needs(site, visit):
    with serve(site) as host:
        page = visit(host.url)
        [name] = page.evaluate(BUILD_CACHES)
        page.evaluate("(name) => caches.delete(name)", name)
        forget_http_cache(page)
        reload(page)
    forget_http_cache(page)
    reload(page)


def test_a_cache_deleted_after_a_new_build_is_not_filled_with_that_build(
    site, next_build, tmp_path, visit
):
    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    with serve(tmp_path) as host:
        page = visit(host.url)
        [name] = page.evaluate(BUILD_CACHES)
        page.evaluate("(name) => caches.delete(name)", name)
        write_output(tmp_path, next_build)
        reload(page)
        assert is_next_build(page)
        assert host.url + "index.html" not in page.evaluate(CACHED_FILES, name)


@pytest.mark.parametrize(
    ("path", "response", "entrance"),
    [
        pytest.param("/", (302, {"Location": "/index.html"}, b""), "", id="folder redirects"),
        pytest.param("/index.html", (308, {"Location": "/"}, b""), "", id="page redirects"),
        pytest.param("/", (403, {}, b"Forbidden"), "index.html", id="folder refused"),
        pytest.param("/", (200, {}, b"<a href=assets/>assets/</a>"), "index.html", id="listing"),
    ],
)
def test_it_is_kept_whatever_a_host_makes_of_the_bare_folder(site, visit, path, response, entrance):
    with serve(site) as host:
        host.faults[path] = lambda *_: response
        page = visit(host.url + entrance)
    forget_http_cache(page)
    for address in ["", "index.html"]:
        response = page.goto(host.url + address, wait_until="commit")
        assert response.body() == (site / "index.html").read_bytes()


def test_offline_the_links_in_the_settings_work_or_say_why(site, visit, console):
    with serve(site) as host:
        page = visit(host.url)
        choose(page, "Settings")
        page.get_by_text("More", exact=True).click()
        with page.expect_download() as download:
            page.get_by_role("link", name="Download it as one file").click()
        assert download.value.path().read_bytes() == (site / "golf.html").read_bytes()
        expect(page.get_by_text("needs a connection")).to_be_hidden()
    forget_http_cache(page)

    def follow(name):
        with page.context.expect_page() as opened:
            page.get_by_role("link", name=name).click()
        return opened.value

    expect(follow("Licences").locator("body")).to_contain_text("MIT License")
    demo = follow("Embed it")
    expect(demo.locator("#messages")).to_contain_text("golf:ready", timeout=START_TIMEOUT_MS)

    console.expect(r"favicon\.ico")
    page.context.set_offline(True)
    page.get_by_role("link", name="Download it as one file").click()
    expect(page.get_by_role("alert").filter(has_text="needs a connection")).to_be_in_viewport()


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
            ("/ /index.html", (200, {}, (site / "index.html").read_bytes())),
        ]
        for paths, response in half_deployed:
            host.faults = dict.fromkeys(paths.split(), lambda *_, response=response: response)
            assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
            expect(page.locator("#update")).to_be_hidden()

        host.faults = {}
        assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
        page.locator("#update-later").click()
        expect(page.locator("#update")).to_be_hidden()
        draw_a_card(page)

    forget_http_cache(page)
    reload(page)
    assert not is_next_build(page)
    accept_update(page)
    assert is_next_build(page)
    expect(page.locator("html")).to_have_attribute("data-deal", deal)
    expect(page.locator("html")).to_have_attribute("data-moves", "dd")
    assert len(page.evaluate(BUILD_CACHES)) == 1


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
    options = launch_options(UNOPTIMISED, WITHOUT_GPU)
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as context:
        console.watch(context)
        page = context.pages[0]
        page.goto(host.url)
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["url"] == host.url + "manifest.webmanifest"
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
