"""The app, which holds the session, the screen and the running jobs, and changes them together."""

from golf_core.advice import Adviser, find_deciding_move
from golf_core.deals import Course
from golf_core.errors import GolfError
from golf_core.game import DRAW, Game, Rules
from golf_core.history import Help, Scorecard
from golf_core.links import parse_query, without_game_parameters
from golf_core.session import Session, Settings
from golf_core.steps import Steps

from ..text import holes, puzzles, runs, sentence, sentences, speech, table
from ..text.ending import Ending, ending, has_deciding_move
from ..text.goal import goal
from ..text.heading import heading
from ..text.rival import rival_of
from .advice import Guide, ShownAdvice
from .effects import Effect, Sound
from .exercises import Exercise
from .jobs import Job, Jobs
from .screen import Action, Message, Screen
from .visit import Visit

_CARDS_ANNOUNCED = 3  # How much of an open stock is read out after each move.
_NEAR_THE_END = 2  # Cards in the stock, or in the columns.


class App:
    def __init__(self, session: Session, visit: Visit) -> None:
        self.session = session
        self.visit = visit
        self.screen = Screen()
        self.jobs = Jobs(on_error=self.refuse)
        self.effects: list[Effect] = []
        self.unsaid: list[str] = []  # What a screen reader is to say when the table next shows.
        self.is_hidden = visit.hidden
        self.allows_advice = parse_query(visit.query).get("advice", "") in ("", "1")
        self._advisers: dict[tuple[str, Rules], Adviser] = {}
        self.has_considered_lasting_storage = False
        self.told_host = self.place  # The position that the host was last told of.
        self.scorecard_seen: Scorecard | None = None  # For telling the host when it is complete.
        self.is_first = False  # Whether these cards had no finish before the play on the table.
        self.named_by_host = parse_query(visit.query)  # The latest value of each link parameter.
        self._announced = self.place  # The position that the player was last told of.

    @property
    def place(self) -> tuple[str, str]:
        """The id of the hole on the table, and the moves made in it."""
        return self.session.hole.id, self.session.game.moves

    @property
    def game(self) -> Game:
        """The game whose cards are shown: the hole's, unless an exercise has taken its place."""
        return self.exercise.game if self.exercise else self.session.game

    @property
    def exercise(self) -> Exercise | None:
        """The lesson or question on the table, if any. The table's controls work on it alone."""
        advice = self.screen.advice
        return advice if isinstance(advice, Exercise) else None

    @property
    def is_hole_hidden(self) -> bool:
        """Whether the cards on the table have nothing to do with the hole, as a question's."""
        return bool(self.exercise and self.exercise.course)

    @property
    def given_moves(self) -> int:
        """The number of moves that lead to the start of the puzzle that is shown, or 0."""
        return 0 if self.is_hole_hidden else self.session.hole.given_moves

    @property
    def can_deal(self) -> bool:
        """Whether New deal is offered. It would only lead out of a round or a question."""
        return not (self.is_hole_hidden or self.session.round)

    @property
    def course(self) -> Course | None:
        """The course of the Tour whose cards are shown, if any."""
        return (self.exercise and self.exercise.course) or self.session.hole.kind.course

    @property
    def fixed_look(self) -> str | None:
        """The place of a course or a chapter, which the table shows instead of the look."""
        if "look" in self.screen.settings:
            return None
        if self.course:
            return self.course.look
        puzzle = self.session.puzzle
        return puzzles.chapter_look(puzzles.chapter_of(puzzle)) if puzzle else None

    @property
    def ending(self) -> Ending:
        return ending(self.session, self.screen.deciding)

    @property
    def adviser(self) -> Adviser:
        """The hole's adviser. It is kept, because it remembers the runs that it has weighed."""
        key = self.session.hole.id, self.session.game.rules
        if key not in self._advisers:
            self._advisers = {key: self.session.standing.new_adviser()}
        return self._advisers[key]

    @property
    def settings(self) -> Settings:
        """The player's settings, overridden by any that the address gave."""
        own = self.session.settings
        sound = not self.session.is_framed if own.sound is None else own.sound
        return own._replace(sound=sound, **self.screen.settings)  # type: ignore[arg-type]

    # Telling the player

    def perform(self, effect: Effect) -> None:
        self.effects.append(effect)

    def announce(self, *text: str) -> None:
        """Have a screen reader say these sentences."""
        self.unsaid += text

    def sound(self, name: str, pitch: int = 0) -> None:
        if self.settings.sound:
            self.perform(Sound(name, pitch))

    def say(self, text: str, *actions: Action) -> None:
        """Show a message on the table, and announce it."""
        self.screen.message = Message(text, actions)
        self.announce(text)

    def report(self, topic: str, text: str, *actions: Action) -> None:
        """Put news on the table, in place of any earlier news on the same topic."""
        self.screen.news = {**self.screen.news, topic: Message(text, actions)}
        self.announce(text)

    def note(self, text: str, is_problem: bool = False) -> None:
        """Say something in the dialog if one is open, and otherwise on the table."""
        if dialog := self.screen.dialog:
            self.screen.dialog = dialog._replace(note=text, is_problem=is_problem)
        else:
            self.say(text)

    def refuse(self, error: GolfError) -> None:
        """Tell the player why their command was refused."""
        self.catch_up()  # Do this first, because following another tab's move clears the message.
        self.note(sentence(error), is_problem=True)

    def close_dialog(self) -> None:
        self.screen.dialog = None
        self.jobs.drop(Job.DIALOG)

    def show_advice(self, advice: ShownAdvice) -> None:
        self.screen.message, self.screen.advice = None, advice
        self.announce(advice.words(self.session.game.position, spoken=True))

    def clear_advice(self) -> None:
        screen = self.screen
        screen.message, screen.advice, screen.has_stepped_to_end = None, None, False
        self.jobs.drop(Job.POSITION)

    # Changing the table

    def play(self, move: str) -> None:
        self.session.play(move)
        game = self.session.game
        if game.position.is_over:
            self.sound("lose" if game.position.cards_left else "win")
        else:
            self.sound("draw" if move == DRAW else "play", game.run)
        self._position_changed(speech.last_move(game), speech.options(game.position))
        if game.position.is_over:
            if self.ending.medal:
                self.sound("medal")
        elif move == DRAW and (rival := rival_of(self.session)):
            self.announce(rival.spoken)
        elif runs.SIZES.get(game.run, "short") != "short":
            self.sound(runs.SIZES[game.run])
            self.announce(runs.IN_A_ROW(game.run))

    def seek(self, count: int, what_happened: str) -> None:
        """Undo or redo until `count` moves are made, and announce `what_happened`."""
        self.session.seek(count)
        self.sound("draw")
        self._position_changed(what_happened, speech.summary(self.session.game))

    def restart(self) -> None:
        self.session.restart()
        self.sound("draw")
        self._position_changed(speech.RESTARTED(), speech.summary(self.session.game))

    def change_hole(self, steps: Steps[None]) -> None:
        """Run a session method that changes the hole, as a job, and then show the new hole.

        The table can still be played while the job searches for a deal.
        """

        def change() -> Steps[None]:
            yield from steps
            self.show_new_hole()

        self.jobs.start(Job.POSITION, change())
        if Job.POSITION in self.jobs:
            self.close_dialog()
            self.screen.message = Message(table.FINDING_DEAL(), quiet=True)

    def show_new_hole(self) -> None:
        """Close the dialog, and announce the hole that the player has just chosen."""
        self.close_dialog()
        self.arrive()

    def arrive(self) -> None:
        """Announce the hole that has come to the table."""
        session = self.session
        if session.hole.id != self._announced[0]:
            self.screen.query = without_game_parameters(self.screen.query)
        left = None if session.hole.played else session.left_hole
        name, details = heading(session)
        arrived = sentences(
            speech.SET_ASIDE(hole=holes.hole_name(left)) if left else "",
            speech.ARRIVED(hole=name, details=details),
            goal(session),
        )
        self._position_changed(arrived, speech.summary(session.game))

    def catch_up(self) -> None:
        """Update the app if another tab or an import has changed the table."""
        self.session.follow_hole()
        if self.place != self._announced:
            if self.screen.dialog and self.screen.dialog.trail[-1].key == "review":
                self.close_dialog()
            if self.session.hole.id == self._announced[0]:
                self._position_changed(speech.MOVED_ELSEWHERE(), speech.summary(self.session.game))
            else:
                self.arrive()

    def _position_changed(self, what_happened: str, what_next: str) -> None:
        """Clear what was said about the last position, and announce the new one."""
        self._announced, self.screen.news, self.unsaid = self.place, {}, []
        self.clear_advice()
        self.screen.deciding = None
        self.jobs.drop(Job.ENDING)
        if (position := self.session.game.position).is_over:
            if has_deciding_move(self.session):
                self.jobs.start(Job.ENDING, self._find_deciding_move())
            # An ending is read out once and whole, because a second text would cut off the first.
            what_next = "" if Job.ENDING in self.jobs else self.ending.spoken
        elif _NEAR_THE_END in (len(position.stock), position.cards_left) and not self.given_moves:
            self.jobs.start(Job.SCORES, self.session.hole.find_scores())
        self.announce(what_happened, what_next, speech.coming(self.game.position, _CARDS_ANNOUNCED))
        if (step := self.session.hole.guide_step) is not None:
            self.show_advice(Guide(step))

    def _find_deciding_move(self) -> Steps[None]:
        yield  # The last card and the buttons are drawn first.
        hole = self.session.hole
        found = yield from find_deciding_move(self.adviser, hole.game)
        if found and not found.is_right and hole.help is not Help.ADVICE:
            self.session.take_advice()  # It names a better move, which helps another try.
        self.screen.deciding = (found,) if found else ()
        if not self.exercise:
            self.announce(self.ending.spoken)
