"""The links and result texts that a player can pass on."""

from golf_core.game.position import Status
from golf_core.scoring.par import golf_word
from golf_core.scoring.rounds import Round, Scorecard
from golf_core.session.hole import Hole
from golf_core.session.links import Course, Link, format_link

from ..model.screen import Command
from ..text import words
from .markup import Markup, join
from .parts import icon, note, row, rows


def share_panel(hole: Hole, par: int | None, assisted: bool, site: str) -> Markup:
    game = hole.game
    deal = Link(hole.daily or game.deal, game.rules)
    position = Link(game.deal, game.rules, game.moves)
    offers = []
    if game.position.is_over and par is not None:
        result = _result(hole, par, assisted, address(site, deal))
        offers.append(("My result", "Your score to par. It gives nothing away.", result))
    offers.append(("This deal", "The same cards, from the start.", address(site, deal)))
    if game.position.is_over:
        replay = address(site, position._replace(replay=True))
        offers.append(("Replay", "Your moves, to step through.", replay))
    elif game.moves:
        offers.append(("This position", "To play on from here.", address(site, position)))
    if hole.round:
        offers.append(("This course", "The same holes, in order.", course_link(site, hole.round)))
    return join(
        rows(row(share(text), title, detail, icon("share")) for title, detail, text in offers),
        note("Links to a downloaded file work only on this computer.")
        if site.startswith("file:")
        else None,
    )


def share(text: str) -> Command:
    return Command("share", {"text": text})


def address(site: str, link: Link) -> str:
    return f"{site}?{format_link(link)}"


def course_link(site: str, round_: Round) -> str:
    return address(site, Link(Course(round_.course, round_.length), round_.rules))


def round_result(site: str, card: Scorecard, traditional_par: bool) -> str:
    round_ = card.round
    title = (
        f"Golf, course {round_.course}, {round_.length} holes ({words.rules_name(round_.rules)})"
    )
    result = words.to_par(card.to_par(traditional_par)) + " to par" + ", assisted" * card.assisted
    return f"{title}\n{result}\n{course_link(site, round_)}"


def _result(hole: Hole, par: int, assisted: bool, link: str) -> str:
    """Neither the score nor the par, which would tell how well the deal can go."""
    game = hole.game
    name = f"daily deal {hole.daily}" if hole.daily else words.deal_name(game.deal.number).lower()
    result = golf_word(game.position.score - par).capitalize() + ", assisted" * assisted
    if hole.daily and game.position.status is Status.WON:  # Every daily deal can be won.
        result = f"Cleared! {result}"
    return f"Golf, {name} ({words.rules_name(game.rules)})\n{result}\n{link}"
