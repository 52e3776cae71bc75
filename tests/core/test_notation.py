"""Numbers as people type them."""

import pytest

from golf_core import ParseError
from golf_core.text.notation import parse_deal_number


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
