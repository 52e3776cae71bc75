"""A challenge, from one player's ending to a friend's and back."""

from random import Random
from urllib.parse import quote

import pytest

from golf_core import Game, problems
from golf_core.links.query import MAX_LINK_SIZE
from golf_core.session import notices as session_notices
from tests.app import do
from tests.app.player import SITE, Player
from tests.app.said import ANY, said
from tests.app.support import (
    SAM,
    STUCK,
    all_draws,
    answer,
    both_scored,
    challenge_with,
    deal_name,
    december,
    hole_of,
    loss_to,
    named,
    played,
    sent,
    visit,
    win_over,
)
from tests.support import (
    BOARD_LINK,
    LOSS,
    WIN,
    Clock,
    MemoryStorage,
    best_line,
    export,
    follow,
    hasty_line,
    results,
)
from web.app.dialogs import challenge as challenge_dialog
from web.app.dialogs import next_steps, past, scorecard
from web.app.text import challenge, daily, ending, heading, labels, notices, review, sharing, table
from web.app.text.phrase import details
from web.app.widgets import scorecard as card_table


def challenge_from(query, assisted=False, name="Sam"):
    player = Player(query)
    if assisted:
        player.session.take_advice()
    player.skip_to_end()
    return sent(player, name=name)


@pytest.mark.parametrize(
    "query", ["deal=2", BOARD_LINK, "daily=2026-12-25&level=medium"], ids=lambda q: q[:9]
)
def test_a_friend_plays_the_same_cards_unassisted_and_sees_nothing_until_the_end(query):
    friend = Player(challenge_from(query))
    assert friend.talk.startswith(challenge._CHALLENGES_YOU(rival=SAM))
    assert (friend.session.game.deal, friend.session.game.line) == (
        Player(query).session.game.deal,
        "",
    )
    line = best_line(friend.session.game.position)
    friend.play(line[:5])
    friend = friend.reloaded()
    friend.play(line[5:])
    score = friend.session.game.position.score
    assert (score < 0, win_over(SAM, score) in friend.talk) == (True, True)
    assert [record.assisted for record in results(friend.session)] == [False]


@pytest.mark.parametrize(
    ("theirs", "own", "extra", "words"),
    [
        (WIN, LOSS, "", loss_to(SAM, 4, -5)),
        (
            LOSS,
            LOSS,
            "&rival-assisted=1",
            said(challenge._TIE, both_scored(4, 4, SAM, helped=(False, True))),
        ),
        (
            LOSS,
            WIN,
            "&score=-16&rival-score=-16",
            win_over(SAM, -5, 4),
        ),
    ],
    ids=["lost", "tied", "won"],
)
def test_the_ending_says_who_won_by_the_moves_alone(theirs, own, extra, words):
    friend = Player(f"deal=2&rival=Sam&rival-moves={theirs}{extra}")
    friend.play(own)
    assert friend.talk == said(words, challenge.SEND_BACK, challenge.WATCH, next_steps._NEXT_DEAL)


def test_help_travels_with_the_link_and_the_name_is_remembered():
    assert "&rival=Sam&rival-assisted=1&rival-moves=" in challenge_from("deal=2", assisted=True)
    player = Player("deal=2")
    player.play(LOSS)
    player.share(name=" Sam ")
    player = player.reloaded()
    player.open("share")
    assert player.view.dialog.values["name"] == "Sam"


def test_the_rivals_replay_is_not_the_players_win_and_leads_back():
    friend = Player(f"deal=2&rival-moves={WIN}")
    friend.play(LOSS)
    result = friend.talk
    assert challenge._THEY_WON(rival=challenge._UNNAMED) in result
    friend.press(challenge.WATCH())
    friend.press(table.TO_THE_END())
    assert (friend.view.moves, friend.talk) == (
        WIN,
        said(ending._CLEARED, challenge.BACK_TO_RESULT, review.REVIEW),
    )
    friend.press(challenge.BACK_TO_RESULT())
    assert (friend.talk, len(results(friend.session))) == (result, 1)


