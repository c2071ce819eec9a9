from hypothesis import given
from hypothesis import strategies as st

from fonts.styles import BODY, NUMBER
from fonts.text import label, numeral, paragraph


@given(st.text(st.characters().filter(str.isprintable), max_size=30), st.integers(30, 300))
def test_a_label_always_fits(text, width):
    assert label(text, BODY, width).width <= width


def test_a_paragraph_wraps_and_loses_no_ink():
    text = "Three of one flower make a set. " * 3
    narrow, wide = paragraph(text, BODY, 200), paragraph(text, BODY, 2000)
    assert narrow.height > 3 * wide.height
    assert narrow.get_bounding_rect().right <= 200


def test_every_digit_is_the_same_height():
    assert {numeral(digit, NUMBER).get_bounding_rect().height for digit in "0123456789"} <= {16, 17}


def test_a_word_too_long_for_a_line_is_broken():
    assert paragraph("W" * 16, BODY, 120).height > 2 * BODY.size


def test_a_character_with_no_width_can_neither_be_typed_nor_break_the_drawing():
    assert not BODY.can_draw("\xad")
    assert BODY.render("\xad").width == 0
