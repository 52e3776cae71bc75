"""Stands in for the browser: it is the display of the page's real loop."""

import json
import re
from html import unescape
from itertools import count
from unittest.mock import patch

from tests.app import do
from tests.app.said import Text
from tests.support import Clock, MemoryStorage, hasty_line, new_random, play
from web.app.commands.registry import from_markup
from web.app.launch import launch
from web.app.loop import Loop
from web.app.model.effects import Announce, Delivery, Download, LoadLanguage, ShareText, TellHost
from web.app.model.visit import Visit
from web.app.text import sharing
from web.app.view.page import View

_IMAGE = r'<(?:span class="day|svg)[^>]* aria-label="([^"]*)">.*?</(?:span|svg)>'
SITE = "https://golf.example/"


def _no_review(adviser, game):
    yield


# Statistics has the caddie review the latest losses. This spares a test the seconds that it takes.
without_reviews = patch("golf_core.session.lookback.find_deciding_move", _no_review)


def text_of(markup):
    return Text(" ".join(unescape(re.sub("<[^>]*>", " ", markup)).split()))


def buttons_in(markup):
    """The name and the command of each. A disabled one has no command."""
    for written, inside in re.findall("<button([^>]*)>(.*?)</button>", markup, re.DOTALL):
        given = {name: unescape(text) for name, text in re.findall(r'([\w-]+)="([^"]*)"', written)}
        data = {name[5:]: text for name, text in given.items() if name.startswith("data-")}
        command = from_markup(data) if "command" in data else None
        yield given.get("aria-label") or text_of(re.sub(_IMAGE, r" \1 ", inside)), command


# The picture's fields that tests ask for by name.
_FIELDS = {
    "deal": "html data-deal",
    "title": "#title text",
    "subtitle": "#subtitle text",
    "par": "#par text",
    "status_words": "#talk-words markup",
    "status_actions": "#talk-actions markup",
    "status_standing": "#talk-standing markup",
    "prize": "#prize markup",
    "counter": "#counter markup",
    "review": "#review markup",
    "fixed_look": "body data-look",
    "menu_mark": "#menu aria-description",
}


class Shown(View):
    """A view in which a field can be had by its key, as in `view["#new hidden"]`, or by a name."""

    def __getitem__(self, key):
        return self.picture.fields[key]

    def __getattr__(self, name):
        return self[_FIELDS[name]]

    @property
    def status(self):
        return self.position.status

    @property
    def cards(self):
        return tuple(self.picture.cards.values())


class Player:
    """`view` is what was last drawn, and `effects` is what the last action performed."""

    delivery = Delivery.DOWNLOADING  # What the browser does with a file.

    def __init__(
        self, query="", storage=..., framed=False, hole_id="", clock=None, random=None, **visit
    ):
        self.storage = MemoryStorage() if storage is ... else storage
        self.clock, self.random = clock or Clock(), random or new_random()
        self.app = launch(
            Visit(SITE, query, framed, hole_id, **visit), self.storage, self.clock, self.random
        )
        self.session = self.app.session
        self.effects, self.sent, self._is_woken = [], [], False
        ticks = count()
        self.loop = Loop(self.app, self, lambda: next(ticks) / 1000)
        self.loop.refresh()
        self.settle()

    def draw(self, view):
        self.view = Shown(*view)

    def perform(self, effect):
        self.effects.append(effect)
        if isinstance(effect, Download):
            self.loop.run(do.report_delivery(self.delivery))
        elif isinstance(effect, ShareText):
            self.sent.append(effect.text)
        elif isinstance(effect, LoadLanguage):
            self.loop.run(do.report_language(effect.language, is_loaded=True))

    def wake_soon(self):
        self._is_woken = True

    def work(self):
        """One slice, if the loop has asked for one."""
        is_woken, self._is_woken = self._is_woken, False
        if is_woken:
            self.loop.work()
        return is_woken

    def settle(self):
        while self.work():
            pass

    def start(self, command):
        """Give a command, and leave its long work undone."""
        self.effects = []
        self.loop.run(command)

    def do(self, command):
        self.start(command)
        self.settle()

    def play(self, moves):
        for move in moves:
            self.do(do.play(move))

    def play_out(self, line=hasty_line):
        self.play(line(self.session.game.position))

    def skip_to_end(self, line=hasty_line):
        """Play out the hole, but draw only its last two moves, which is much quicker."""
        moves = line(self.session.game.position)
        play(self.session, moves[:-2])
        self.play(moves[-2:])

    def open(self, section, **fields):
        self.do(do.open_dialog(section))
        self.fill(**fields)

    def fill(self, **fields):
        for name, value in fields.items():
            assert f'name="{name}"' in self.markup
            self.do(do.edit(name, value))

    def choose(self, **settings):
        self.open("settings", **settings)
        self.do(do.close())

    def press(self, label):
        """Press the button on the table or in the dialog whose name begins with this phrase."""
        found = [does for name, does in buttons_in(self.markup) if Text(name).startswith(label)]
        if found[0]:
            self.do(found[0])

    def share(self, label="", **fields):
        """Share by that button, or else from the menu, and return the text that is sent."""
        self.press(label) if label else self.do(do.share_game())
        self.fill(**fields)
        self.press(sharing.SHARE())
        self.do(do.back())
        return self.sent[-1]

    def send(self, message):
        self.do(do.obey_host(json.dumps(message)))
        return self.messages

    def reloaded(self):
        query, framed = self.view.address.partition("?")[2], self.app.visit.framed
        return Player(query, self.storage, framed, self.view.hole_id, self.clock, self.random)

    @property
    def markup(self):
        """Of what can be pressed now."""
        return "".join(self.view.dialog.parts) if self.view.dialog else self.view.status_actions

    @property
    def talk(self):
        return text_of(self.view.status_words + self.view.status_actions)

    @property
    def standing(self):
        return text_of(self.view.status_standing)

    @property
    def panel(self):
        return text_of("".join(self.view.dialog.parts))

    @property
    def heard(self):
        return Text(" ".join(each.text for each in self.effects if isinstance(each, Announce)))

    @property
    def messages(self):
        return [effect.message for effect in self.effects if isinstance(effect, TellHost)]


def regular(query="", **options):
    """Return a player who has tried a daily deal and the Tour, and so is invited to neither."""
    player = Player("daily=2026-11-01&level=easy", clock=Clock("2026-11-01T09:00"))
    player.skip_to_end(lambda position: "d" * 16 + hasty_line(position.after("d" * 16)))
    player.do(do.play_course(9))
    player.do(do.next_hole())
    player.do(do.new_deal())
    return Player(query, player.storage, **options)
