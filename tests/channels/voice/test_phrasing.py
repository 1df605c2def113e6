import pytest

from howcome.channels.voice.phrasing import EDGE, Phrasing, Trigrams

FARM = {"field": "one", "harvested": "verdict", "rain": "column", "soil depth": "column", "clay": "value"}


@pytest.mark.parametrize(
    ("question", "mishearing"),
    [
        ("What is the average rain?", "What is the average reign?"),
        ("What if the soil depth was 30?", "What if the soil debt was 30?"),
        ("Explain field 12.", "It's plain field 12."),
        ("Why wasn't it harvested?", "Why was and it harvested?"),
        ("Book a table for dinner.", "Book a table for thinner."),
    ],
)
def test_a_question_is_less_odd_than_its_mishearing(question, mishearing):
    assert Phrasing(FARM).oddness(question) < Phrasing(FARM).oddness(mishearing)


def test_no_number_is_preferred_to_another_and_no_column():
    texts = ("What if the rain was 15?", "what if the rain was fifty", "What if the soil depth was 1,500.5?")
    assert len(set(map(Phrasing(FARM).oddness, texts))) == 1


@pytest.mark.parametrize("context", [(EDGE, EDGE), ("{a}", "{b}"), ("{c}", "{a}"), ("never", "seen")])
def test_the_probabilities_of_what_comes_next_add_up(context, monkeypatch):
    monkeypatch.setattr("howcome.channels.voice.phrasing.english", lambda: {"{a}": 0.25, "other": 0.75})
    trigrams = Trigrams([["{a}", "{b}", "{c}"], ["{a}", "{b}"], ["{b}", "{a}", "{b}", "{c}"]])
    total = sum(trigrams.probability(context, term) for term in ("{a}", "{b}", "{c}", EDGE, "other"))
    assert total == pytest.approx(1, abs=1e-5)
