"""Boards as other programs write them and as people save or type them."""

import re
import unicodedata
from itertools import zip_longest

import pytest

from golf_core import Deal, ParseError, Rank, parse_board, parse_table
from golf_core.text.characters import decode_text
from tests.support import DATA

DEAL = Deal.from_number(1)
BOARD = (DATA / "boards/1.txt").read_text()
TALON, FOUNDATIONS, *COLUMNS = BOARD.splitlines()
TENS = BOARD.replace("TC", "10C").replace("TH", "10H").replace("TS", "10S").replace("TD", "10D")


def lines(*texts):
    return "\n".join(texts)


def under(tableau):
    return lines(TALON, FOUNDATIONS, *tableau)


def numbered(pattern, tableau=COLUMNS, order=None, first=1):
    return under(pattern.format(n + first, tableau[n]) for n in order or range(len(tableau)))


def spelled(spell, text=BOARD):
    cards = {str(card): card for card in DEAL.cards}
    return re.sub(r"\b[2-9TJQKA][CDHS]\b", lambda found: spell(cards[found[0]]), text)


def without_suits(text):
    return spelled(lambda card: card.rank.letter, text)


def in_digits(zero):
    return {ord("0") + digit: ord(zero) + digit for digit in range(10)}


def picture(card):
    return unicodedata.lookup(f"PLAYING CARD {card.name.upper()}")


