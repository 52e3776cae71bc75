"""A challenge, from one player's ending to a friend's and back."""

from urllib.parse import quote

import pytest

from golf_core.links.query import MAX_LINK_SIZE
from tests.app import do
from tests.app.player import Player, buttons_in
from tests.support import BOARD_LINK, LOSS, WIN, best_line, export, hasty_line, records

SAM = "“\u2068Sam\u2069”"


def sent(player, label):
    player.press(label)
    return player.effects[0].text.splitlines()[-1].partition("?")[2]


def challenge_from(query, assisted=False, name="Sam"):
    player = Player(query)
    if assisted:
        player.session.take_advice()
    player.play_out()
    player.open("share", name=name)
    return sent(player, "Challenge a friend")


@pytest.mark.parametrize(
    "query", ["deal=2", BOARD_LINK, "daily=2026-12-25&level=medium"], ids=lambda q: q[:9]
)
def test_a_friend_plays_the_same_cards_unassisted_and_sees_nothing_until_the_end(query):
    friend = Player(challenge_from(query))
    assert friend.talk.startswith(f"{SAM} challenges you on these cards.")
    assert (friend.session.game.deal, friend.session.game.line) == (
        Player(query).session.game.deal,
        "",
    )
    line = best_line(friend.session.game.position)
    friend.play(line[:5])
    friend = friend.reloaded()
    friend.play(line[5:])
    assert friend.talk.startswith("You win the challenge! You scored −")
    assert [record.assisted for record in records(friend.session)] == [False]


@pytest.mark.parametrize(
    ("theirs", "own", "extra", "words"),
    [
        (WIN, LOSS, "", f"{SAM} wins. You scored 4. {SAM} scored −5."),
        (LOSS, LOSS, "&rival-assisted=1", f"A tie! You scored 4. {SAM} scored 4, assisted."),
        (
            LOSS,
            WIN,
            "&score=-16&rival-score=-16",
            f"You win the challenge! You scored −5. {SAM} scored 4.",
        ),
    ],
    ids=["lost", "tied", "won"],
)
def test_the_ending_says_who_won_by_the_moves_alone(theirs, own, extra, words):
    friend = Player(f"deal=2&rival=Sam&rival-moves={theirs}{extra}")
    friend.play(own)
    assert friend.talk == f"{words} Send it back Watch theirs Next deal"


def test_help_travels_with_the_link_and_the_name_is_remembered():
    assert "&rival=Sam&rival-assisted=1&rival-moves=" in challenge_from("deal=2", assisted=True)
    player = Player("deal=2")
    player.play(LOSS)
    player.open("share", name=" Sam ")
    player.press("Challenge a friend")
    player = player.reloaded()
    player.open("share")
    assert player.view.dialog.values["name"] == "Sam"


def test_the_rivals_replay_is_not_the_players_win_and_leads_back():
    friend = Player(f"deal=2&rival-moves={WIN}")
    friend.play(LOSS)
    ending = friend.talk
    assert ending.startswith("Your friend wins.")
    friend.press("Watch theirs")
    friend.press("To the end")
    assert (friend.view.moves, friend.talk) == (
        WIN,
        "Cleared. Score −5, par 5. Back to the result Review",
    )
    friend.press("Back to the result")
    assert (friend.talk, len(records(friend.session))) == (ending, 1)


def test_a_challenge_is_taken_up_once_and_is_kept_in_statistics_and_exports():
    link = challenge_from("deal=2")
    friend = Player(link)
    friend.play(WIN[:4])
    friend = Player(link, friend.storage)
    friend.play(WIN[4:])
    friend.do(do.new_deal())
    assert Player(link, friend.storage).talk.startswith("You win the challenge!")
    elsewhere = Player()
    elsewhere.do(do.import_file(export(friend.session)))
    elsewhere.open("statistics")
    assert f"Challenges {SAM} 25 Dec 2026 · Deal 2 −5 to 4 Won" in elsewhere.panel
    elsewhere.press(SAM)
    assert (elsewhere.view.moves, len(records(elsewhere.session))) == (WIN, 1)


def test_a_challenge_on_a_daily_deal_that_is_already_finished_compares_at_once():
    friend = Player("daily=2026-12-25")
    friend.play_out(best_line)
    friend.do(do.new_deal())
    assert Player(challenge_from("daily=2026-12-25"), friend.storage).talk.startswith("You win the")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("x" * 40, "x" * 24),
        ("\u202eSam\u2069\u200f\n", "Sam"),
        ('Al” wins. “You"', "Al wins. You"),
        ("<img src=x> & 雪", "<img src=x> & 雪"),
        ("Z" + "\u0301" * 20, "Z\u0301\u0301\u0301"),
        ("\u3164علی\u200cرضی", "علی\u200cرضی"),
    ],
)
def test_a_name_is_short_text_in_quotation_marks(name, shown):
    friend = Player(f"deal=2&rival={quote(name)}&rival-moves={WIN}")
    assert friend.talk.startswith(f"“\u2068{shown}\u2069” challenges you")
    assert "<img" not in friend.view.status_words


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (f"deal=2&rival-moves={WIN[:20]}", "cut short"),
        ("deal=2&rival=Sam", "cut short"),
        ("deal=2&rival-moves=3dx", "cut short"),
        ("deal=2&rival-moves=111", "cannot be made"),
        (f"deal=2&rival-moves={WIN}-{WIN}", "more holes"),
        ("course=1&rival-moves=x-x-x", "cut short"),
        ("course=1&rival-moves=" + "x-" * 8 + "dd", "cut short"),
    ],
    ids=lambda text: text[:24],
)
def test_bad_moves_get_a_message_and_the_cards_can_still_be_played(query, cause):
    friend = Player(query)
    assert cause in friend.talk
    assert "You can still play these cards." in friend.talk
    friend.play("d")
    assert (friend.view.deal in ("2", "538712"), friend.view.moves) == (True, "d")
    assert friend.session.standing.rival is None


