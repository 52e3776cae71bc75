"""The labels that more than one part of the page uses."""

from golf_core.messages import Phrase

MENU = Phrase("Menu")
MORE = Phrase("More")
# Translators: A short button: go on with a game that was begun.
GO_ON = Phrase("Go on")
PLAY = Phrase("Play")
KEEP_PLAYING = Phrase("Keep playing")
LEVEL = Phrase("Level")
RULE_SET = Phrase("Rule set")
OPEN_STOCK = Phrase("Open stock")
GAMES = Phrase("Games")
HOLES = Phrase("Holes")
HOLE = Phrase("Hole {number}")
SCORE = Phrase("Score")
HINT = Phrase("Hint")
NUMBER_OF_HOLES = Phrase("{count} hole", "{count} holes")
# Translators: Said of a hole that was given up before its end.
LEFT_EARLY = Phrase("Given up")
WASTE = Phrase("Waste")
STOCK = Phrase("Stock")
LANGUAGE = Phrase("Language")
CARD_COUNTER = Phrase("Card counter")
WITH_HELP = Phrase("with help")
CARDS_ARE_LEFT = Phrase("{count} card left.", "{count} cards left.")
