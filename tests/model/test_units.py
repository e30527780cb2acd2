import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.units import LengthFault, parse_length, parse_pair, parse_table_size

FRAGMENTS = [*"0169 ./,-x½⁄²\"'″٣\xa0", "000", "cm", "mm", "ft", "in", "м", "nan", "e9"]


def cause_of(parse, *arguments):
    with pytest.raises(Refusal) as refused:
        parse(*arguments)
    return refused.value.faults[0].cause


@pytest.mark.parametrize(
    ("inches", "spellings"),
    [
        (6, ["6", '6"', "6″", "6''", "6”", " 6. ", "6 IN", "6 in.", "6 дюймов", "15.24cm"]),
        (
            6.5,
            [
                "6 1/2",
                "6,5",
                "6.5",
                "6½",
                '6 ½"',
                "6-1/2",
                "6\xa01⁄2",
                "13/2",
                "6.50E+00",
                "16,51 см",
            ],
        ),
        (0.5, ["1/2", "½", ".5", ",5", "12.7 mm"]),
        (36, ["3ft", "3'", "3 feet", "3 фута", "0.9144 m"]),
        (42, ["3'6\"", "3 FT 6 in", "3′ 6″", "3'-6\"", "3ft 6", "3½ ft"]),
        (50, ["1270mm", "1 270 мм"]),
    ],
)
def test_spellings_of_one_length_agree_exactly(inches, spellings):
    assert {text: parse_length(text) for text in spellings} == dict.fromkeys(spellings, inches)


def test_only_a_bare_number_takes_the_default_unit():
    assert parse_length("15", "cm") == parse_length("150 mm") == pytest.approx(5.905512)
    assert parse_length('15"', "cm") == 15


@pytest.mark.parametrize(
    "text",
    ["", "six", "-6", "1/0", "6 5", "6,5,4", "6²", "6 дм", "nan", "1e3", "1'2'3'", "3ft 5cm"],
)
def test_what_is_not_a_length_is_refused(text):
    assert cause_of(parse_length, text) is LengthFault.NOT_A_LENGTH


def test_endless_digits_are_refused():
    assert cause_of(parse_length, "9" * 10_000) is LengthFault.NOT_A_LENGTH


def test_a_separator_that_could_mark_thousands_is_refused_in_millimetres():
    assert cause_of(parse_length, "1,200 mm") is LengthFault.AMBIGUOUS_NUMBER
    assert cause_of(parse_length, "1.200", "mm") is LengthFault.AMBIGUOUS_NUMBER
    assert parse_length("1,125") == 1.125


@pytest.mark.parametrize(
    "text", ["36x48", "3x4ft", "3 ft × 48 in", "91.44 Х 121.92 см", "3' by 4", "3 на 4 фута"]
)
def test_a_unit_on_one_side_of_a_pair_serves_both(text):
    assert parse_table_size(text) == (36, 48)


def test_table_sizes_have_two_sides_within_the_limits():
    assert parse_table_size("45.72x609.6cm") == (18, 240)
    for text in ("17.9x36", "36x241"):
        assert cause_of(parse_table_size, text) is LengthFault.TABLE_SIDE
    for text in ("36", "36x", "36x36x36"):
        assert cause_of(parse_table_size, text) is LengthFault.NOT_A_TABLE_SIZE


@given(st.text() | st.lists(st.sampled_from(FRAGMENTS), max_size=8).map("".join))
def test_any_text_gives_a_real_length_or_a_refusal(text):
    for parse in (lambda: [parse_length(text)], lambda: parse_pair(text, "mm")):
        try:
            lengths = parse()
        except Refusal:
            continue
        assert all(0 <= length < math.inf for length in lengths)
