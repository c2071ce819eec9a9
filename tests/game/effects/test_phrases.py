import re
from pathlib import Path

import pytest

from game.effects import vocabulary
from game.engine.setup import Refused
from tests.tiny.skirmish.rules import Toy


def toy(effect, kind="toy"):
    return Toy("Yo-yo", effect=effect, kind=kind)


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ("", ""),
        (" Flying ,GUARD; ", "Flying, Guard."),
        (
            "played: cure an ally, stun it 1",
            "When played, rid an ally of stuns and jinxes and stun it for 1 turn.",
        ),
        ("use 2: draw 1, gain 3", "Use for 2 mana: draw 1 card and gain 3 mana."),
        ("attacked: weaken it 2", "When this is attacked, put 2 jinxes on the attacker."),
        ("dies: heal an other ally 3", "When this dies, heal another ally by 3."),
        ("always: arm each other tin ally -1", "Each other Tin ally deals −1 damage."),
        ("always: grant each small toy guard", "Each small toy is a Guard."),
        ("always: empower self 1 per damaged enemy", "This has +1 power for each damaged enemy."),
        ("each turn: drain each rival 1", "Each turn, make each rival lose 1 mana."),
    ],
)
def test_a_cards_text_is_printed_from_its_effect(effect, text):
    assert toy(effect).text == text


def test_an_item_speaks_of_its_bearer_and_keywords_are_explained():
    boots = toy("quick; always: toughen self 4", "item")
    assert boots.text == "Its bearer is Quick and it has +4 DEF."
    assert boots.reminders == ["Quick: It strikes first, and is not hit back if that kills."]


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        ("flyng", "did you mean “flying”?"),
        ("plaid: draw 1", "did you mean “played”?"),
        ("played: __import__('os')", "is not a verb"),
        ("played:", "is not a verb"),
        ("played: draw", "needs an amount"),
        ("played: draw 0", "1 or more"),
        ("played: destroy an enemy 2", "takes no amount"),
        ("played: stun 1", "needs a target"),
        ("played: stun a rival 1", "cannot be done to “a rival”"),
        ("played: stun it 1", "nothing has been chosen"),
        ("played: stun a wooden enemy 1", "“wooden” is not a way to narrow"),
        ("played: arm self 1", "needs “always”"),
        ("always: arm an ally 1", "cannot choose a target"),
        ("use: draw 1", "as in “use 2”"),
    ],
)
def test_a_bad_phrase_is_refused_with_the_card_and_the_cause(effect, reason):
    with pytest.raises(Refused, match=f"^Yo-yo: .*{re.escape(reason)}"):
        toy(effect)


def test_every_word_is_documented():
    page = (Path(__file__).parents[3] / "docs" / "effects.md").read_text("utf-8")
    words = *vocabulary.TRIGGERS, *vocabulary.VERBS, *vocabulary.KEYWORDS, *vocabulary.FILTERS
    assert [word for word in words if f"`{word}" not in page] == []