def test_a_challenge_is_taken_up_once_and_is_kept_in_statistics_and_exports():
    link = challenge_from("deal=2")
    friend = Player(link)
    friend.play(WIN[:4])
    friend = Player(link, friend.storage)
    friend.play(WIN[4:])
    friend.do(do.new_deal())
    assert challenge._YOU_WON() in Player(link, friend.storage).talk
    elsewhere = Player()
    elsewhere.do(do.import_file(export(friend.session)))
    elsewhere.open("statistics")
    row = details(said(december(25)), deal_name(2)), challenge._VERSUS(own=-5, theirs=4)
    assert said(past._CHALLENGES, SAM, *row, challenge._SHORT_VERDICTS[-1]) in elsewhere.panel
    elsewhere.press(SAM)
    assert elsewhere.panel.startswith(
        said(challenge._YOU_WON, deal_name(2), both_scored(-5, 4, SAM))
    )
    assert len(results(elsewhere.session)) == 1


def test_a_challenge_on_a_daily_deal_that_is_already_finished_compares_at_once():
    friend = Player("daily=2026-12-25")
    friend.skip_to_end(best_line)
    friend.do(do.new_deal())
    assert challenge._YOU_WON() in Player(challenge_from("daily=2026-12-25"), friend.storage).talk


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("x" * 40, "x" * 24),
        ("\u202eSam\u2069\u200f\n", "Sam"),
        ('Al” wins. “You"', "Al wins. You"),
        ("<img src=x> & 雪", "<img src=x> & 雪"),
        ("Z" + "\u0301" * 20, "Z\u0301\u0301\u0301"),
        ("\u0d28\u0d4d\u200d", "\u0d28\u0d4d\u200d"),
        ("\u200d \u200cSam \u200d", "Sam"),
        ("\u3164علی\u200cرضی", "علی\u200cرضی"),
    ],
)
def test_a_name_is_short_text_in_quotation_marks(name, shown):
    friend = Player(f"deal=2&rival={quote(name)}&rival-moves={WIN}")
    assert friend.talk.startswith(challenge._CHALLENGES_YOU(rival=named(shown)))
    assert "<img" not in friend.view.status_words


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (f"deal=2&rival-moves={WIN[:20]}", problems.RIVAL_CUT_SHORT),
        ("deal=2&rival=Sam", problems.RIVAL_CUT_SHORT),
        ("deal=2&rival-moves=3dx", problems.RIVAL_CUT_SHORT),
        ("deal=2&rival-moves=111", problems.RIVAL_ILLEGAL),
        (f"deal=2&rival-moves={WIN}-{WIN}", problems.RIVAL_TOO_LONG),
        ("course=1&rival-moves=x-x-x", problems.RIVAL_CUT_SHORT),
        ("course=1&rival-moves=" + "x-" * 8 + "dd", problems.RIVAL_CUT_SHORT),
    ],
    ids=lambda each: getattr(each, "code", each)[:24],
)
def test_bad_moves_get_a_message_and_the_cards_can_still_be_played(query, cause):
    friend = Player(query)
    assert session_notices.BAD_CHALLENGE(cause=cause) in friend.talk
    friend.play("d")
    assert (friend.view.deal in ("2", "538712"), friend.view.moves) == (True, "d")
    assert friend.session.standing.match is None


def test_in_a_round_the_rival_has_a_row_that_fills_in_as_the_friend_plays():
    player = Player("course=5&holes=18&level=easy")
    for number in range(1, 19):
        if number != 2:
            player.skip_to_end()
        player.do(do.next_hole())
    scores = [record.score for record in results(player.session)]
    link = sent(player, sharing.SHARE(), name="😀" * 24)
    assert len(link) < MAX_LINK_SIZE / 2
    friend = Player(link.replace(quote("😀" * 24), "Sam"))
    friend.skip_to_end(best_line)
    first = scores[0]
    assert challenge._THEY_SCORED[False](rival=SAM, score=first) in friend.talk
    is_ahead = friend.session.game.position.score < scores[0]  # Par is not the yardstick here.
    assert (friend.standing[0], friend.view.subtitle) == ("✓" if is_ahead else "–", hole_of(1, 18))
    friend.open("scorecard")
    assert said(SAM, first, first, card_table._HOLE) in friend.panel
    assert challenge.WATCH not in friend.panel
    assert challenge_dialog._WATCH_HOLES not in friend.panel
    assert scorecard._WATCH_COMPUTER not in friend.panel
    friend = friend.reloaded()
    while friend.session.round:
        friend.do(do.next_hole())
    totals = both_scored(ANY, sum(scores), SAM)
    assert said(challenge._THEY_WON(rival=SAM), scorecard._ROUND_OVER, totals) in friend.panel
    assert sent(friend, challenge.SEND_BACK()).startswith(
        "course=5&holes=18&level=easy&rules=standard&reply-to-name=Sam&reply-to="
    )
    friend.press(challenge.WATCH())
    friend.press(labels.HOLE(number=3))
    assert friend.session.game.line == results(player.session)[2].moves
    friend.press(challenge.BACK_TO_RESULT())
    assert friend.view.dialog.key == "challenge"