ROWS = [" ".join(row) for row in zip(*map(str.split, COLUMNS), strict=True)]
RANKS = without_suits(BOARD)
SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
MIXED_UP = [0, 1, 3, 4, 5, 6, 2]
MIXED_UP_ROWS = [" ".join(row.split()[n] for n in MIXED_UP) for row in ROWS]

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
    "suit first": spelled(lambda card: card.suit + card.rank.letter),
    "sign first": spelled(lambda card: SIGNS[card.suit] + card.rank.letter).replace("♥T", "♥10"),
    "sign first and apart": spelled(lambda card: f"{SIGNS[card.suit]} {card.rank.letter}"),
    "hyphens": spelled(lambda card: f"{card.rank.letter}-{card.suit}"),
    "names": spelled(lambda card: card.name + ","),
    "names with no commas": spelled(lambda card: card.name.lower()),
    "digits and suit names": spelled(lambda card: f"{card.rank.value} of {card.suit.name}"),
    "suit names first": spelled(lambda card: f"{card.suit.name[:-1]} {card.rank.word}"),
    "card pictures": spelled(picture),
    "no spaces": BOARD.replace(" ", ""),
    "full width": numbered("Col {}: {}", order=MIXED_UP).translate(FULL_WIDTH),
    "arabic digits": numbered("{}: {}", order=MIXED_UP).translate(in_digits("\u0660")),
    "devanagari digits": TENS.translate(in_digits("\u0966")),
    "direction marks": BOARD.replace(" ", "\u2067 \u2069"),
    "labels out of order": numbered("{}: {}", order=MIXED_UP),
    "labels backwards": numbered("Column {}) {}", order=range(6, -1, -1)),
    "short labels": numbered("Col {}: {}", order=MIXED_UP),
    "shortest labels": numbered("C{}: {}", order=MIXED_UP),
    "labels with a number sign": numbered("Pile #{} - {}", order=MIXED_UP),
    "labels in brackets": numbered("({}) {}", order=MIXED_UP),
    "labels from nought": numbered("{}: {}", order=MIXED_UP, first=0),
    "labels above": numbered("Column {}\n{}", order=MIXED_UP),
    "numbers above": numbered("{}.\n{}", order=MIXED_UP),
    "labels on one line": numbered("Col {}: {}", order=MIXED_UP).replace("\n", " "),
    "one label": BOARD.replace("9H", "3: 9H"),
    "bare numbers": numbered("{} {}", order=MIXED_UP).replace(" ", "\t"),
    "bare numbers from nought": numbered("{} {}", first=0).replace(" ", ","),
    "every line numbered": lines(*(f"{n}. {s}" for n, s in enumerate(BOARD.splitlines(), 1))),
    "every item 1": numbered("1. {1}"),
    "a card a line": numbered("Col {}: {}").replace(": ", ":\n").replace("H ", "H\n"),
    "rows": under(ROWS),
    "rows first": lines(*ROWS, FOUNDATIONS, TALON),
    "labelled rows": numbered("Row {}: {}", ROWS),
    "rows with bare numbers": numbered("{} {}", ROWS),
    "rows under numbers": under(["1 2 3 4 5 6 7", *ROWS]),
    "rows under mixed numbers": lines("1 2 4 5 6 7 3", *MIXED_UP_ROWS, TALON, FOUNDATIONS),
    "rows above mixed numbers": under([*MIXED_UP_ROWS, "1 2 4 5 6 7 3"]),
    "rows under one label": lines("Col 1 2 4 5 6 7 3", *MIXED_UP_ROWS, TALON, FOUNDATIONS),
    "a Markdown table": under(
        [" | ".join(f"Col {n + 1}" for n in MIXED_UP), "|---" * 7]
        + [f"| {row.replace(' ', ' | ')} |" for row in MIXED_UP_ROWS]
    ),
    "columns under a spreadsheet's numbers": under(["0,1,2,3,4", *COLUMNS]),
    "a stock on two lines": BOARD.replace(" 6C", "\n6C"),
    "a stock in fives": lines(FOUNDATIONS, re.sub(" (8S|8C|6H)", r"\n\1", TALON), *COLUMNS),
    "a stock in sevens above rows": lines(FOUNDATIONS, re.sub(" (QS|2H)", r"\n\1", TALON), *ROWS),
    "a stock downwards": lines(TALON.replace(" ", "\n"), FOUNDATIONS, *COLUMNS),
    "both headers on a line": BOARD.replace("\nFoundations", " Foundations"),
    "headers with counts": BOARD.replace("Talon", "Draw pile (16 cards)").replace("ons", "on (1)"),
    "bullets": lines(*(f"{'-*•'[n % 3]} {line}" for n, line in enumerate(BOARD.splitlines()))),
    "a heading above the columns": under(["", "Tableau:", "-------", *COLUMNS]),
    "Markdown headings": "# Golf\n"
    + numbered("### Column {}\n{}", order=MIXED_UP)
    .replace("Talon: ", "## Stock\n")
    .replace("Foundations: ", "## Waste\n"),
    "bold and fenced": "```\n" + re.sub(r"(\w+:)", r"**\1**", BOARD) + "```",
    "comments like headings": "# stock\n" + numbered("# column {0}\n{0}: {1}") + "\n# waste",
    "a comment that names a row": BOARD.replace("9H", "# row 3\n9H"),
    "a board in a comment": lines("# Talon: 2C 3C", "# 1: JD 5H KH AS 4H", BOARD),
    **{
        f"between two lines of {remark}": lines(remark, BOARD, remark)
        for remark in (
            "7",
            "23456",
            "Deck 2",
            "Table 7H",
            "Queen of Hearts",
            "A K Q J 10",
            "2026-12-25",
            "Row 3",
        )
    },
}
SUITLESS = {
    **{
        name: without_suits(WRITINGS[name])
        for name in (
            *("headers last", "header on its own line", "commas", "a title", "a closing remark"),
            *("labels out of order", "short labels", "bare numbers", "a stock in fives", "bullets"),
            *("rows", "rows with bare numbers", "rows under mixed numbers", "Markdown headings"),
        )
    },
    "letters": RANKS,
    "numbers": spelled(lambda card: str(card.rank.value)),
    "numbers with a point": spelled(lambda card: f"{card.rank.value}.0"),
    "words": spelled(lambda card: card.rank.word),
    "no spaces": RANKS.replace(" ", ""),
    "a title with a number": "Deal 7\n" + RANKS,
}


