import pytest

from howcome import Assistant
from howcome.core.question_schema import BadQuestion
from tests.bot.questions import q
from tests.claims import claim, claims

STEW = "The stew was lovely and the view was grand, though the chairs were hard."


def mood(texts):
    return [[0.0, 3.0 * ("lovely" in text) + 2 * ("grand" in text) - ("hard" in text) - 0.5] for text in texts]


@pytest.fixture
def assistant():
    assistant = Assistant()
    assistant.add("mood", mood, [STEW, "The bread was hard."])
    yield assistant
    assistant.close()


def test_one_word_can_be_asked_about(talk):
    assert talk("Why?", 'Was it because of "lovely"?', model="mood", case=0).text.startswith(
        "Yes, “lovely” counted most"
    )
    assert talk("Did the word hard matter?").text.startswith("No, “hard” counted against")
    assert talk("Was it the stew?").text.startswith("“stew” counted for little")
    assert "doesn't say “soup”" in talk("Was it the soup?").text


def test_deletions_pile_up_and_why_is_about_what_is_left(talk):
    assert claim(talk("Why?", "What if we take out lovely?", model="mood", case=0), "removal")["label"] == "1"
    assert claim(talk("Why?"), "phrase")["text"] == "grand"
    both = claim(talk("And grand too"), "removal")
    assert (both["words"], both["label"]) == (["lovely", "grand"], "0")


def test_a_text_can_be_shown(talk):
    assert STEW in talk("Show me case 0", model="mood", case=0).text


def test_asking_again_in_other_words_runs_the_model_no_more(talk, assistant, monkeypatch):
    first = talk("Why?", model="mood", case=0, level=4)
    model = assistant.catalogue.get("mood")
    monkeypatch.setattr(model.network, "outputs", None)
    monkeypatch.setattr(model, "check_unchanged", lambda: None)  # A function is tried on a few texts every turn.
    again = talk("Why?", level=16, user="kim", model="mood", case=0)
    assert [one["effect"] for one in claims(again, "phrase")] == [one["effect"] for one in claims(first, "phrase")]
    assert claim(again, "phrase")["probability_without"] == pytest.approx(0.622, abs=1e-3)


def test_a_new_text_is_answered_for_itself_and_stays_in_view(talk):
    def text(words, kind):
        return {"asks": [{"kind": kind}], "described": [["text", "set", words]]}

    answer = talk(text("A lovely little place", "prediction"), model="mood", case=1)
    assert (claim(answer, "prediction")["label"], answer.case) == ("1", None)
    assert "this text" in answer.text
    assert claim(talk({"asks": [{"kind": "why"}]}), "phrase")["text"] == "lovely"
    assert claim(talk(text("The bed was hard", "again")), "prediction")["label"] == "0"


@pytest.mark.parametrize(
    ("fields", "fault"),
    [({"outcome": "sad"}, "outcome"), ({"changes": [("@place", "set", "top")]}, r"changes\[0\]")],
)
def test_a_question_that_does_not_fit_the_card_gets_its_field(assistant, fields, fault):
    with pytest.raises(BadQuestion, match=fault):
        assistant.query(q("why", case="0", **fields), model="mood")