def test_a_reply_shows_the_sender_who_won_without_dealing_again():
    sender = Player("deal=2")
    sender.play(LOSS)
    link = sent(sender)
    friend = Player(link)
    friend.play(WIN)
    sender = Player(sent(friend, challenge.SEND_BACK(), name="Sam"), sender.storage)
    assert loss_to(SAM, 4) in sender.talk
    assert len(results(sender.session)) == 1


def test_a_reply_to_a_round_and_a_link_that_is_opened_again_show_its_card():
    def play_round(player, leave_early):
        while player.session.round:
            if not leave_early:
                player.skip_to_end()
            player.do(do.next_hole())
        return player

    sender = play_round(Player("course=5"), leave_early=True)
    link = sent(sender, sharing.SHARE())
    friend = play_round(Player(link), leave_early=False)
    reply = sent(friend, challenge.SEND_BACK())
    for query, player, verdict in (
        (reply, sender, challenge._THEY_WON(rival=challenge._UNNAMED)),
        (link, friend, challenge._YOU_WON()),
    ):
        again = Player(query, player.storage)
        assert again.panel.startswith(verdict)
        assert (again.session.round, len(results(again.session))) == (None, 9)


def test_someone_who_opens_their_own_link_is_told_so_and_gains_no_rival():
    player = played("deal=2", LOSS)
    player = visit(player, challenge_with(player, "Sam"))
    assert session_notices.OWN_CHALLENGE in player.talk
    assert (player.view.moves, player.session.standing.match) == (LOSS, None)
    player.open("statistics")
    assert past._CHALLENGES() not in player.panel


def test_every_challenger_of_a_daily_deal_is_kept_and_it_stays_the_daily_deal():
    today = "daily=2026-12-25&level=easy"
    friend = played(challenge_with(played(today, best_line), "Ann"), hasty_line)
    friend = visit(friend, challenge_with(played(today, all_draws), "Sam"))
    assert challenge_dialog._PLAYERS(3) in friend.panel
    friend.press(said(1, named("Ann")))
    friend.press(challenge.WATCH())
    friend.press(challenge.BACK_TO_RESULT())
    assert ("Ann" in friend.talk, friend.view.title) == (
        True,
        heading._THEIR_CHALLENGE(rival=named("Ann")),
    )
    assert daily.TODAYS_DEAL() in friend.view.subtitle
    assert sent(friend, challenge.SEND_BACK()).startswith(today)


@pytest.mark.slow
def test_a_later_try_with_help_does_not_change_who_won():
    friend = Player(f"deal=2&rival=Sam&rival-moves={LOSS}")
    friend.play(LOSS)
    friend.do(do.restart())
    friend.play(WIN)
    assert friend.talk.startswith(said(ending._WIN, challenge.STANDS(score=4)))
    friend.open("statistics")
    assert said(challenge._VERSUS(own=4, theirs=4), challenge._SHORT_VERDICTS[0]) in friend.panel


def test_a_link_that_was_sent_from_another_device_is_ones_own_after_an_import():
    player, elsewhere = played("deal=2", WIN), Player(clock=Clock("2026-12-25T18"))
    elsewhere.do(do.import_file(export(player.session)))
    elsewhere = visit(elsewhere, challenge_with(player))
    assert session_notices.OWN_CHALLENGE in elsewhere.talk
    assert elsewhere.reloaded().talk.startswith(ending._PERFECT_GAME)


# What was sent never changes