@pytest.mark.parametrize("writing", WRITINGS)
def test_a_board_reads_the_same_however_it_is_written(writing):
    assert parse_board(WRITINGS[writing]) == DEAL


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_files_read_with_or_without_a_mark(encoding, mark):
    data = (mark + WRITINGS["suit signs"]).encode(encoding)
    assert parse_board(decode_text(data)) == DEAL


@pytest.mark.parametrize("gap", ["\xa0", " – ", "” “"])
@pytest.mark.parametrize(("title", "encoding"), [("Café", "cp1252"), ("Моя игра 5", "cp1251")])
def test_a_windows_code_page_reads_with_or_without_suits(title, encoding, gap):
    for board in (BOARD, re.sub(r"(?<=\w)[CDHS]\b", "", BOARD)):
        data = f"{title}\n{board.replace(' ', gap)}".encode(encoding)
        assert parse_board(decode_text(data)) == parse_board(board)


@pytest.mark.parametrize("writing", SUITLESS)
def test_ranks_alone_get_the_same_suits_however_they_are_written(writing):
    deal = parse_board(SUITLESS[writing])
    assert [card.rank for card in deal.cards] == [card.rank for card in DEAL.cards]
    for rank in Rank:
        assert "".join(card.suit for card in deal.cards if card.rank is rank) == "CDHS"


def test_a_rank_alone_gets_a_suit_that_is_not_named():
    assert parse_board(BOARD.replace("8H", "8").replace("KD", "king").replace("4S", "4")) == DEAL


def test_a_row_that_looks_like_the_columns_numbers_is_still_a_row():
    ranks = [str(number) for number in range(1, 14)] * 4
    rows = (" ".join(ranks[start : start + 7]) for start in range(0, 35, 7))
    deal = parse_board(lines(*rows, f"Waste: {ranks[35]}", f"Stock: {' '.join(ranks[36:])}"))
    assert [str(card.rank.value) for card in deal.cards] == ranks


def test_first_cards_that_look_like_labels_are_still_cards():
    ranks = [str(number) for number in range(1, 14)] * 4
    columns = (" ".join(ranks[start:35:7]) for start in range(7))
    deal = parse_board(lines(*columns, f"Waste: {ranks[35]}", f"Stock: {' '.join(ranks[36:])}"))
    assert [str(card.rank.value) for card in deal.cards] == ranks


