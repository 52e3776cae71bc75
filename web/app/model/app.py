"""The session, the screen and the running jobs, and the few ways in which the table changes."""

from golf_core.errors import GolfError
from golf_core.game.position import DRAW, Status
from golf_core.scoring.par import TRADITIONAL_PAR, par_for
from golf_core.session.session import Session
from golf_core.session.settings import Settings
from golf_core.steps import Steps, finish

from ..text import words
from .findings import Findings
from .jobs import Job, Jobs
from .screen import Action, Announce, Effect, Line, Screen, Sound, Talk


class App:
    def __init__(self, session: Session, site: str) -> None:
        self.session = session
        self.site = site  # The page's address, without a query.
        self.screen = Screen()
        self.jobs = Jobs(on_error=self.complain)
        self.findings: Findings | None = None  # The last review, kept for coming back to it.

    @property
    def par(self) -> int | None:
        """None until the solver has rated the deal."""
        best, traditional = self.session.hole.best, self.session.settings.traditional_par
        if best is None:
            return TRADITIONAL_PAR if traditional else None
        return par_for(best, traditional)

    @property
    def settings(self) -> Settings:
        """The player's, with the address's theme if it gave one."""
        settings = self.session.settings
        return settings._replace(theme=self.screen.address_theme or settings.theme)

    def perform(self, effect: Effect) -> None:
        self.screen.effects.append(effect)

    def sound(self, name: str, pitch: int = 0) -> None:
        if self.session.settings.sound:
            self.perform(Sound(name, pitch))

    def say(self, text: str, *actions: Action, aside: str = "") -> None:
        """Put words on the table. `aside` tells a screen reader what the cards show."""
        self.screen.message = Talk(text, actions)
        self.perform(Announce(f"{text} {aside}".strip()))

    def note(self, text: str, is_problem: bool = False) -> None:
        """Say something in the dialog if one is open, and otherwise on the table."""
        if dialog := self.screen.dialog:
            dialog.note, dialog.is_problem = text, is_problem
        else:
            self.say(text)

    def complain(self, error: GolfError | str) -> None:
        self.note(f"{error}.", is_problem=True)

    def close_dialog(self) -> None:
        self.screen.dialog = None
        self.jobs.drop(Job.DIALOG)

    def clear_advice(self) -> None:
        screen = self.screen
        screen.message, screen.marked, screen.is_hint, screen.line = None, "", False, None
        self.jobs.drop(Job.TABLE)

    def show_hint(self, run: str) -> None:
        self.screen.marked, self.screen.is_hint = run or DRAW, True
        self.say(words.hint(self.session.game.position, run), aside=words.spoken_moves(run))

    def show_line(self, line: Line) -> None:
        self.screen.message, self.screen.line = None, line
        text = words.best_line(self.session.game.position, line.moves[0], line.score)
        self.perform(Announce(f"{text} {words.spoken_moves(line.moves[0])}"))

    def play(self, move: str) -> None:
        self.session.play(move)
        game = self.session.game
        ending = {Status.WON: "win", Status.LOST: "lose"}.get(game.position.status)
        self.sound(ending or ("draw" if move == DRAW else "play"), 0 if ending else game.run)
        self._moved(words.last_move(game), words.options(game.position))

    def seek(self, count: int, what_happened: str) -> None:
        self.session.seek(count)
        self.sound("draw")
        self._moved(what_happened, words.standing(self.session.game))

    def arrive(self) -> None:
        """Call it when another hole has come to the table."""
        hole = self.session.hole
        self.close_dialog()
        self.rate()
        self._moved(
            f"{words.hole_name(hole)}, {words.hole_details(hole)}.", words.standing(hole.game)
        )

    def rate(self) -> None:
        """Have the solver find the hole's par."""

        def rating() -> Steps[None]:
            yield  # Let the cards be drawn first.
            yield from self.session.hole.rating()

        self.jobs.start(Job.PAR, rating())

    def change_hole(
        self, steps: Steps[None], waiting: str = "Finding a deal that can be won…"
    ) -> None:
        """Run one of the session's changes of hole. The table stays live while it searches."""

        def changing() -> Steps[None]:
            yield from steps
            self.arrive()

        self.jobs.start(Job.TABLE, changing())
        if Job.TABLE in self.jobs:
            self.close_dialog()
            self.screen.message = Talk(waiting, quiet=True)

    def _moved(self, what_happened: str, what_next: str) -> None:
        self.clear_advice()
        hole = self.session.hole
        if hole.game.position.is_over:
            par = par_for(finish(hole.rating()), self.session.settings.traditional_par)
            headline, figures = words.result(hole.game.position, par)
            what_next = f"{figures} {headline}"
        self.perform(Announce(f"{what_happened} {what_next}"))
