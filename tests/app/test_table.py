"""Playing, as the view and the announcements tell it."""

import json

import pytest

from golf_core import Level, Rank, Rules, RuleSet, format_board, problems
from golf_core.deals.tour import TOUR
from golf_core.session import RuleChange
from golf_core.session.kinds import PuzzleHole
from golf_core.store.storage import DAMAGED_SAVE, DENIED, FULL, NEWER_SAVE
from tests.app import do
from tests.app.player import Player
from tests.app.said import ANY, said
from tests.app.support import deal_name, hole_of
from tests.support import DATA, LOSS, WIN, MemoryStorage, best_line, results
from web.app.dialogs import more
from web.app.dialogs import rules as rules_dialog
from web.app.dialogs.keys import command_for_key
from web.app.model.effects import Shake, Sound
from web.app.text import daily, ending, heading, holes, labels, notices, puzzles, runs, table, terms
from web.app.text.phrase import details, sentence
from web.app.widgets.markup import tag


def test_a_stock_card_has_no_face_until_it_is_turned():
    player = Player("deal=2")
    assert [card.face for card in player.view.cards[36:]] == [None] * 16
    player.play("d")
    assert player.view.cards[36].face == player.session.game.deal.stock[0]
    assert [card.face for card in player.view.cards[37:]] == [None] * 15


def test_a_refused_card_shakes_and_says_why():
    player = Player("deal=2")
    player.play("1")
    assert Shake("1") in player.effects
    assert player.heard == sentence(
        problems.TWO_FIT(low=Rank.ACE, high=Rank.THREE, top=Rank.TWO, offered=Rank.SIX)
    )
    assert player.talk == player.heard
    assert (player.view.moves, "primary" in player.view.status_actions) == ("", False)


def test_nothing_tells_that_the_win_is_gone_until_asked():
    player = Player("deal=2")
    for move in LOSS[:-1]:
        player.play(move)
        assert player.talk in ("", runs.IN_A_ROW(player.session.game.run))


def test_traditional_par_is_five_whatever_the_deal():
    player = Player("deal=3")
    player.choose(traditional_par=True)
    assert player.view.par == "5"
    player.play(best_line(player.session.game.position))
    assert player.talk.startswith(said(ending._NO_MORE_MOVES, ending._BEAT_PAR))


def sounds(player, moves):
    player.play(moves)
    return [effect.name for effect in player.effects if isinstance(effect, Sound)]


@pytest.mark.parametrize("framed", [False, True])
def test_sound_is_on_outside_a_frame_and_one_tap_changes_that_for_good(framed):
    player = Player("deal=2", framed=framed)
    player.choose(four_colour=True)  # Saving another setting does not choose this one.
    assert sounds(player, "3") == ([] if framed else ["play"])
    assert Player("", player.storage, not framed).view.settings.sound is framed
    player.do(do.toggle_sound())
    assert player.view["#sound aria-pressed"] == str(framed).lower()
    assert sounds(player.reloaded(), "d") == (["draw"] if framed else [])


@pytest.mark.parametrize(("version", "is_on"), [(1, False), (2, True), (3, False)])
@pytest.mark.parametrize("framed", [False, True])
def test_the_sound_that_a_release_stored_stays(version, is_on, framed):
    stored = json.loads((DATA / f"saves/storage-{version}.json").read_text(encoding="utf-8"))
    assert Player("", MemoryStorage(stored), framed).view.settings.sound is is_on


def test_five_eight_and_twelve_in_a_row_each_look_and_sound_bigger_and_are_announced():
    player, sizes, chimes = Player("deal=2"), {}, {}
    for move in WIN[:28]:
        extra, run = sounds(player, move)[1:], player.session.game.run
        sizes.setdefault(player.view["#felt data-run"], run)
        chimes |= dict.fromkeys(extra, run)
        assert player.talk == (runs.IN_A_ROW(run) if run > 2 else "")
        assert (runs.IN_A_ROW(run) in player.heard) == bool(extra)
    assert chimes == {"long": 5, "great": 8, "huge": 12}
    assert sizes == {None: 1, "short": 3, **chimes}


def test_a_bad_link_leaves_the_saved_hole_on_the_table():
    player = Player("deal=2")
    player.play("3d")
    again = Player("deal=2&rules=<b>x", player.storage)
    assert again.view.moves == "3d"
    cause = problems.UNKNOWN_RULES(given='"<b>x"', choices=ANY)
    assert again.talk.startswith(notices.BAD_LINK(cause=cause))
    assert "<b>" not in again.view.status_words


def test_a_link_sets_a_game_aside_and_a_reload_keeps_its_moves():
    player = Player("deal=2")
    player.play("3d")
    linked = Player("deal=5", player.storage)
    linked.play("dd")
    reloaded = Player("deal=5", player.storage, hole_id=linked.session.hole.id)
    assert reloaded.view.moves == "dd"
    reloaded.open("more")
    reloaded.press(deal_name(2))
    assert (reloaded.view.deal, reloaded.view.moves) == ("2", "3d")