PLAYED = "The board looks half played: enter it as it was before the first move,"
PLAYED += " or leave out the stock to get a hint."
FAULTS = [
    ("", "There are no cards in this text"),
    (BOARD + " " * 65536, "A board may take up to 64 KB"),
    (BOARD.replace("KH", "KX"), 'Line 3: "KX" is not a card (missing: KH)'),
    (BOARD.replace("2C", "2X"), 'Line 1: "2X" is not a card (missing: 2C)'),
    (BOARD.replace("TH", "10x"), 'Line 2: "10x" is not a card (missing: 10H)'),
    (BOARD.replace(" 6H", " # 6H"), "Line 1: The stock needs 16 cards, not 15 (missing: 6H)"),
    (BOARD.replace(" 2C", ",#REF!"), 'Line 1: "#REF!" is not a card (missing: 2C)'),
    (
        BOARD.replace("Talon: ", "").replace(" 4S", ""),
        'The board has no line that begins "Stock:"',
    ),
    (lines(BOARD, COLUMNS[2]), "Line 11: 9H is repeated from line 5"),
    (lines(RANKS, "9 K 2 4 3"), "Line 11: A board has 7 columns, one a line, not 8"),
    (BOARD.replace("4S", "??"), 'Line 9: "??" is not a card (missing: 4S)'),
    (BOARD.replace("4S", "8H"), "Line 9: 8H is repeated from line 1 (missing: 4S)"),
    (BOARD.replace("4S", "10 ♥"), "Line 9: 10 ♥ is repeated from line 2 (missing: 4S)"),
    (RANKS.replace("Q 4", "Q k"), 'Line 9: "k" is the fifth card of its rank (missing: 4)'),
    (BOARD.replace(" 4D", ""), "Line 5: Column 3 needs 5 cards, not 4 (missing: 4D)"),
    (BOARD.replace(" 6H", ""), "Line 1: The stock needs 16 cards, not 15 (missing: 6H)"),
    (BOARD.replace(" TH", ""), "Line 2: The waste needs 1 card, not 0 (missing: 10H)"),
    (
        lines(FOUNDATIONS, "Talon:", *COLUMNS),
        f"Line 2: {PLAYED} The stock needs 16 cards, not 0"
        " (missing: 2C 2H 3D 6C 6D 6H 6S 7D 8C 8D 8H 8S 9C 10C JH QS)",
    ),
    (
        BOARD.replace(" TH", " -").replace("8H", "TH 8H"),
        "Line 2: The waste is empty and the stock has 17 cards: move its first card here",
    ),
    (
        BOARD.replace("4H\n", "4H "),
        "Line 3: These 10 cards are more than one column: give each column its own line",
    ),
    (under(COLUMNS[:6]), "A board has 7 columns, one a line, not 6 (missing: 4S 7C JS QC QH)"),
    (BOARD.replace("AS 4H", "\nAS 4H"), "Line 3: A board has 7 columns, one a line, not 8"),
    (
        under(ROWS[:4]),
        "A board in rows of 7 cards has 5 rows, not 4 (missing: AC 3S 4D 4H 4S 7S 10D)",
    ),
    (under(ROWS).replace(" KC", ""), "Line 4: Row 2 needs 7 cards, not 6 (missing: KC)"),
    (
        lines(TALON, *COLUMNS),
        'The board has no line that begins "Waste:" (missing: 10H)',
    ),
    (BOARD.replace("Talon: ", ""), 'The board has no line that begins "Stock:"'),
    (BOARD.replace(" 6C", "\nTalon: 6C"), 'Line 2: "Stock:" is repeated from line 1'),
    (
        BOARD.replace("Talon:", "Talon (next card last):"),
        'Line 1: "next" is not a card',
    ),
    (
        BOARD.replace(" 8H", "").replace("TH", "TH 8H"),
        f"Line 2: {PLAYED} The waste needs 1 card, not 2",
    ),
    (
        lines("Foundations: 2C", TALON.replace("8H 2C JH ", ""), *COLUMNS),
        f"Line 2: {PLAYED} The stock needs 16 cards, not 13 (missing: 8H 10H JH)",
    ),
    (
        BOARD.replace(" 4H", "").replace(" 3S", ""),
        f"Line 3: {PLAYED} Column 1 needs 5 cards, not 4 (missing: 3S 4H)",
    ),
    (numbered("{}: {}").replace("4:", "3:"), "Line 6: Column 3 is repeated from line 5"),
    (numbered("{}: {}").replace("4:", "9:"), "Line 6: Columns run from 1 to 7, not 9"),
    (
        BOARD.replace("JD", "3: JD"),
        "Line 3: This could be column 3 by its label or column 1 by its place:"
        " number every column, or none",
    ),
    (
        under(f"{5 - place}: {row}" for place, row in enumerate(ROWS)),
        "Line 3: This could be row 5 by its label or row 1 by its place:"
        " give the rows in order, the exposed one last",
    ),
    *(
        (
            under([gap.join(" ".join(ROWS).split())]),
            "Line 3: These 35 cards could run along the rows or down the columns:"
            " give each its own line",
        )
        for gap in " \n"
    ),
    (
        numbered("Row {}: {}"),
        "Line 3: These lines are called rows, but 7 lines of 5 cards are columns:"
        " change the labels or the lines",
    ),
    (
        numbered("Col {}: {}", ROWS),
        "Line 3: These lines are called columns, but 5 lines of 7 cards are rows:"
        " change the labels or the lines",
    ),
    (
        numbered("Col {}: {}").replace("Col 2", "Row 2"),
        "Line 4: A board is in rows or in columns, not both",
    ),
    ("\r" * 9 + "\n\r\r" + BOARD.replace("2C", "2X"), 'Line 4: "2X" is not a card (missing: 2C)'),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message[:40] for _, message in FAULTS])
