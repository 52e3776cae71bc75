"""What the players do in the page. Each scene starts from the player's own storage."""

from functools import partial

from golf_core import Game, format_board, solve
from tests.benchmarks.waits.inputs import deals, link_to
from tests.browser.table import game_on
from tests.support import hasty_line

TIMED_MOVES = 8
# The 96th game of a sitting makes the page pack the older ones.
GAMES_IN_A_SITTING, TIMED_GAMES = 97, 4


def finish(player, moves, wait="a game's last move"):
    player.type(moves[:-1])
    player.click(wait, f"#pile-{moves[-1]}")


def lose(player, link):
    player.visit(link)
    finish(player, hasty_line(game_on(player.page).position))


def fill(player, field, text):
    if found := player.find(f"[name={field}]"):
        player.time(f"type in {field}", "input", partial(found.fill, text))


def choose(player, *fields):
    for field in fields:
        player.click(f"choose {field}", f"label:has([name={field}])")


def table(player, seed):
    for kind, deal in deals(seed).items():
        on, moves = f", {kind}", hasty_line(Game(deal).position)
        player.visit(link_to(deal))
        for move in moves[:TIMED_MOVES]:
            player.click("a move", f"#pile-{move}")
        player.tap("undo", "redo", "restart")
        player.type(moves[: len(moves) - len(moves.lstrip("d"))])
        player.tap("ask-hint", "ask-outlook", "ask-best-line", on=on)
        player.tap("step", "toggle-play-out", "toggle-play-out", "dismiss", "restart")
        finish(player, moves, f"a game's last move{on}")
        player.open("review", on=on)
        player.tap("try-lesson", "ask-hint", on=", in a review")
        player.open("review")
        player.tap("walk-to", "redo", "play-on", on=", in a review")
        player.tap("close", "restart")
        player.type(moves)
        player.tap("ask-last-chance", "try-that-move", on=on)
        player.tap("new-deal")


def dialogs(player, seed):
    player.visit("", "with no link")
    player.type("nd")
    player.tap("toggle-sound", "toggle-sound", "open-heading", "close")
    player.time("a key", "keydown", partial(player.page.keyboard.press, "d"))
    player.open("goal")
    player.tap("close", "new-deal")
    player.open("menu", "more", "help", "keys")
    player.tap("back", "play-opening")
    player.open("menu", "more")
    player.tap("resume")
    player.open("menu", "more", "deal")
    fill(player, "number", str(seed + 1))
    player.tap("play-deal")
    player.open("menu", "more")
    player.tap("ask-give-up", "give-up", "close")
    player.open("menu", "more", "deal", "board")
    player.tap("copy-board")
    fill(player, "board", format_board(deals(seed)["a nearly sorted pack"]))
    player.tap("solve-board", "close")
    player.open("menu", "more", "deal", "board")
    fill(player, "board", format_board(deals(seed)["a shuffle"]))
    player.tap("play-board")
    player.open("menu", "difficulty")
    player.tap("change-level")
    player.open("menu", "difficulty", "rules")
    choose(player, "must_play", "rule_set")
    player.tap("change-rules", "close")
    player.open("menu", "settings")
    choose(player, "look", "theme", "four_colour", "left_handed", "mark_playable", "card_counter")


def modes(player, seed):
    player.visit("level=easy")
    player.open("menu", "daily")
    player.click("show-month", "[data-command=show-month]:first-of-type")
    player.tap("choose-day", "play-daily")
    player.open("menu")
    player.tap("play-daily", on=", from the menu")
    player.open("menu", "puzzles")
    player.tap("open-chapter", "play-puzzle")
    player.open("menu")
    player.tap("go-to-course", "close")
    player.open("menu", "tour")
    player.tap("open-course", "ask-question", "play-course")
    player.open("menu", "round")
    player.tap("play-round", "open-heading", "ask-leave-hole")
    lose(player, f"course={seed % 1000 + 1}")
    player.tap("next-hole", "open-heading", on=", in a round")


def friends(player, seed):
    deal = deals(seed)["an easy deal"]
    challenge = f"{link_to(deal)}&rival=Al&rival-moves={hasty_line(Game(deal).position)}"
    player.visit(challenge, "from a challenge")
    finish(player, solve(Game(deal)).moves, "the move that wins a challenge")
    player.tap("send-back", "share-game", "close", "watch-rival", "to-end", "back-to-result")
    # Sharing searches the history for the deal's number, and a short one is the most awkward.
    for number, kind in (deals(seed + 1)["an easy deal"].number, "long"), (2, "short"):
        player.visit(f"deal={number}")
        finish(player, solve(Game(number)).moves, "the move that wins")
        player.tap("share-game", on=f", a {kind} deal number")
        player.tap("close")
    player.open("menu", "more", "share")
    fill(player, "name", "Sam")
    player.tap("copy-post", "send-post", "back", "share-moves")


def sitting(player, _):
    player.visit("level=any")
    for left in reversed(range(GAMES_IN_A_SITTING)):
        draws = "d" * 16
        moves = draws + hasty_line(game_on(player.page).position.after(draws))
        if left < TIMED_GAMES:
            finish(player, moves, "a game's last move, after a long sitting")
        player.type("n" if left < TIMED_GAMES else moves + "n")


def history(player, seed):
    lose(player, link_to(deals(seed)["an easy deal"]))
    player.open("menu", "statistics")
    choose(player, "unassisted", "unassisted")
    player.tap("list-rounds", "list-challenges", "open-challenge", "close")
    player.open("menu", "statistics")
    player.tap("open-past-round", "share-round", "close")
    player.open("menu", "statistics")
    player.tap("open-replay")


def files(player, seed):
    lose(player, link_to(deals(seed)["an easy deal"]))
    player.open("menu", "settings")
    with player.page.expect_download(timeout=0) as download:
        player.tap("export")
    give = partial(player.page.set_input_files, files=download.value.path(), timeout=0)
    player.open("erase")
    if player.page.locator("#check").count():
        player.time("check an export", "change", partial(give, "#check"), "That file")
    player.tap("erase")
    player.open("menu", "settings")
    player.time("import", "change", partial(give, "#import"), "mported")


SCENES = {s.__name__: s for s in (table, dialogs, modes, friends, history, files, sitting)}
USUAL = [name for name in SCENES if name != "sitting"]  # That one takes two minutes.
