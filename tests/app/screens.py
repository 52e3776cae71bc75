"""A tour of everything that the page can show or say, for tests that must see it all."""

from tests.app import do
from tests.app.player import Player, buttons_in
from tests.benchmarks.keen_player import long_history
from tests.support import (
    BOARD_LINK,
    DATA,
    LOSS,
    WIN,
    Clock,
    MemoryStorage,
    best_line,
    restart_seeds,
)
from web.app.dialogs.dialog import DIALOGS
from web.app.model.effects import Delivery


class Tourist(Player):
    """Keeps every view that was drawn and every effect that was performed."""

    def __init__(self, seen, *arguments, **options):
        self.seen = seen
        super().__init__(*arguments, **options)

    def draw(self, view):
        super().draw(view)
        self.seen.append(view)

    def perform(self, effect):
        super().perform(effect)
        self.seen.append(effect)

    def open_everything(self):
        for key in DIALOGS:
            self.open(key)
        self.do(do.close())


def tour():
    restart_seeds()
    seen = []
    player = Tourist(seen, "course=1", MemoryStorage({"golf.damaged.1.x": "?", "golf.table": "]"}))
    player.choose(card_counter=True)
    player.play("1234567" + "d" * 16 + "1234567" * 3)
    player.open_everything()
    player.do(do.next_hole())
    player.open_everything()
    player = Tourist(seen, "deal=2", player.storage)
    player.open("more")
    player.do(do.ask_give_up(player.session.waiting()[0].id))
    player.do(do.import_file((DATA / "saves/export-1.json").read_bytes()))
    player.do(do.import_file(b'{"format": "golf-save", "version": 2, "entries": {"table": 1}}'))
    player.do(do.close())
    player.play(WIN[:-12])
    reading = do.read_column("1"), do.read_table(), do.read_standing()
    for command in (*reading, do.restart(), do.undo(), do.ask_hint(), do.ask_best_line()):
        player.do(command)
    for _ in range(12):
        player.do(do.step())
    player.do(do.restart())
    player.play(LOSS)
    player.do(do.ask_outlook())
    player.open_everything()
    player.do(do.try_lesson(0))
    player.play(player.app.exercise.lesson.played[:1] or "d")
    player.do(do.ask_hint())
    player.play(player.app.screen.advice.lesson.better[:1] or "d")
    for decision in player.app.screen.findings.decisions:
        player.do(do.walk_to(decision.move_index))
    player.do(do.dismiss())
    player.do(do.ask_last_chance())
    Tourist(seen, "deal=2", framed=True, forgets_games=True).play(LOSS)
    player = Tourist(seen, "level=easy")
    player.play_out()
    player.do(do.try_that_move())
    for query in ("daily=2026-12-25", f"{BOARD_LINK}&moves=3d&replay=1", "deal=2&moves=31"):
        Tourist(seen, query).open("share")
    player = Tourist(seen, "course=1&level=easy")
    while player.session.round:
        player.do(do.next_hole())
    for board in ("Waste: 10h X", (DATA / "boards/1.txt").read_text(), " " * 5000):
        player.open("board", board=board)
    player.open("board", board=(DATA / "tables/2.txt").read_text())
    player.do(do.hint_at_table())
    player.do(do.follow_table_hint())
    player.open("statistics")
    player.delivery = Delivery.NEEDS_TAP
    player.do(do.export())
    player.open("settings")
    player.open("statistics")
    player.do(next(c for _, c in buttons_in(player.markup) if c and c.name == "open-past-round"))
    return seen + social_tour() + puzzle_tour() + course_tour()


def course_tour():
    seen = []
    player = Tourist(seen, "tour=7")
    for course in range(1, 10):
        for place in range(3):
            player.do(do.ask_question(course, place))
            for move in player.app.exercise.question.choices:
                player.play(move)
                player.do(do.restart())
            player.do(do.ask_hint())
    player.do(do.play_course(7))
    for _ in range(3):
        player.play_out(best_line)
        player.do(do.next_hole())
    player.open_everything()
    player.do(do.open_course(7))
    player.open("scorecard")
    player.do(do.watch_computer(1))
    player.do(do.play_course(7))
    while player.session.round:
        player.do(do.next_hole())
    player = Tourist(seen, "deal=2&open=1")
    player.open("rules", open=True, must_play=True)
    player.do(do.ask_hint())
    player.play(LOSS)
    player.open_everything()
    player = Player("deal=2")
    player.play("3d")
    Tourist(seen, "deal=2&open=1", player.storage)
    return seen


def puzzle_tour():
    seen = []
    player = Tourist(seen, "puzzle=1")
    for _ in range(7):
        position = player.session.game.position
        player.play(position.plays.replace(best_line(position)[0], "")[0])
        player.do(do.ask_outlook())
        player.play("1234567" * 3)
        player.do(do.restart())
        player.do(do.ask_outlook())
        player.play(best_line(position))
        player.do(do.go_on())
    player.open_everything()
    save = b'{"format": "golf-save", "version": 2, "entries": {"puzzles": "%s"}}' % (b"f" * 75)
    player.do(do.import_file(save))
    player.play(best_line(player.session.game.position))
    player.open("puzzles")
    return seen


def social_tour():
    seen = []
    player = Tourist(seen, f"deal=2&rival=%E2%98%83&rival-assisted=1&rival-moves={WIN}")
    player.play(LOSS)
    player.open_everything()
    for _ in range(6):
        Player("deal=2", player.storage).play(WIN)
    player.open("statistics")
    player = Tourist(seen, "course=1&rival-moves=" + "-".join("x" * 9), player.storage)
    while player.session.round:
        player.do(do.next_hole())
    Tourist(seen, "deal=2&rival-moves=3d", player.storage)
    for name, moves in (("%E2%98%83", WIN), ("%E2%98%84", "d" * 16 + "7644177")):
        reply = f"deal=2&rival={name}&reply-to={LOSS}&rival-moves={moves}"
        player = Tourist(seen, reply, player.storage)
    Tourist(seen, reply).play("3")
    player.do(do.watch_rival(player.session.hole.match_id, 1))
    Tourist(seen, "embed=1&deal=2").do(do.new_deal())
    Tourist(seen, "daily=2026-12-25", player.storage).play("d" * 16 + "1234567" * 5)
    Tourist(seen, "", player.storage, clock=Clock("2026-12-26T09:00")).open("daily")
    Tourist(seen, "", player.storage, clock=Clock("2026-12-27T09:00"))
    player = Tourist(seen)
    for _ in range(3):
        player.do(do.new_deal())
        player.play_out(best_line)
    Tourist(seen, "", MemoryStorage(long_history(420))).open("statistics")
    return seen
