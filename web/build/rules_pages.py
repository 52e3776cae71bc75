"""The static page of rules and strategy in each language, and the sitemap that lists them."""

import re

from golf_core.deals.opening import OPENING_DEAL
from golf_core.deals.questions import questions_of
from golf_core.deals.tour import TOUR, Course
from golf_core.game.position import Position
from golf_core.game.rules import STANDARD, RuleSet
from golf_core.messages import Phrase
from golf_core.session import Settings

from ..app.text import labels, review, speech, table, tour
from ..app.text.phrase import details, sentence, sentences
from ..app.text.sharing import game_name
from ..app.text.values import show
from ..app.view.counter import counter
from ..app.widgets import rules
from ..app.widgets.faces import face
from ..app.widgets.markup import Markup, join, tag
from .languages import ENGLISH, Language, read_languages
from .words import using

_TITLE = Phrase("{game}: rules and strategy")
_DESCRIPTION = Phrase("How to play Golf solitaire, and nine ideas that will help you win.")
_LAYOUT = Phrase(
    "Golf uses one pack of 52 cards. Seven columns of five lie face up. One more card starts the"
    " waste, and the other 16 are the stock."
)
_HOW_TO_WIN = Phrase("How to win more often")
_OTHER_RULES = Phrase("Other rules")


def rules_pages(frame: str, folder: str, name: str) -> dict[str, str]:
    """Return each language's page by its file's name.

    `frame` has a {{blank}} for each part, and `folder` is the site's address, if it is known.
    """
    languages, pages = _languages(), {}
    for code, language in languages.items():
        with using(language.catalogue):
            title = _TITLE(game=game_name(name))
            description = tag("meta", name="description", content=_DESCRIPTION())
            parts = {
                "lang": code,
                "dir": language.direction,
                "title": join(title),
                "head": join(description, _search_links(code, languages, folder)),
                "body": _body(code, languages, title),
            }
        pages[rules.rules_page(code)] = _filled(frame, parts)
    return pages


def sitemap(folder: str) -> dict[str, str]:
    """Return the sitemap by its file's name. There is none unless the site's address is known."""
    pages = ("", *map(rules.rules_page, _languages()))
    urls = (tag("url", tag("loc", folder + page)) for page in pages)
    whole = tag("urlset", urls, xmlns="http://www.sitemaps.org/schemas/sitemap/0.9")
    return {"sitemap.xml": f'<?xml version="1.0" encoding="UTF-8"?>\n{whole}\n'} if folder else {}


def _languages() -> dict[str, Language]:
    return {"en": ENGLISH} | read_languages()


def _filled(frame: str, parts: dict[str, str]) -> str:
    return re.sub(r"{{(\w+)}}", lambda blank: parts[blank[1]], frame)


def _search_links(code: str, languages: dict[str, Language], folder: str) -> Markup:
    """Return the links that tell a search engine this page's address in every language."""
    if not folder:
        return Markup()
    pages = {each: folder + rules.rules_page(each) for each in languages}
    return join(
        tag("link", rel="canonical", href=pages[code]),
        (
            tag("link", rel="alternate", hreflang=each, href=address)
            for each, address in (pages | {"x-default": pages["en"]}).items()
        ),
    )


def _body(code: str, languages: dict[str, Language], title: str) -> Markup:
    game = f"index.html?lang={code}"
    play = tag("a", labels.PLAY(), href=game, class_="pill primary")
    rule_sets = (
        join(tag("dt", show(each)), tag("dd", each.words.beside_choice())) for each in RuleSet
    )
    main = (
        tag("h2", table.HOW_TO_PLAY()),
        tag("p", _LAYOUT()),
        _picture(Position.from_deal(OPENING_DEAL)),
        rules.about_runs(STANDARD),
        rules.about_drawing(STANDARD),
        rules.about_scores(),
        rules.about_par(Settings()),
        tag("h2", _OTHER_RULES()),
        tag("dl", rule_sets),
        tag("h2", _HOW_TO_WIN()),
        (_course(course, game) for course in TOUR),
    )
    others = (
        tag("a", language.name, href=rules.rules_page(each), lang=each, hreflang=each)
        for each, language in languages.items()
        if each != code
    )
    return join(
        tag("header", tag("h1", title), play),
        tag("main", main),
        tag("footer", tag("nav", others, aria_label=labels.LANGUAGE())),
    )


def _course(course: Course, game: str) -> Markup:
    """Return a course's idea, and its first question with the answer folded away."""
    question = questions_of(course)[0]
    position = question.game(course).position
    answer = tour.answer(course, question, chosen="")
    choices = details(*(tour.choice_label(position, move) for move in question.choices))
    return tag(
        "section",
        tag("h3", course.name()),
        tag("p", course.idea()),
        _picture(position),
        tag("div", counter(position), class_="counter") if course.shows_counter else None,
        tag("p", tag("b", tour.WHICH()), " ", choices),
        tag("details", tag("summary", review.SHOW_ANSWER()), tag("p", answer)),
        tag("a", tour.PLAY_COURSE(), href=f"{game}&tour={course.number}"),
    )


def _picture(position: Position) -> Markup:
    columns = (tag("div", map(face, cards)) for cards in position.columns)
    piles = (
        tag("div", face(position.top), labels.WASTE()),
        tag("div", tag("span", tag("b", len(position.stock)), class_="back"), labels.STOCK()),
    )
    return tag(
        "div",
        tag("div", columns, class_="columns", translate="no"),
        tag("div", piles, class_="piles"),
        class_="table",
        role="img",
        aria_label=sentences(speech.exposed(position), sentence(speech.waste(position, 1))),
    )
