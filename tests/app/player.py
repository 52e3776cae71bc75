"""Drives the page's Python as the browser's adapters do, with no browser."""

import json
import re
from html import unescape
from random import Random

from tests.support import Clock, MemoryStorage
from web.app.commands import dispatch
from web.app.commands.files import report_trouble
from web.app.host import Host
from web.app.launch import Visit, launch
from web.app.model.screen import Announce, Command, TellHost
from web.app.view.page import view

SITE = "https://golf.example/"
_RANDOM = Random(2)


def text_of(markup):
    return " ".join(unescape(re.sub("<[^>]*>", " ", markup)).split())


class Player:
    def __init__(self, query="", storage=..., framed=False, hole_id=""):
        self.storage = MemoryStorage() if storage is ... else storage
        self.app = launch(Visit(SITE, query, framed, hole_id), self.storage, Clock(), _RANDOM)
        self.session = self.app.session
        self.host = Host(self.app) if framed else None
        self.settle()

    def start(self, name, **arguments):
        """Give a command, and leave its long work undone."""
        dispatch(self.app, Command(name, arguments))

    def do(self, name, **arguments):
        self.start(name, **arguments)
        self.settle()

    def play(self, moves):
        for move in moves:
            self.do("play", move=move)

    def press(self, label):
        """Press the button on the table or in the dialog whose text begins with `label`."""
        markup = self.view.dialog.panel if self.view.dialog else self.view.talk_actions
        buttons = re.findall("<button([^>]*)>(.*?)</button>", markup, re.DOTALL)
        written = next(tag for tag, inside in buttons if text_of(inside).startswith(label))
        data = {name: unescape(text) for name, text in re.findall(r'data-(\w+)="([^"]*)"', written)}
        self.do(data.pop("command"), **data)

    def send(self, message):
        self.host.obey(json.dumps(message))
        self.settle()
        return self.messages

    def settle(self):
        while self.app.jobs:
            self.app.jobs.step()
        report_trouble(self.app)
        if self.host:
            self.host.report()
        self.view = view(self.app)
        self.effects, self.app.screen.effects = self.app.screen.effects, []

    @property
    def talk(self):
        return text_of(self.view.talk_words + self.view.talk_actions)

    @property
    def panel(self):
        return text_of(self.view.dialog.panel)

    @property
    def heard(self):
        return " ".join(effect.text for effect in self.effects if isinstance(effect, Announce))

    @property
    def messages(self):
        return [effect.message for effect in self.effects if isinstance(effect, TellHost)]
