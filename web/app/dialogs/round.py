"""The form that starts a round."""

from dataclasses import dataclass

from golf_core.deals.levels import Level
from golf_core.deals.schedule import ROUND_LENGTHS
from golf_core.links.link import Link, parse_course

from ..commands.holes import start
from ..commands.registry import command
from ..model.app import App
from ..text import menu as words
from ..text.values import show
from ..widgets.fields import entry, form, segments
from ..widgets.markup import Markup, tag
from .dialog import Dialog


@dataclass
class RoundDialog(Dialog):
    key = "round"
    title = words.PLAY_A_ROUND

    course: str = ""
    length: str = "9"
    level: str = ""

    def open(self, app: App) -> None:
        self.course, self.level = str(app.session.suggest_course()), app.session.next_choice.level

    def parts(self, app: App) -> tuple[Markup, ...]:
        lengths = {str(length): words.HOLES(length) for length in ROUND_LENGTHS}
        fields = (
            segments(words.LENGTH(), "length", lengths),
            segments(words.LEVEL(), "level", {level: show(level) for level in Level}),
            entry(
                words.COURSE_NUMBER(), "course", words.TEE_OFF(), play_round(), inputmode="numeric"
            ),
        )
        return tag("p", words.ABOUT_ROUNDS()), form(fields)


@command
def play_round(app: App) -> None:
    chosen = RoundDialog.of(app)
    start(app, Link(parse_course(chosen.course, chosen.length), level=Level(chosen.level)))
