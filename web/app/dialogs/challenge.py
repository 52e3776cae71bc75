"""The dialog that shows who won a challenge, with every friend's result in order."""

from dataclasses import dataclass

from golf_core.history import Result
from golf_core.links import cards_link
from golf_core.messages import Phrase
from golf_core.session import Match

from ..commands.registry import command
from ..model import Action, App
from ..text import challenge as words
from ..text import number
from ..text.holes import cards_name
from ..text.labels import KEEP_PLAYING, WITH_HELP
from ..text.table import PLAY_THESE_CARDS
from ..widgets import Markup, actions, button, join, note, rows, tag
from ..widgets.posters import banner
from ..widgets.scorecard import about_marks, player_line, scorecard, watch_buttons
from .daily import streak_reminder
from .dialog import Dialog, close
from .share import send_back, send_on

_SEND_ON = Phrase("Challenge another friend")
_WATCH_HOLES = Phrase("Watch their holes")
_PLAYERS = Phrase("{count} player, lowest score first", "{count} players, lowest score first")
_PLAY_TO_JOIN = Phrase("Can you do better?")
_GONE = Phrase("This challenge is no longer saved.")


@dataclass
class ChallengeDialog(Dialog):
    key = "challenge"
    title = Phrase("Challenge")

    match_id: str = ""  # The match whose two results are shown at the top.

    def catch_up(self, app: App) -> None:
        app.session.challenges.read(self.match_id)

    def parts(self, app: App) -> tuple[Markup, ...]:
        match = app.session.challenges.find(self.match_id)
        if match is None:
            return (note(_GONE()),)
        own, rival, title = match.own, match.rival, cards_name(cards_link(match.cards))
        look = app.settings.look
        if own is None:  # The friends' moves stay hidden until the player has their own result.
            playing = actions(Action(PLAY_THESE_CARDS(), close()))
            return banner(look, _PLAY_TO_JOIN(), title), _ranking(match), join(playing)
        again = Action(_SEND_ON(), send_on(match.id))
        return (
            join(
                banner(look, words.verdict(match), title), tag("p", words.both_scores(own, rival))
            ),
            _ranking(match) if len(match.contest.friends) > 1 else Markup(),
            _holes(own, rival) if match.cards.is_round else Markup(),
            _watch_buttons(match),
            streak_reminder(app.session),
            join(actions(again, lead=False) if match.friend.has_answered else None),
            tag("div", _actions(match), class_="pinned"),
        )


@command
def open_challenge(app: App, match: str) -> None:
    ChallengeDialog(match).show(app)


@command
def back_to_result(app: App, match: str) -> None:
    """Show a match again: a single hole on the table, and a round in the dialog."""
    found = app.session.challenges.read(match)
    if found and not found.cards.is_round:
        app.session.challenges.show(found)
        app.show_new_hole()
    else:
        open_challenge(match).run(app)


@command
def watch_rival(app: App, match: str, number: int) -> None:
    """Replay the rival's moves on hole `number` of a match."""
    if found := app.session.challenges.find(match):
        app.session.challenges.watch(found, number)
        app.show_new_hole()


def _ranking(chosen: Match) -> Markup:
    """Return everyone's result, the best first. A friend's row shows their match at the top."""
    contest, own = chosen.contest, chosen.own

    def contents(name: str, result: Result) -> Markup:
        help_ = tag("small", WITH_HELP()) if result.assisted else None
        place = tag("span", contest.place_of(result), class_="place")
        score = tag("span", number(result.total), " ", help_, class_="aside")
        return join(tag("span", place, " ", name), " ", score)

    def friend_row(match: Match) -> Markup:
        shown = contents(words.name(match.rival), match.rival)
        if own is None:
            return tag("span", shown, class_="row")
        is_chosen = "true" if match.id == chosen.id else "false"
        return button(open_challenge(match.id), shown, class_="row", aria_pressed=is_chosen)

    listed = [friend_row(Match(contest, friend)) for friend in contest.ranking]
    if own:
        own_row = tag("span", contents(words.YOU(), own), class_="row own")
        listed.insert(contest.place_of(own) - 1, own_row)
    return join(tag("h3", _PLAYERS(len(listed))), tag("div", rows(listed), class_="ranking"))


def _holes(own: Result, rival: Result) -> Markup:
    lines = player_line(words.YOU(), own.attempts), player_line(words.name(rival), rival.attempts)
    marks = about_marks(lines)
    return join(scorecard(lines), note(marks) if marks else None)


def _watch_buttons(match: Match) -> Markup:
    """Return a button for each of the rival's holes, which replays their moves."""
    if not match.cards.is_round:
        return join(actions(Action(words.WATCH(), watch_rival(match.id, 1)), lead=False))
    numbers = range(1, len(match.cards.deals) + 1)
    return watch_buttons(_WATCH_HOLES(), {n: watch_rival(match.id, n) for n in numbers})


def _actions(match: Match) -> Markup | None:
    answer = () if match.friend.has_answered else (Action(words.SEND_BACK(), send_back(match.id)),)
    return actions(*answer, Action(KEEP_PLAYING(), close()))