def test_a_bad_board_gets_one_line_with_the_place_and_the_cause(text, message):
    with pytest.raises(ParseError) as refusal:
        parse_board(text)
    assert str(refusal.value) == message


def test_the_line_of_a_fault_is_a_value():
    with pytest.raises(ParseError) as refusal:
        parse_board(BOARD.replace("KH", "KX"))
    assert (refusal.value.code, refusal.value.values["line"]) == ("in-line", 3)


TABLE = (DATA / "tables/2.txt").read_text()
WASTE, *IN_PLAY = TABLE.splitlines()
TABLE_ROWS = [" ".join(row) for row in zip_longest(*map(str.split, IN_PLAY), fillvalue="-")]


@pytest.mark.parametrize("read", [parse_board, parse_table])
@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (lines("Waste: 7", *without_suits(TABLE).splitlines()[1:]), "waste-not-whole", "17 cards"),
        (lines(WASTE, *IN_PLAY[:6], "KX"), "in-line", 'Line 8: "KX" is not a card'),
        (lines("KX", *IN_PLAY[1:], WASTE), "in-line", 'Line 1: "KX" is not a card'),
        (lines(WASTE, "QD 5C 2D 4S 6S 7H 9H", *"KQJT98"), "in-line", "Column 1 can have 5 cards"),
        (lines(WASTE, *TABLE_ROWS), "table-in-rows", "Rows are only for a whole board"),
        (lines("Waste: 3S", *TABLE_ROWS), "table-in-rows", "give each column its own line"),
        (lines(WASTE, "QD QC KC 3C 4C 2C", "5C 4D JD"), "table-in-rows", "Rows"),
        (lines(WASTE, "1 2 3 4 5 6 7", "QD QC - - 4C", "5C"), "table-in-rows", "Rows"),
    ],
    ids=range(8),
)
def test_a_wrong_table_in_play_gets_the_same_cause_from_both_readers(read, text, code, words):
    with pytest.raises(ParseError, match=words) as refusal:
        read(text)
    assert refusal.value.code == code


def test_a_table_in_play_is_no_deal():
    with pytest.raises(ParseError, match="order of the stock is not known"):
        parse_board(TABLE)


@pytest.mark.parametrize("remark", ["Hi Jo", "ok", "2026-12-25", "Can I win?", "Deal 7"])
def test_a_table_in_play_may_have_a_title_and_a_remark(remark):
    assert parse_table(lines(remark, TABLE, remark)) == parse_table(TABLE)


def test_a_column_in_play_that_looks_like_a_heading_is_still_a_column():
    columns = ["Col 1: 2 3 4 5", "1 2 3 4 5", "-", "-", "-", "-", "K"]
    table = parse_table(lines(*columns, "Waste: " + "6 7 8 9 10 J Q " * 4))
    assert [len(column) for column in table.columns] == [4, 5, 0, 0, 0, 0, 1]


def test_a_number_below_a_table_in_play_is_not_added_to_its_last_column():
    waste, *columns = TABLE.strip().splitlines()
    lines = [f"Column {number}: {cards}" for number, cards in enumerate(columns, 1)]
    lines.append(lines.pop(2))  # It has room for one more card.
    assert parse_table("\n".join([waste, *lines])) == parse_table(TABLE)
    with pytest.raises(ParseError):
        parse_table("\n".join([waste, *lines, "3"]))
