"""The lines of the history."""

from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.history.records import entries, summary_for
from twentyone_qt.storage import registry

from helpers import named
from records import finished_match, read_matches

ANA, BO, CY = named("Ana", "Bo", "Cy")


def test_the_newest_comes_first_but_an_evening_stays_together_and_a_bad_file_leads(open_data):
    data = open_data()
    for number, evening in enumerate("abab"):
        data.open_match.add(finished_match(ANA.seat, BO.seat, id=str(number), evening=evening))
    (data.history.folder / "bad.t21").write_text("{")
    bad, *lines = entries(read_matches(data))
    assert (bad.file, summary_for(data, bad)) == ("bad.t21", None)
    assert "truncated" in str(bad.problem)
    assert [(summary_for(data, one).id, one.place, one.out_of) for one in lines] == [
        ("3", 2, 2),
        ("1", 1, 2),
        ("2", 2, 2),
        ("0", 1, 2),
    ]


def test_people_have_the_names_that_they_have_now(open_data):
    data = open_data()
    data.open_match.add(finished_match(ANA.seat, BO.seat))
    data.write(registry.save, [ANA.changed("Anna", "teal", "sun"), CY])
    data.write(registry.merge, BO.id, CY.id)
    [line] = entries(data)
    assert [seat.name for seat in summary_for(data, line).seats] == ["Anna", "Cy"]


def test_a_computer_keeps_its_name_even_if_a_person_now_has_it(open_data):
    data = open_data()
    data.open_match.add(finished_match(ANA.seat, Seat("Bo", "regular")))
    data.write(registry.save, [BO])
    data.write(registry.save, [BO.changed("Bob", "teal", "sun")])
    [line] = entries(data)
    assert [seat.name for seat in summary_for(data, line).seats] == ["Ana", "Bo"]