def test_in_a_round_the_rival_has_a_row_that_fills_in_as_the_friend_plays():
    player = Player("course=5&holes=18&level=easy")
    for number in range(1, 19):
        if number != 2:
            player.play_out()
        player.do(do.next_hole())
    scores = [record.score for record in records(player.session)]
    player.fill(name="😀" * 24)
    link = sent(player, "Challenge a friend")
    assert len(link) < MAX_LINK_SIZE / 2
    friend = Player(link.replace(quote("😀" * 24), "Sam"))
    friend.play_out(best_line)
    first = str(scores[0]).replace("-", "−")
    assert f"{SAM} scored {first}." in friend.talk
    friend.open("scorecard")
    assert (f"{SAM} {first} {first} Hole" in friend.panel, "Watch" in friend.panel) == (True, False)
    friend = friend.reloaded()
    while friend.session.round:
        friend.do(do.next_hole())
    assert f"{SAM} wins. You scored" in friend.panel
    assert f"{SAM} scored {sum(scores)}.".replace("-", "−") in friend.panel
    assert sent(friend, "Send it back").startswith(
        "course=5&holes=18&level=easy&rules=standard&rival-"
    )
    friend.press("Hole 3")
    assert friend.session.game.line == records(player.session)[2].moves
    friend.press("Back to the result")
    assert friend.view.dialog.key == "scorecard"


@pytest.mark.parametrize(
    "query", ["deal=2", "course=1", f"deal=2&rival-moves={WIN}"], ids=lambda q: q[:9]
)
def test_share_never_has_more_than_three_choices(query):
    player = Player(query)
    for moves in ("", "d", hasty_line(player.session.game.position.after("d"))):
        player.play(moves)
        player.open("share")
        assert 1 <= len(list(buttons_in(player.markup))) <= 3
        player.do(do.close())


def test_a_reply_shows_the_sender_who_won_without_dealing_again():
    sender = Player("deal=2")
    sender.play(LOSS)
    sender.open("share")
    link = sent(sender, "Challenge a friend")
    friend = Player(link)
    friend.play(WIN)
    friend.open("share", name="Sam")
    sender = Player(sent(friend, "Send it back"), sender.storage)
    assert sender.talk.startswith(f"{SAM} wins. You scored 4.")
    assert len(records(sender.session)) == 1


def test_a_reply_to_a_round_and_a_link_that_is_opened_again_show_its_card():
    def play_round(player, leave_early):
        while player.session.round:
            if not leave_early:
                player.play_out()
            player.do(do.next_hole())
        return player

    sender = play_round(Player("course=5"), leave_early=True)
    link = sent(sender, "Challenge a friend")
    friend = play_round(Player(link), leave_early=False)
    reply = sent(friend, "Send it back")
    for query, player, verdict in ((reply, sender, "Your friend wins."), (link, friend, "You win")):
        again = Player(query, player.storage)
        assert again.panel.startswith(f"Round complete {verdict}")
        assert (again.session.round, len(records(again.session))) == (None, 9)


def test_someone_who_opens_their_own_link_sees_what_their_friend_will():
    player = Player("deal=2")
    player.play(LOSS)
    player.open("share")
    assert "challenges you" in Player(sent(player, "Challenge a friend"), player.storage).talk


def test_every_challenger_of_a_daily_deal_is_kept_and_it_stays_the_daily_deal():
    daily = "daily=2026-12-25&level=easy"
    friend = Player(challenge_from(daily, name="Ann"))
    friend.play_out()
    friend = Player(challenge_from(daily, assisted=True), friend.storage)
    friend.open("statistics")
    assert ("Ann" in friend.panel, "they were assisted" in friend.panel) == (True, True)
    friend.press("“\u2068Ann")
    friend.press("Watch theirs")
    friend.press("Back to the result")
    assert ("Ann" in friend.talk, friend.view.title) == (True, "Daily, 25 Dec")
    friend.press("Send it back")
    assert sent(friend, "Send it back").startswith(daily)


def test_a_later_try_with_help_does_not_change_who_won():
    friend = Player(f"deal=2&rival=Sam&rival-moves={LOSS}")
    friend.play(LOSS)
    friend.do(do.restart())
    friend.play(WIN)
    assert friend.talk.startswith("You win! ")
    friend.open("statistics")
    assert "4 to 4 Tied" in friend.panel


def test_a_finished_hole_that_an_import_brings_to_the_table_is_still_the_players_own():
    player, elsewhere = Player("deal=2"), Player()
    player.play(WIN)
    elsewhere.do(do.import_file(export(player.session)))
    assert elsewhere.reloaded().talk.startswith("You win!")


def test_a_friend_who_is_new_to_golf_is_offered_the_rules():
    assert Player(f"deal=2&rival=Sam&rival-moves={WIN}").talk.endswith("How to play")


@pytest.mark.parametrize(("copied", "shown"), [(True, ""), (False, "a link")])
def test_a_text_is_shown_only_if_it_could_not_be_copied(copied, shown):
    player = Player("deal=2")
    player.open("share")
    player.do(do.report_copy("a link", copied))
    assert player.view.dialog.shared == shown
