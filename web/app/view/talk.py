"""What the table says, and the next steps that it offers."""

from golf_core.game.position import Position
from golf_core.scoring.statistics import daily_streak
from golf_core.session.hole import Hole, Purpose

from ..model.app import App
from ..model.screen import Action, Command, Line, Talk, opener
from ..text import words


def talk(app: App) -> Talk:
    position, screen = app.session.game.position, app.screen
    if position.is_over and app.par is not None:
        ending = _ending(app, app.par)
        if screen.message is None:
            return ending
        said = screen.message
        return Talk(
            said.text, (*said.actions, ending.actions[0]) if said.actions else ending.actions
        )
    if screen.line:
        line = _line(position, screen.line)
        return line._replace(text=screen.message.text) if screen.message else line
    return screen.message or _idle(app)


def _line(position: Position, line: Line) -> Talk:
    return Talk(
        words.best_line(position, line.moves[0], line.score),
        (
            Action("Step", Command("line-step")),
            Action("Pause" if line.playing else "Play out", Command("line-toggle")),
            Action("Hide", Command("dismiss")),
        ),
    )


def _idle(app: App) -> Talk:
    hole, left = app.session.hole, app.session.set_aside
    game = hole.game
    if hole.played:
        return Talk("" if game.moves else words.first_move(game.position), quiet=True)
    offers: tuple[Action, ...] = ()
    if left:
        name = "your round" if left.round else "your hole"
        offers = (Action(f"Back to {name}", Command("resume", {"hole": left.id})),)
    if game.can_redo:
        steps = (Action("Step", Command("redo")), Action("To the end", Command("end")))
        progress = f"Replay: {len(game.moves)} of {words.count(len(game.line), 'move')}."
        return Talk(progress, (*steps, *offers), quiet=True)
    if hole.daily and hole.purpose is Purpose.PRACTICE:
        return Talk("You have played this daily deal, so this is practice.", offers, quiet=True)
    if app.screen.is_first_visit:
        offers += (opener("How to play", "help"),)
    return Talk(words.first_move(game.position), offers, quiet=True)


def _ending(app: App, par: int) -> Talk:
    session = app.session
    hole, position = session.hole, session.game.position
    headline, text = words.result(position, par)
    record = session.save.record(hole.id)
    if record and record.score < position.score:
        text += f" Your earlier {words.number(record.score)} stands."
    elif record and session.is_assisted:
        text += " Assisted."
    if hole.daily and (streak := daily_streak(session.clock().date(), session.save.record)):
        text += f" Streak: {words.count(streak, 'day')}."
    retry = Action("Try again", Command("restart"))
    return Talk(text, (_next_step(hole), retry, opener("Review", "review")), headline)


def _next_step(hole: Hole) -> Action:
    if hole.round:
        last = hole.number == hole.round.length
        return Action("Finish round" if last else "Next hole", Command("next-hole"))
    return opener("Share", "share") if hole.daily else Action("Next deal", Command("new"))
