"""Each catalogue is whole, and each of its messages can be filled."""

import io
import re

import pytest
from babel.messages.catalog import Message
from babel.messages.pofile import read_po

from tools.write_catalogues import TEMPLATE, extract, written
from web.app.text.values import BLANK
from web.build.languages import read_languages
from web.build.sources import LOCALES, read_text

CODES = ["ar", "de", "es", "fr", "it", "nl", "pl", "pt-BR", "ru", "ja", "zh-Hans"]
# The blanks that take a translator's own forms, by the context of the words that fill them.
TAKE_FORMS = {
    "rank": {"top", "low", "high", "offered", "rank", "base", "kept"},
    "card": {"card", "uncovered"},
    "suit": {"suit"},
    "month": {"month"},
    "level": {"level"},
    "rule set": {"rule_set"},
}
FREE_FORMS = {"with_article", "word", "name"}  # English's own, which another language may drop.


def read(code):
    return read_po(io.StringIO(read_text(LOCALES / f"{code}.po")))


def as_tuple(text):
    return (text,) if isinstance(text, str) else tuple(text)


def forms_in(catalogue):
    """For each blank, the forms that every word which may fill it has."""
    shared = {}
    for message in catalogue:
        for blank in TAKE_FORMS.get(message.context, ()):
            named = set(re.findall(r"\|(\w+)=", message.string))
            shared[blank] = shared.get(blank, named) & named
    return shared


def faults(message, plurals, forms):
    if message.fuzzy:
        yield "is marked fuzzy"
    texts = as_tuple(message.string)
    if len(texts) != (plurals if message.pluralizable else 1) or not all(texts):
        yield "is missing, or lacks a plural form"
        return
    english = set(BLANK.findall(as_tuple(message.id)[-1]))
    fixed = {(name, form) for name, form in english if form not in FREE_FORMS}
    for text in (part for whole in texts for part in whole.split("|")):
        blanks = set(BLANK.findall(text))
        # A form that stands for one count only, such as Arabic's dual, may spell it out.
        optional = {"count"} if message.pluralizable and text != texts[-1] else set()
        if {name for name, _ in english} - optional - {name for name, _ in blanks}:
            yield "lacks a blank"
        if re.search("[{}]", BLANK.sub("", text)):
            yield "has a broken blank"
        for name, form in blanks - fixed:
            is_free = any(each == name and given in ("", *FREE_FORMS) for each, given in english)
            if not (is_free and form in ("", *forms.get(name, ()))):
                yield f"has a wrong blank, {name}.{form}"


def test_the_template_has_todays_messages():
    assert read_text(TEMPLATE) == written(extract(), {}), "Run python -m tools.write_catalogues"


def test_the_languages_are_there():
    assert set(CODES) <= read_languages().keys()


@pytest.mark.parametrize("code", sorted(path.stem for path in LOCALES.glob("*.po")))
def test_a_catalogue_has_every_message_with_its_blanks_and_plurals(code):
    catalogue, found = read(code), {}
    forms = forms_in(catalogue)
    for wanted in read_po(io.StringIO(read_text(TEMPLATE))):
        if wanted.id:
            message = catalogue.get(wanted.id, wanted.context) or wanted
            found[wanted.context, wanted.id] = list(faults(message, catalogue.num_plurals, forms))
    assert {message: wrong for message, wrong in found.items() if wrong} == {}
    # The build reads it with another library.
    assert len(read_languages()[code].messages) == len(catalogue)


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("Play", "", "is missing"),
        (("{count} card", "{count} cards"), ("{count} Karte", ""), "lacks a plural form"),
        (("{count} card", "{count} cards"), ("{count} Karte", "Karten"), "lacks a blank"),
        ("On {top.with_article}", "Auf {top.acc}", "wrong blank"),
        ("On {top}", "Auf {top} {oben}", "wrong blank"),
        ("Play {run.series}", "Spiele {run}", "wrong blank"),
        ("Par {par}", "Par {par} {", "broken blank"),
    ],
)
def test_these_checks_can_fail(english, translated, fault):
    (found,) = faults(Message(english, translated), 2, {"top": {"dat"}})
    assert fault in found
