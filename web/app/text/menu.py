"""The menu, and the dialogs in which a game is chosen."""

from golf_core.deals.levels import Level
from golf_core.session import RuleChange

from .phrase import Phrase, Plural

MENU = Phrase("Menu")
PLAY_HEADING = Phrase("Ways to play")
THIS_HOLE = Phrase("This hole")
MORE = Phrase("More")

UNFINISHED = Phrase("Unfinished")
CONTINUE = Phrase("Continue")
# Translators: Cards.
CARDS_LEFT = Plural("{count} left", "{count} left")
ANOTHER_TRY = Phrase("another try")
GIVE_UP_NAMED = Phrase("Give up {hole}")
GIVE_UP_HOLE = Phrase("Give up this hole?")
GIVE_UP_ROUND = Phrase("Give up this round?")
GIVE_UP_COSTS = Phrase("It counts as not won.")
GIVEN_UP = Phrase("Given up.")
GIVE_UP = Phrase("Give up")
# Translators: A button: do not give the hole up.
KEEP = Phrase("Keep")

PLAY = Phrase("Play")

PLAY_A_ROUND = Phrase("Play a round")
ABOUT_ROUNDS = Phrase(
    "Each deal is a hole, and the lowest total wins."
    " A friend gets the same deals with the same course number, level and rules."
)
# Translators: Of a round: 9 or 18 holes.
LENGTH = Phrase("Length")
HOLES = Plural("{count} hole", "{count} holes")
COURSE_NUMBER = Phrase("Course number")
# Translators: A button that starts the round.
TEE_OFF = Phrase("Tee off")

CHOOSE_A_DEAL = Phrase("Choose a deal")
DEAL_NUMBER = Phrase("Deal number")
ABOUT_NUMBERS = Phrase("A number from 1 to {last} always gives the same cards.")

DIFFICULTY = Phrase("Difficulty")
LEVEL = Phrase("Level")
ABOUT_LEVELS = {
    Level.EASY: Phrase("Play the longest runs, and you will usually win."),
    Level.MEDIUM: Phrase("Ordinary play wins about one in three."),
    Level.HARD: Phrase("Can be won, with skill and some luck."),
    Level.ANY: Phrase("A plain shuffle. Many cannot be won."),
}
NEW_DEALS = Phrase("New deals")
RULES = Phrase("Rules")
RULE_SET = Phrase("Rule set")
# Translators: The name of a rule.
MUST_PLAY = Phrase("Must play")
ABOUT_MUST_PLAY = Phrase("Draw only when no card can be played.")
RULE_CHANGES = {
    RuleChange.SAME_CARDS: Phrase("With other rules you keep the same cards."),
    RuleChange.SAME_DAY: Phrase("Other rules have their own daily deal, which may be other cards."),
    RuleChange.NEW_DEAL: Phrase("With other rules, other cards will be dealt."),
}
HOLE_WILL_WAIT = Phrase("This hole will wait under Unfinished.")
PLAY_BY_THESE_RULES = Phrase("Play by these rules")
