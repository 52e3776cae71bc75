"""The state of the page. Commands change it, and the view shows it."""

from .advice import LAST_GUIDE_STEP, BestLine, Guide, Hint, NextCard, ShownAdvice
from .app import App
from .command import Command
from .exercises import Exercise, Quiz, Retry, Walk
from .findings import MOST_MOVES_SHOWN, Findings, can_review
from .jobs import Job
from .screen import Action, Message, OpenDialog
from .visit import BeforePython, Visit
