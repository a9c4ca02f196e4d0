"""Each name belongs to its own thing."""

from twentyone_qt.engine import Rules
from twentyone_qt.engine.setup import name_fault
from twentyone_qt.wording import terms
from twentyone_qt.wording.speech import spoken


def test_each_house_rule_sets_what_its_sentence_says():
    meanings = {
        "one tile’s price": Rules(payout="price"),
        "half its pips": Rules(half_doubles=True),
        "turned up at once": Rules(show_busts=True),
        "blanks count only 0": Rules(printed_special=True),
    }
    for words, rules in meanings.items():
        assert terms.rules_with(one for one in terms.HOUSE_RULES if words in one.sentence) == rules


def test_each_bad_name_has_its_own_complaint():
    complaints = {" ": "Type a name", "x" * 25: "24", "a\nb": "printable", "ana": "Somebody else"}
    for name, words in complaints.items():
        assert words in terms.name_complaint(name_fault(name, ["Ana"]))


def test_small_change_is_named():
    assert [terms.currency_names()[sign] for sign in (None, "¢", "p", "£")] == [
        *("Chips", "Cents", "Pence", "£")
    ]


def test_every_half_of_a_tile_is_spoken_and_a_date_is_left_alone():
    text = "0-1, 2-3, 4-5 and 5-6 on 2026-1-2"
    assert spoken(text) == "blank one, two three, four five and five six on 2026-1-2"