def test_a_challenge_sends_the_first_finish_and_the_reply_shows_its_help():
    sender = Player("deal=2")
    sender.session.take_advice()
    sender.play(STUCK)
    sender.do(do.restart())
    sender.play(WIN)
    sender.open("share")
    assert sharing._CAN_YOU_BEAT_FIRST in sender.panel
    friend, reply = answer(challenge_with(sender), LOSS)
    scores = challenge._I_SCORED[False](score=4), challenge._YOU_SCORED[True](score=28)
    assert said(*scores, challenge.LOWER_WINS) in friend.sent[-1]
    assert win_over(challenge._YOUR_FRIEND, 4, 28, helped=(False, True)) in friend.talk
    shown = visit(sender, reply).talk
    assert loss_to(SAM, 28, 4, helped=(True, False)) in shown
    assert challenge.SEND_BACK() not in shown
    for storage in (MemoryStorage(), None):
        assert (
            said(1, SAM, 4, 2, challenge._UNNAMED, 28, labels.WITH_HELP)
            in Player(reply, storage).panel
        )


def test_a_better_try_after_sending_changes_nothing_even_for_a_reply_of_version_2():
    sender = Player("deal=2")
    sender.play(LOSS)
    _, reply = answer(challenge_with(sender), STUCK)
    sender.do(do.restart())
    sender.play(WIN)
    for link in (f"deal=2&rival=Sam&rival-moves={STUCK}", reply):
        assert both_scored(4, 28, SAM) in visit(sender, link).talk


def test_a_reply_is_a_friends_even_if_a_later_try_here_has_the_same_moves():
    sender = played("deal=2", LOSS)
    _, reply = answer(challenge_with(sender), WIN)
    sender.do(do.restart())
    sender.play(WIN)
    assert loss_to(SAM, 4) in visit(sender, reply).talk


@pytest.mark.parametrize("moves", [WIN, LOSS], ids=["other moves", "the same moves"])
def test_opening_ones_own_link_does_not_spoil_the_reply(moves):
    sender = Player("deal=2")
    sender.play(LOSS)
    link = challenge_with(sender)
    Player(link, sender.storage)
    shown = Player(answer(link, moves, name="")[1], sender.storage)
    assert (
        challenge._TIE() if moves == LOSS else challenge._THEY_WON(rival=challenge._UNNAMED)
    ) in shown.talk


def test_opening_ones_own_reply_shows_ones_own_side():
    friend, reply = answer(f"deal=2&rival=Al&rival-moves={LOSS}", WIN)
    assert win_over(named("Al"), -5) in Player(reply, friend.storage).talk


def test_two_friends_who_challenge_each_other_on_a_daily_deal_agree():
    ann, sam = Player("daily=2026-12-25"), Player("daily=2026-12-25")
    ann.play("d" * 16)
    ann.skip_to_end()
    ann.do(do.restart())
    ann.skip_to_end(best_line)
    sam.skip_to_end()
    from_ann, from_sam = challenge_with(ann), challenge_with(sam)
    verdict = challenge._THEY_WON(rival=challenge._UNNAMED)
    assert said(verdict, both_scored(34)) in Player(from_sam, ann.storage).talk
    assert win_over(challenge._YOUR_FRIEND, 0) in Player(from_ann, sam.storage).talk


def test_a_later_try_leads_back_to_the_first_finish_which_is_what_is_sent():
    friend = Player(f"deal=2&rival-moves={WIN}")
    friend.play(LOSS)
    friend.do(do.restart())
    friend.play(WIN)
    assert said(challenge.STANDS(score=4), challenge.BACK_TO_RESULT) in friend.talk
    assert sent(friend).endswith(f"reply-to={WIN}&rival-moves={LOSS}")


def test_restarting_a_rounds_hole_does_not_change_the_winner():
    friend = Player("course=1&rival-moves=" + "-".join("x" * 9))
    friend.skip_to_end()
    first = friend.session.game.position.score
    friend.do(do.restart())
    friend.skip_to_end(best_line)
    assert challenge.STANDS(score=first) in friend.talk
    while friend.session.round:
        friend.do(do.next_hole())
    assert both_scored(first + 8 * 35) in friend.panel
    assert said(scorecard._FIRST_TRY, first, 35) in friend.panel