def test_giving_up_a_round_takes_a_second_press():
    player = Player("course=1")
    player.do(do.new_deal())
    player.open("more")
    for answer, waiting in ((more._KEEP(), 1), (more._GIVE_UP(), 0)):
        player.press(more._GIVE_UP_NAMED(hole=hole_of(1)))
        player.press(answer)
        assert len(player.session.waiting()) == waiting


@pytest.mark.parametrize("left", ["", "deal=2&moves=3", "course=2"])
@pytest.mark.parametrize("query", ["deal=5", "daily=2026-12-25", "course=1", "tour=3", "puzzle=9"])
def test_a_game_that_has_just_begun_has_no_stray_button(left, query):
    storage = MemoryStorage()
    if left:
        Player(left, storage).play("d")
    assert Player(query, storage).view.status_actions == ""


@pytest.mark.parametrize(
    ("query", "title", "subtitle", "par"),
    [
        ("deal=2", said(Level.ANY), deal_name(2), "5"),
        (
            "deal=2&open=1&rules=putt-putt",
            said(Level.ANY),
            details(deal_name(2), said(RuleSet.PUTT_PUTT), labels.OPEN_STOCK()),
            "1",
        ),
        ("level=easy", said(Level.EASY), deal_name("{}"), ""),
        ("daily=2026-12-25&level=easy", daily.TODAYS_DEAL(), said(Level.EASY), ""),
        ("course=1", holes.COURSE(number=1), hole_of(1), "4"),
        ("tour=3", TOUR[2].name(), hole_of(1), ""),
        ("puzzle=50", PuzzleHole.title(number=50), puzzles._CHAPTER_NAMES[3](), ""),
        (f"deal=2&rival-moves={WIN}", heading._FRIENDS_CHALLENGE(), deal_name(2), ""),
    ],
    ids=lambda each: each[:20],
)
def test_the_heading_leads_with_what_is_played_and_par_shows_only_as_the_yardstick(
    query, title, subtitle, par
):
    view = Player(query).view
    assert (view.title, view.subtitle, view.par) == (title, subtitle.format(view.deal), par)
    assert view["#par-peg hidden"] == (not par)


def test_a_move_cancels_the_search_for_a_daily_deal():
    player = Player("deal=2&rules=dead-king&must-play=1")
    player.open("daily")
    player.start(do.play_daily(Level.HARD))
    player.play("3")
    assert (player.view.deal, player.view.moves, results(player.session)) == ("2", "3", [])


def test_new_rules_keep_untouched_cards_and_set_a_begun_hole_aside():
    player = Player("deal=2")
    player.open("rules", rule_set="putt-putt", must_play=True)
    assert rules_dialog._RULE_CHANGES[RuleChange.SAME_CARDS] in player.panel
    player.press(rules_dialog._PLAY_BY_THESE_RULES())
    assert player.view.deal == "2"
    assert player.view.subtitle == details(deal_name(2), said(Rules("putt-putt", must_play=True)))
    player.play("3")
    player.open("rules", rule_set="standard")
    warning = rules_dialog._RULE_CHANGES[RuleChange.NEW_DEAL]
    assert said(warning, rules_dialog._HOLE_WILL_WAIT) in player.panel
    player.press(rules_dialog._PLAY_BY_THESE_RULES())
    assert player.view.deal != "2"
    player.press(table.BACK_TO_HOLE())
    assert player.view.moves == "3"


def test_an_entered_board_plays_saves_and_shares():
    text = (DATA / "boards/24.txt").read_text()
    player = Player()
    player.open("board", board=text.lower())
    player.press(labels.PLAY())
    player.play(best_line(player.session.game.position))
    player.do(do.share_moves())
    friend = Player(player.sent[0].partition("/?")[2])
    friend.press(table.TO_THE_END())
    for other in (friend, Player(storage=player.storage)):
        assert (other.view.title, other.view.moves) == (terms.BOARD(), player.view.moves)
        assert format_board(other.session.game.deal) == text


@pytest.mark.parametrize(
    ("storage", "told"),
    [
        (None, DENIED),
        (MemoryStorage(quota=0), FULL),
        (MemoryStorage({"golf.settings": "]"}), DAMAGED_SAVE),
        (MemoryStorage({"golf.version": "5"}), NEWER_SAVE),
    ],
)
def test_trouble_with_storage_is_said_once(storage, told):
    player = Player("deal=2", storage)
    assert told in player.talk
    player.play("3d")
    assert (player.talk, player.view.moves) == ("", "3d")


def test_the_browsers_own_shortcuts_are_left_alone():
    assert command_for_key("ctrl+z") == do.undo()
    assert [command_for_key(name) for name in ("ctrl+r", "ctrl+1", "ctrl+d")] == [None] * 3


def test_markup_escapes_text_and_attributes():
    made = tag("p", "<i>&", [tag("b", 1), None], data_text='"><script>', hidden=None)
    assert made == '<p data-text="&quot;&gt;&lt;script&gt;">&lt;i&gt;&amp;<b>1</b></p>'
