"""Boards as other programs write them and as people save or type them."""

import pytest

from golf_core import Deal, ParseError
from golf_core.text.decoding import decode_text
from golf_core.text.notation import parse_board, parse_deal_number
from tests.support import DATA

BOARD = (DATA / "boards/1.txt").read_text()
TALON, FOUNDATIONS, *COLUMNS = BOARD.splitlines()
TENS = BOARD.replace("TC", "10C").replace("TH", "10H").replace("TS", "10S").replace("TD", "10D")


def lines(*texts):
    return "\n".join(texts)


WRITINGS = {
    "headers swapped": lines(FOUNDATIONS, TALON, *COLUMNS),
    "headers last": lines(*COLUMNS, TALON, FOUNDATIONS),
    "header on its own line": BOARD.replace(": ", ":\n"),
    "other header words": BOARD.replace("Talon", "Stock").replace("Foundations", "Waste"),
    "tens": TENS,
    "lower case": BOARD.lower(),
    "suit signs": TENS.translate(str.maketrans("CDHS", "♣♦♥♠")),
    "emoji suits": BOARD.translate(str.maketrans({"C": "♣\ufe0f", "H": "♡", "S": " ♤"})),
    "terminal colours": BOARD.replace("KH", "\x1b[1;31mKH\x1b[0m"),
    "commas": BOARD.replace(" ", ", "),
    "tabs and hard spaces": BOARD.replace(" ", "\t\xa0"),
    "windows line ends": BOARD.replace("\n", "\r\n"),
    "old mac line ends": BOARD.replace("\n", "\r"),
    "blank lines": "\n \n" + BOARD.replace("\n", "\n\n"),
    "a title": "Sunday's game, AS dealt by Jo\n=====\n" + BOARD,
    "a title that begins like a header": "Stock photo of deal 1\n" + BOARD,
    "a closing remark": BOARD + "\nGood luck!\n\x1a",
    "comments": "# deal 1\n" + BOARD.replace("\n", " # note\n"),
    "numbered columns": lines(TALON, FOUNDATIONS, *(f"{n}: {c}" for n, c in enumerate(COLUMNS, 1))),
    "colons before columns": lines(TALON, FOUNDATIONS, *(f": {c}" for c in COLUMNS)),
}


@pytest.mark.parametrize("writing", WRITINGS)
def test_a_board_reads_the_same_however_it_is_written(writing):
    assert parse_board(WRITINGS[writing]) == Deal.from_number(1)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_files_read_with_or_without_a_mark(encoding, mark):
    data = (mark + WRITINGS["suit signs"]).encode(encoding)
    assert parse_board(decode_text(data)) == Deal.from_number(1)


def test_a_windows_code_page_reads():
    data = ("Café – partie\n" + BOARD.replace(" ", "\xa0")).encode("cp1252")
    assert parse_board(decode_text(data)) == Deal.from_number(1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "There are no cards in this text"),
        (BOARD.replace("4S", "8H"), "Line 9: 8H is repeated from line 1 (missing: 4S)"),
        (BOARD.replace(" 4D", ""), "Line 5: Column 3 needs 5 cards, not 4 (missing: 4D)"),
        (BOARD.replace(" 6H", ""), "Line 1: Talon needs 16 cards, not 15 (missing: 6H)"),
        (BOARD.replace("KH", "KX"), 'Line 3: "KX" is not a card'),
        (BOARD.replace("2C", "2X"), 'Line 1: "2X" is not a card'),
        (
            lines(TALON, FOUNDATIONS, *COLUMNS[:6]),
            "Line 8: A board has 7 columns, one a line, not 6",
        ),
        (BOARD.replace("QH 4S", "\nQH 4S"), "Line 10: A board has 7 columns, one a line, not 8"),
        (lines(TALON, *COLUMNS), 'The board has no line that begins "Foundations:"'),
        (BOARD + " " * 65536, "A board may take up to 64 KB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_board_gets_one_line_with_the_place_and_the_cause(text, message):
    with pytest.raises(ParseError) as refusal:
        parse_board(text)
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    "text",
    [
        *("1617", " 1617 ", "#1617", "01617", "1,617", "1 617", "1.617", "1'617", "№ 1617"),
        *("\uff11\uff16\uff11\uff17", "\u0661\u066c\u0666\u0661\u0667", "\u0967\u096c\u0967\u096d"),
        "\u200e1617\u200f",
    ],
)
def test_deal_numbers_as_people_type_them(text):
    assert parse_deal_number(text) == 1617


@pytest.mark.parametrize(
    "text",
    ["", "0", "-1", "2147483648", "1.5", "1,5", "1e3", "²", "9" * 5000, "a\nb"],
    ids=lambda text: text[:12],
)
def test_a_bad_deal_number_gets_one_short_line(text):
    with pytest.raises(ParseError, match=r"\ADeal numbers run from 1 to 2147483647.{2,36}\Z"):
        parse_deal_number(text)
