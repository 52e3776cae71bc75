"""The dialog that explains the hole's goal."""

from ..model.app import App
from ..text import goal as words
from ..text import puzzles
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import note
from .dialog import Dialog
from .help import about_scores


class GoalDialog(Dialog):
    key = "goal"
    title = words.YOUR_GOAL

    def parts(self, app: App) -> tuple[Markup, ...]:
        session = app.session
        lead = tag("p", tag("b", words.goal(session.standing.par)), class_="lead")
        if session.puzzle:
            return (join(lead, tag("p", puzzles.ABOUT())),)
        explanation = tag("p", words.explanation(session))
        return (join(lead, explanation, about_scores(), note(words.GOLF_WORDS())),)
