import pytest

from game.engine.words import line


@pytest.mark.parametrize(
    ("said", "text"),
    [
        (line("{seat:who} won.", seat=1), "{0} won."),
        (line("{seats:who} won.", seats=(0, 2)), "Mia and Ада won."),
        (line("Took {cards:list}.", cards=("a", "b", "c")), "Took a, b and c."),
        (line("{n:card/cards}", n=1), "1 card"),
        (line("{n:card/cards}", n=0), "0 cards"),
    ],
)
def test_blanks_are_filled_and_names_stay_text(said, text):
    assert said.text(["Mia", "{0}", "Ада"]) == text
