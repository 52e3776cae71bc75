"""Send a challenge or a reply, under the player's name."""

from dataclasses import dataclass

from golf_core.links.challenge import MAX_NAME_SIZE, clean_name
from golf_core.links.link import Link

from ..commands.registry import command
from ..model.addresses import address
from ..model.app import App
from ..model.effects import ShareText
from ..text import challenge
from ..text.phrase import Phrase
from ..text.sharing import game_name
from ..widgets.markup import Markup, tag
from .dialog import Dialog

_YOUR_NAME = Phrase("Your name, for a challenge (optional)")


@dataclass
class ChallengeForm(Dialog):
    """A dialog from which a challenge can be sent, with a field for the player's name."""

    name: str | None = None  # What has been typed, or None while the field shows the saved name.

    def open(self, app: App) -> None:
        self.name = None

    def edit(self, app: App, field: str, value: str | bool) -> None:
        super().edit(app, field, value)
        if field == "name":
            app.session.choose("name", clean_name(str(value)))

    def values(self, app: App) -> dict[str, object]:
        shown = app.session.settings.name if self.name is None else self.name
        return super().values(app) | {"name": shown}


def name_field() -> Markup:
    field = tag("input", name="name", maxlength=MAX_NAME_SIZE, autocomplete="nickname", dir="auto")
    return tag("div", tag("label", _YOUR_NAME(), " ", field), class_="entry")


@command
def send_challenge(app: App) -> None:
    """Challenge a friend with the finished game on the table."""
    invite(app, app.session.challenges.send_hole(app.settings.name))


@command
def send_on(app: App, match: str) -> None:
    """Challenge another friend with the player's result in a match."""
    if found := app.session.challenges.find(match):
        invite(app, app.session.challenges.send_on(app.settings.name, found))


@command
def send_back(app: App, match: str) -> None:
    if (found := app.session.challenges.find(match)) and found.own:
        link = address(app.visit.site, app.session.challenges.send_back(app.settings.name, found))
        app.perform(
            ShareText(challenge.reply(found.own, found.rival, link, game_name(app.visit.name)))
        )


def invite(app: App, link: Link) -> None:
    """Share the link of a challenge."""
    app.perform(
        ShareText(challenge.invitation(address(app.visit.site, link), game_name(app.visit.name)))
    )
