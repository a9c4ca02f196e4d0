from hypothesis import given

from twentyone_qt.storage.match_file import decode, encode

from helpers import any_rules, any_seats, any_seed, match_with, random_play


@given(any_seats, any_rules, any_seed)
def test_saving_and_loading_gives_the_same_match(seats, rules, seed):
    for match, _ in random_play(seats, rules, seed):
        assert decode(encode(match)) == match


def test_names_currency_and_stand_ins_are_kept():
    names = ('{"boneyard":', "<b>安娜 & Jo</b>")
    match = match_with("0-1 0-2", names=names, currency="€").hand_over(1, "beginner")
    assert decode(encode(match)) == match
