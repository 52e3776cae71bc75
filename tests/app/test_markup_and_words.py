"""Commands match the markup, and every word comes through the catalogue."""

import ast
import re
from pathlib import Path

import pytest

from golf_core import Level
from golf_core.messages import Language
from tests.app import do
from tests.app.player import buttons_in, text_of
from tests.app.screens import tour
from web.app.commands.registry import HANDLERS
from web.app.dialogs.dialog import DIALOGS
from web.app.dialogs.keys import BINDINGS
from web.app.model.effects import Announce
from web.app.text import catalogue
from web.app.view.page import View
from web.app.view.picture import MARKUP
from web.app.widgets import button

ROOT = Path(__file__).parents[2]
APP = ROOT / "web/app"
# These come from a field, a file, the browser, another tab or a host, and never from a button.
WITHOUT_A_BUTTON = {"edit", "import-file", "check-file", "catch-up", "obey-host"}
WITHOUT_A_BUTTON |= {name for name in HANDLERS if name.startswith("report-")}


class Bracketing(catalogue.Catalogue):
    def translate(self, phrase, count):
        text = super().translate(phrase, count).partition("|")[0]
        return text if text.isdecimal() else f"⟦{text}⟧"


@pytest.fixture(scope="module")
def seen():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Language, "current", Bracketing())
        return tour()


def markups(seen):
    views = (each for each in seen if isinstance(each, View))
    return {
        markup
        for view in views
        for markup in [text for key, text in view.picture.fields.items() if key.endswith(MARKUP)]
        + list(view.dialog.parts if view.dialog else ())
    }


def test_every_button_has_a_command_and_every_command_a_way_in(seen):
    written = [(ROOT / "index.html").read_text(encoding="utf-8"), *markups(seen)]
    on_buttons = [command for markup in written for _, command in buttons_in(markup) if command]
    on_keys = [command for binding in BINDINGS for command in binding.commands.values()]
    commands = [*on_buttons, *on_keys]
    assert {command.name for command in commands} == HANDLERS.keys() - WITHOUT_A_BUTTON
    opened = {command.arguments["dialog"] for command in commands if command.name == "open-dialog"}
    assert opened <= DIALOGS.keys()


def test_a_command_comes_back_from_markup_with_its_types():
    for command in (do.watch_rival("a1", 3), do.change_level(Level.HARD), do.undo()):
        ((_, read),) = buttons_in(button(command))
        assert repr(read) == repr(command)
    assert do.undo() != do.redo()


def test_every_field_shows_a_part_of_the_state(seen):
    for view in seen:
        if isinstance(view, View) and view.dialog:
            names = re.findall(r' name="(\w+)"', "".join(view.dialog.parts))
            assert set(names) <= view.dialog.values.keys()


def test_no_word_reaches_the_player_but_through_the_catalogue(seen):
    texts = {each.text for each in seen if isinstance(each, Announce)}
    for view in (each for each in seen if isinstance(each, View)):
        fields = view.picture.fields
        texts |= {str(fields[key] or "") for key in fields if re.search("text|aria-[ld][ae]", key)}
        texts |= {view.dialog.title, view.dialog.note} if view.dialog else set()
    for markup in markups(seen):
        texts.add(
            text_of(re.sub("<(kbd|pre).*?</(kbd|pre)>|https://[^<]*", "", markup, flags=re.S))
        )
        texts.update(re.findall('(?:aria-label|title|placeholder)="([^"]*)"', markup))
    assert len(texts) > 200
    for text in texts:
        while "⟧" in text:
            text = re.sub("⟦[^⟦⟧]*⟧", " ", text)
        assert not re.search(r"[^\W\d]{2}|[{}]", text)  # A card's index is one letter.


def calls_of(names, folder):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
                yield path, node.args


def test_phrases_are_literals_with_named_blanks():
    found = list(calls_of({"Phrase"}, APP))
    assert len(found) > 100
    for _, arguments in found:
        # The coach's are the engine's, which has them as literals.
        literals = [each for each in arguments if not isinstance(each, ast.Starred | ast.Subscript)]
        for text in map(ast.literal_eval, literals):
            assert text == text.strip()
            assert "{" not in re.sub(r"\{[a-z_]+(\.[a-z_]+)?\}", "", text), text


def test_the_engine_words_its_refusals_in_problems_alone():
    for path, arguments in calls_of(
        {"GolfError", "ParseError", "IllegalMoveError"}, ROOT / "golf_core"
    ):
        is_text = isinstance(arguments[0], ast.Constant | ast.JoinedStr)
        assert "cli" in path.with_suffix("").parts or not is_text, path


def test_a_command_refuses_a_misspelt_argument():
    with pytest.raises(TypeError, match="ind"):
        do.walk_to(indx=3)
