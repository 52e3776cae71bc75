"""Share a result, whose link is also a challenge. The dialog shows what is sent, to copy."""

from dataclasses import dataclass, field
from typing import NamedTuple

from golf_core import links
from golf_core.history import Attempt
from golf_core.links import Link, challenge_link, to_challenge
from golf_core.messages import Phrase
from golf_core.session import Match

from ..commands.registry import command
from ..model import Action, App
from ..model.effects import ShareText
from ..text import challenge
from ..text import sharing as words
from ..widgets import Markup, actions, join, note, tag
from .dialog import Dialog

_YOUR_NAME = Phrase("Your name (optional)")
_COPY = Phrase("Copy")
_COPIED = Phrase("Copied.")
_NOT_COPIED = Phrase("The clipboard is blocked. Select the text above, and copy it.")
_LOCAL_LINKS = Phrase("Links to a downloaded file work only on this computer.")


class Post(NamedTuple):
    """Some words and a link, to be sent to a friend."""

    words: str = ""
    link: Link = Link()


@dataclass
class ShareDialog(Dialog):
    key = "share"
    title = words.SHARE

    post: Post = field(default_factory=Post)
    name: str | None = None  # What has been typed, or None while the field shows the saved name.

    def open(self, app: App) -> None:
        self.post = _post_of_game(app)

    def link(self, app: App) -> str:
        """Return the address to send, with the player's name if it is a challenge."""
        link = self.post.link
        signed = link.challenge and link.challenge._replace(name=app.settings.name)
        return f"{app.visit.site}?{links.format_link(link._replace(challenge=signed))}"

    def edit(self, app: App, field: str, value: str | bool) -> None:
        super().edit(app, field, value)
        app.session.choose("name", links.clean_name(str(value)))

    def values(self, app: App) -> dict[str, object]:
        return {"name": app.settings.name if self.name is None else self.name}

    def parts(self, app: App) -> tuple[Markup, ...]:
        most = links.MAX_NAME_SIZE
        box = tag("input", name="name", maxlength=most, autocomplete="nickname", dir="auto")
        name = tag("div", tag("label", _YOUR_NAME(), " ", box), class_="entry")
        link = tag("span", self.link(app), translate="no")
        sending = actions(Action(words.SHARE(), send_post()), Action(_COPY(), copy_post()))
        return (
            tag("p", self.post.words, "\n", link, class_="post"),
            join(name if self.post.link.challenge else None),
            join(note(_LOCAL_LINKS()) if app.visit.site.startswith("file:") else None),
            tag("div", sending, class_="pinned"),
        )

    def text(self, app: App) -> str:
        return f"{self.post.words}\n{self.link(app)}"


def share(app: App, post: Post) -> None:
    """Show a post and send it at once. Only the first challenge waits, for the player's name."""
    ShareDialog(post).show(app)
    if post.link.challenge and not (app.settings.name or app.session.recall("named")):
        app.session.remember("named", "asked")
    else:
        send_post().run(app)


@command
def share_game(app: App) -> None:
    """Share the game on the table: its result if it has one, and otherwise its cards."""
    share(app, _post_of_game(app))


@command
def share_moves(app: App) -> None:
    """Share the moves of the game on the table: as a replay if it is over, or as a position."""
    game = app.session.game
    link = Link(game.deal, game.rules, game.moves, game.position.is_over)
    share(app, Post(words.moves(app.visit.name, link), link))


@command
def send_on(app: App, match: str) -> None:
    """Challenge another friend with the player's result in a match."""
    if (found := app.session.challenges.find(match)) and found.own:
        link = challenge_link(found.cards, found.own)
        said = words.result(app.visit.name, link, found.own.attempts, words.dare(True))
        share(app, Post(said, link))


@command
def send_back(app: App, match: str) -> None:
    if found := app.session.challenges.find(match):
        share(app, _reply(app, found))


@command
def send_post(app: App) -> None:
    app.note("")
    app.perform(ShareText(ShareDialog.of(app).text(app)))


@command
def copy_post(app: App) -> None:
    app.perform(ShareText(ShareDialog.of(app).text(app), prefer_sheet=False))


@command
def report_copy(app: App, is_copied: bool | None) -> None:
    """Say whether the clipboard took the text. None means that the share sheet has sent it."""
    if is_copied is None:
        app.close_dialog()
    elif app.screen.dialog:
        app.note(_COPIED() if is_copied else _NOT_COPIED(), is_problem=not is_copied)


def _reply(app: App, match: Match) -> Post:
    own = match.own or match.rival
    link = challenge_link(match.cards, match.own)._replace(reply_to=to_challenge(match.rival))
    return Post(words.result(app.visit.name, link, own.attempts, challenge.reply(match)), link)


def _post_of_game(app: App) -> Post:
    session, name = app.session, app.visit.name
    hole, game, match = session.hole, session.game, session.standing.match
    if session.puzzle:
        said = words.puzzle(name, session.puzzle, session.puzzle in session.history.solved)
        return Post(said, Link(links.Puzzle(session.puzzle)))
    if match and match.own and not match.friend.has_answered:
        return _reply(app, match)
    cards = hole.cards._replace(level=None if hole.is_board else session.standing.level)
    if first := session.standing.first_finish:
        shown = Attempt(game.moves, game.position.score, True, session.standing.is_assisted)
        said = words.result(name, cards, [shown], words.dare(first.moves == game.moves))
        return Post(said, session.challenges.send_hole())
    link = links.round_link(session.round) if session.round else hole.cards
    return Post(words.invitation(name, link if session.round else cards), link)
