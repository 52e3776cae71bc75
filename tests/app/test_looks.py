"""The looks: how one is chosen, and that each is readable."""

import re

import pytest

from golf_core.deals.tour import TOUR
from golf_core.looks import LOOKS
from tests.app import do
from tests.app.player import Player
from web.build.sources import ROOT

STYLES = ROOT / "web/static/css"
BLOCKS = dict(
    re.findall(r'\[data-look="(\w+)"\] {(.*?)}', (STYLES / "looks.css").read_text(), re.S)
)


def colour(css, name, is_dark):
    """Return the colour that `css` gives a variable in the light or the dark theme."""
    colours = re.findall("#[0-9a-f]{6}", re.search(f"--{name}: (.*);", css)[1])
    return colours[-1 if is_dark else 0]


def luminance(hex_colour):
    shares = [byte / 255 for byte in bytes.fromhex(hex_colour[1:])]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return sum(w * each for w, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_each_look_is_one_block_of_css():
    assert BLOCKS.keys() == {*LOOKS, *(course.look for course in TOUR)}


def test_no_two_courses_look_the_same():
    assert len({BLOCKS[course.look] for course in TOUR}) == len(TOUR)


@pytest.mark.parametrize("is_dark", [False, True], ids=["light", "dark"])
@pytest.mark.parametrize("look", BLOCKS)
def test_all_text_on_a_felt_has_enough_contrast(look, is_dark):
    theme = (STYLES / "theme.css").read_text()
    behind = luminance(colour(BLOCKS[look], "felt", is_dark))  # Its edge is darker still.
    for ink in ("gold", "on-felt", "on-felt-soft"):
        assert (luminance(colour(theme, ink, is_dark)) + 0.05) / (behind + 0.05) >= 4.5


def test_a_chosen_look_is_kept_and_a_links_look_is_for_one_visit():
    player = Player("deal=2")
    player.choose(look="slate")
    assert Player("look=Desert", player.storage).view.settings.look == "desert"
    assert Player("", player.storage).view.settings.look == "slate"


def test_one_switch_gives_a_plain_felt_and_is_kept():
    player = Player("deal=2")
    assert player.view["html data-plain-felt"] is False
    player.choose(plain_felt=True)
    assert player.reloaded().view["html data-plain-felt"] is True


def test_an_unknown_look_in_a_link_leaves_the_players_own():
    assert Player("look=plaid").view.settings.look == "meadow"


def test_a_course_wears_its_look_unless_the_link_names_one():
    player = Player("tour=3")
    assert player.view.fixed_look == TOUR[2].look
    player.do(do.new_deal())
    assert player.view.fixed_look is None
    assert Player("tour=3&look=slate").view.fixed_look is None
