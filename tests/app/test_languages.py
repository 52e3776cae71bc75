"""Every catalogue, through the page's Python."""

import re
from datetime import date

import pytest

from golf_core import Rank
from tests.app.player import Player
from web.app.text import catalogue
from web.app.text.catalogue import Catalogue
from web.app.text.daily import STREAK
from web.app.text.phrase import sentences
from web.app.text.values import number, show
from web.build.languages import read_languages


@pytest.fixture
def speak(monkeypatch):
    def speak(code):
        language = read_languages()[code]
        monkeypatch.setattr(catalogue, "current", Catalogue(language.messages, language.plurals))

    return speak


@pytest.mark.parametrize(
    ("code", "alike"),
    [
        ("ru", [(1, 21, 101, 1001), (2, 24, 1003), (5, 11, 112, 1000)]),
        ("ar", [(3, 10, 103), (11, 99, 1011), (100, 102, 1000)]),
    ],
)
def test_a_count_gets_its_plural_form(speak, code, alike):
    speak(code)
    forms = [{re.sub(r"\d+", "", STREAK(count)) for count in counts} for counts in alike]
    assert (list(map(len, forms)), len(set.union(*forms))) == ([1, 1, 1], 3)


def test_numbers_dates_lists_and_sentences_follow_the_language(speak):
    speak("de")
    assert (number(-1.25, 1), show([Rank.JACK, Rank.KING])) == ("−1,2", "Bube und König")
    speak("ja")
    assert (show(date(2026, 12, 25)), sentences("あ。", "い。")) == ("2026年12月25日", "あ。い。")


def test_a_missing_message_or_form_falls_back(monkeypatch):
    messages = {
        "rank\x04Ace|with_article=an Ace": ["Ass|dat=einem Ass"],
        STREAK.singular: ["{count} Tag."],
    }
    monkeypatch.setattr(catalogue, "current", Catalogue(messages, "101"))
    assert [show(Rank.ACE, form) for form in ("dat", "gen")] == ["einem Ass", "Ass"]
    assert (STREAK(1), STREAK(2), show(Rank.KING)) == ("1 Tag.", "Streak: 2 days.", "King")


def test_choosing_a_language_outranks_the_address():
    player = Player("lang=de&theme=dark", language="de", languages={"de": "Deutsch"})
    assert player.view.settings.language == "de"
    player.choose(language="")
    assert (player.view.settings.language, player.view.address[-11:]) == ("", "?theme=dark")