@pytest.mark.parametrize("cards", ["deal=2", "daily=2026-12-20", "course=1"])
@pytest.mark.parametrize("peek", ["draws", "hint"])
def test_giving_up_and_opening_the_link_again_counts_as_help(cards, peek):
    is_round = cards.startswith("course")
    link = f"{cards}&rival-moves=" + "-".join("x" * 9) if is_round else challenge_from(cards)
    friend = Player(link)
    if is_round:
        friend.skip_to_end()
        friend.do(do.next_hole())
    friend.play("d" * 15) if peek == "draws" else friend.session.take_advice()
    before = friend.view
    friend.do(do.new_deal())
    friend.do(do.give_up(before.hole_id))
    friend = Player(link, friend.storage)
    assert (friend.view.title, friend.view.deal, friend.view.moves) == (
        before.title,
        before.deal,
        "",
    )
    assert table.SEEN_BEFORE() in friend.talk
    friend.skip_to_end()
    if is_round:
        assert labels.WITH_HELP() in friend.view.subtitle
    else:
        assert both_scored(ANY, ANY, SAM, helped=(True, False)) in friend.talk


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        (f"reply-to={LOSS[:9]}", problems.RIVAL_CUT_SHORT),
        (f"reply-to=111&rival-moves={WIN}", problems.RIVAL_ILLEGAL),
    ],
)
def test_a_damaged_reply_says_so(rest, cause):
    assert cause in Player(f"deal=2&{rest}").talk


# Several friends


def test_every_answer_is_in_one_ranked_list():
    sender = played("deal=2", LOSS)
    for name, moves, extra in (
        ("Al", STUCK, ""),
        ("Bo", WIN, "&rival-assisted=1"),
        ("Cy", LOSS, ""),
    ):
        sender = visit(sender, f"deal=2&reply-to={LOSS}&rival={name}&rival-moves={moves}{extra}")
    assert sender.panel.startswith(said(challenge._YOUR_PLACE(place=2, players=4), deal_name(2)))
    rows = (
        said(1, named("Bo"), -5, labels.WITH_HELP),
        said(2, challenge.YOU, 4),
        said(2, named("Cy"), 4),
        said(4, named("Al"), 28),
    )
    assert said(challenge_dialog._PLAYERS(4), *rows, "") in sender.panel
    assert sent(sender, challenge_dialog._SEND_ON()) == f"deal=2&rules=standard&rival-moves={LOSS}"
    sender.open("statistics")
    row = past._FRIENDS(3), details(said(december(25)), deal_name(2)), 4
    place = challenge.PLACE(place=2, players=4)
    assert said(past._CHALLENGES, *row, place, past._RECENT_HOLES) in sender.panel


def test_every_friend_of_a_crowd_is_kept_and_exported():
    player, random, lines = played("deal=2", LOSS), Random(1), set()
    while len(lines) < 120:
        game = Game(2)
        while not game.position.is_over:
            game.play(random.choice(game.position.legal_moves))
        lines.add(game.moves)
    for moves in lines:
        link = f"deal=2&reply-to={LOSS}&rival={quote('😀' * 24)}&rival-moves={moves}"
        follow(player.session, link)
    assert challenge_dialog._PLAYERS(121) in visit(player, link).panel
    elsewhere = Player()
    elsewhere.do(do.import_file(export(player.session)))
    assert notices._FRIENDS(120) in elsewhere.talk
    elsewhere.open("statistics")
    assert past._FRIENDS(120) in elsewhere.panel


def test_an_import_refuses_a_friends_false_score():
    file = export(played(f"deal=2&rival-moves={WIN}", LOSS).session)
    player = Player()
    player.do(do.import_file(file.replace(b'"score":-5,', b'"score":-9,')))
    assert notices._LEFT_OUT(1) in player.talk
    player.open("statistics")
    assert (past._CHALLENGES() in player.panel, len(results(player.session))) == (False, 1)


# Around a challenge


@pytest.mark.parametrize("extra", ["", f"&reply-to={LOSS}&reply-to-assisted=1"])
def test_the_moves_leave_the_address_bar_and_a_reload_loses_nothing(extra):
    player = played("deal=2", LOSS) if extra else Player()
    player = visit(player, f"deal=2&theme=dark&rival=Sam&rival-assisted=1{extra}&rival-moves={WIN}")
    assert player.view.address == f"{SITE}?deal=2&theme=dark"
    assert player.reloaded().talk.startswith(player.talk[:30])


