import pytest

from howcome import Assistant, HowcomeError
from howcome.store.answers import Answers
from tests.claims import claim, claims


def test_a_new_reader_gets_an_answer_at_once_and_is_asked_whether_it_helped(talk):
    answer = talk("Why?", model="loan")
    assert (answer.style, answer.level, answer.asks_feedback) == ("plain", 8, True)
    assert not talk("What can I do?").asks_feedback


def test_every_answer_is_stored_with_its_claims_and_the_models_version(assistant, talk):
    answer = talk("Why?", model="loan", level=12, style="concept")
    stored = Answers(assistant.database).get(answer.id)
    assert (stored.text, stored.level, stored.style) == (answer.text, 12, "concept")
    assert stored.version == assistant.catalogue.get("loan").version
    assert [found for found in stored.claims if found["kind"] == "reason"] == claims(answer, "reason")


@pytest.mark.parametrize("start", [18, 15, 12, 9, 8, 5])
def test_simpler_retells_at_a_lower_level_that_lasts_past_a_restart(assistant, talk, start):
    assistant.set_profile("sam", level=start)
    first = talk("Why?", model="loan")
    simpler = talk("simpler")
    assert simpler.level < start
    assert simpler.text != first.text
    assert claim(simpler, "reason")["effect"] == claim(first, "reason")["effect"]
    assert Assistant().ask("Why was I turned down?", user="sam").level == simpler.level


@pytest.mark.parametrize("message", ["That didn't help", "no"])
def test_an_answer_that_did_not_help_is_put_another_way(assistant, talk, message):
    first = talk("Why?", model="loan")
    second = talk(message)
    assert (second.style, second.level) != (first.style, first.level)
    assert claims(second, "reason")
    assert [rating["helpful"] for rating in assistant.profiles.export("sam")["ratings"]] == [False]
    later = Assistant().ask("Why was I turned down?", user="sam")
    assert (later.style, later.level) == (second.style, second.level)


@pytest.mark.parametrize("message", ["That helped", "yes", "Yes, that helped"])
def test_a_manner_that_helped_is_kept(assistant, talk, message):
    talk("Why?", "Give me an analogy", message, model="loan")
    assert Assistant().ask("Why was I turned down?", user="sam").style == "analogy"


def test_dislike_of_the_outcome_is_not_a_bad_rating(assistant, talk):
    first = talk("Why?", model="loan")
    talk("I hate this result")
    assert [rating["reason"] for rating in assistant.profiles.export("sam")["ratings"]] == ["dislike_outcome"]
    later = talk("Why was I turned down?")
    assert (later.style, later.level) == (first.style, first.level)


def test_after_a_no_the_reader_can_say_what_was_wrong(assistant, talk):
    assistant.set_profile("sam", style="plain")
    retold = talk("Why?", "no", model="loan")
    shorter = talk(next(button.payload for button in retold.buttons if "long" in button.title))
    assert len(shorter.text) < len(retold.text)
    assert assistant.profiles.summary("sam")["length"] == "short"


def test_more_detail_gives_more_reasons(talk):
    said = [sum(r["said"] for r in claims(talk(text, model="loan"), "reason")) for text in ("Why?", "Tell me more")]
    assert said[1] > said[0]


def test_what_cannot_be_put_another_way_is_not_repeated(talk):
    assert "no other way" in talk("How many applications are there?", "Tell me more", model="loan").text


def test_what_a_reader_says_of_themselves_is_used_and_can_be_asked_about(talk):
    assert talk("Why?", "I'm eight years old", model="loan").level == 3
    assert "told me" in talk("Why did you explain it that way?").text
    assert claim(talk("I like football", "Give me an analogy"), "analogy")["domain"] == "sports"


def test_another_analogy_is_a_new_one_and_a_domain_can_be_named(talk):
    first = claim(talk("Why?", "Give me an analogy", model="loan"), "analogy")
    assert claim(talk("Another one"), "analogy")["id"] != first["id"]
    assert claim(talk("Explain it in football terms"), "analogy")["domain"] == "sports"


def test_forgetting_is_confirmed_first_and_leaves_nothing(assistant, talk):
    def held():
        return sum(len(rows) for rows in assistant.profiles.export("sam").values() if isinstance(rows, list))

    talk("Why?", "That helped", "Forget me", "No", model="loan")
    assert held()
    talk("Forget me", "How sure is it?", "Yes")
    assert held()
    talk("Forget me", "Yes")
    assert not held()


def test_a_rating_from_python_must_be_of_ones_own_answer(assistant, talk):
    answer = talk("Why?", model="loan")
    with pytest.raises(HowcomeError, match="no answer with that id"):
        assistant.rate(answer.id, helpful=True, user="someone else")
    assistant.rate(answer.id, helpful=False, reason="too_hard")
    assert talk("Why was I turned down?").level < answer.level


def test_choose_serves_any_assistants_candidates(assistant):
    easy, hard = "Its white fur hides it in the snow.", "Diminished melanocyte activity dilutes its pheomelanin."
    assistant.set_profile("child", level=3)
    assistant.set_profile("scholar", level=18, knows=["biology"])
    assert [assistant.choose([hard, easy], user=user) for user in ("child", "scholar")] == [easy, hard]