@pytest.mark.parametrize(("steps", "assisted"), [(1, False), (2, True)])
def test_a_shared_replay_offers_its_cards_and_seeing_a_draw_counts_as_help(steps, assisted):
    player = Player(f"deal=2&moves={WIN}&replay=1")
    for _ in range(steps):
        player.press(table.STEP())
    player.press(table.PLAY_THESE_CARDS())
    player.play(LOSS)
    assert [(each.deal, each.assisted) for each in results(player.session)] == [(2, assisted)]


def test_a_second_tab_does_not_erase_the_name():
    first = Player("deal=2")
    second = Player("deal=3", first.storage)
    for tab in (first, second):
        tab.skip_to_end()
        tab.open("share")
    first.fill(name="Sam")
    second.do(do.catch_up())
    assert "rival=Sam" in second.panel
    assert second.view.dialog.values["name"] == first.session.settings.name == "Sam"


def test_in_a_group_another_friends_reply_joins_the_list_and_is_not_ones_own_win():
    link = f"deal=2&rival=Ann&rival-moves={WIN}"
    bystander, _ = answer(link, LOSS, name="Cy")
    _, reply = answer(link, STUCK)
    shown, place = visit(bystander, reply).panel, challenge._YOUR_PLACE(place=2, players=3)
    assert shown.startswith(said(place, deal_name(2), both_scored(4, 28, SAM)))
    assert said(1, named("Ann"), -5, 2, challenge.YOU, 4, 3, SAM, 28) in shown


def test_two_friends_with_the_same_moves_are_one_friend_under_the_newer_name():
    player = played(f"deal=2&rival=Ann&rival-moves={WIN}", LOSS)
    player = visit(player, f"deal=2&rival=Sam&rival-moves={WIN}")
    assert (player.view.dialog, loss_to(SAM, 4) in player.talk) == (None, True)


def test_a_friend_who_sends_again_with_a_name_is_listed_once():
    sender = played("deal=2", LOSS)
    for name in ("", "Sam", "Sam", ""):
        sender = visit(sender, f"deal=2&reply-to={LOSS}&rival={name}&rival-moves={WIN}")
    assert (sender.view.dialog, challenge._THEY_WON(rival=SAM) in sender.talk) == (None, True)


def test_a_rounds_reply_is_not_lost_by_a_reload_or_by_watching_a_hole_with_no_moves():
    left = "-".join("x" * 9)
    sender = Player("course=1")
    while sender.session.round:
        sender.do(do.next_hole())
    sender = visit(sender, f"course=1&reply-to={left}&rival-moves={left}").reloaded()
    sender.press(challenge.BACK_TO_RESULT())
    sender.press(labels.HOLE(number=1))
    sender.press(challenge.BACK_TO_RESULT())
    assert challenge._TIE() in sender.panel


@pytest.mark.parametrize("dialog", ["scorecard", "challenge"])
def test_an_open_dialog_shows_a_friend_whose_link_is_opened_in_another_tab(dialog):
    if dialog == "scorecard":
        player, link = played("course=1", hasty_line), "course=1&rival-moves=" + "-".join("x" * 9)
        player.open("scorecard")
    else:
        player, link = played(f"deal=2&rival-moves={WIN}", LOSS), f"deal=2&rival-moves={STUCK}"
        match = player.session.standing.match
        player.do(do.new_deal())
        player.do(do.open_challenge(match.id))
    visit(player, f"{link}&rival=Sam")
    player.do(do.catch_up())
    assert SAM in player.panel


def test_a_second_round_on_the_same_cards_says_that_a_challenge_sends_the_first():
    player, links = Player(), []
    for line in (hasty_line, best_line):
        player = visit(player, "course=5")
        player.skip_to_end(line)
        while player.session.round:
            player.do(do.next_hole())
        links.append(sent(player, sharing.SHARE()))
        player.press(sharing.SHARE())
        assert (sharing._CAN_YOU_BEAT_FIRST in player.panel) == (len(links) == 2)
    assert links[0] == links[1]


def test_a_friends_replay_is_headed_by_their_name():
    player = Player(f"deal=2&rival=Sam&rival-moves={WIN}")
    player.play(LOSS)
    player.press(challenge.WATCH())
    assert player.view.title == SAM
