import re
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from howcome.analogies.fact import Fact, shipped_facts
from howcome.analogies.facts import FactLibrary
from howcome.analogies.words import word_list
from howcome.core.audience import Audience
from howcome.core.relation import Relation
from howcome.language.embeddings import OnnxEncoder
from howcome.narration.analogy import choose_fact, word_analogy, word_limit

LIBRARY = FactLibrary()
LOAN = {"task_field": "finance", "task_words": "loan, late payments, debt, years in job", "serious": False}
CLINIC = {"task_field": "medicine", "task_words": "glucose, blood pressure, age, diabetes", "serious": True}
USUAL = Relation.TYPICALLY_ASSOCIATED


def in_a_row(count, audience, relation=USUAL, task=LOAN, asked=None):
    facts = []
    for turn in range(count):
        recent = tuple(fact.id for fact in reversed(facts) if fact)[:20]
        reader = replace(audience, recent_analogies=recent)
        facts.append(choose_fact(LIBRARY, relation, reader, **task, asked=asked, seed=str(turn)))
    return facts


@pytest.mark.parametrize(("relation", "task"), list(product(Relation, [LOAN, CLINIC])))
def test_a_sports_fan_gets_fresh_facts_at_every_level(relation, task):
    for level in (1, 3, 5, 8, 12, 18):
        facts = in_a_row(30, Audience(level, interests=("sports",)), relation, task)
        assert all(len(set(facts[start : start + 21])) == 21 for start in range(10))
        assert sum(fact.domain == "sports" for fact in facts[:12]) >= 6
        assert all(fact.relation == relation and fact.level <= max(level, 3) for fact in facts)


def test_the_tasks_own_field_is_never_used_even_when_liked_or_asked_for():
    facts = in_a_row(40, Audience(12, interests=("finance", "banking")))
    assert not any("finance" in fact.domains or "late" in fact.words for fact in facts)
    assert in_a_row(1, Audience(12), asked="money") == [None]


def test_a_topic_that_is_asked_for_comes_first_and_its_domain_next():
    facts = [fact for fact in in_a_row(20, Audience(8, interests=("cooking",)), asked="soccer") if fact]
    football = [fact.topic == "football" for fact in facts]
    assert football == sorted(football, reverse=True)
    assert sum(football) >= 6
    assert {fact.domain for fact in facts} == {"sports"}
    assert in_a_row(1, Audience(8), asked="politics") == [None]


def test_ratings_draw_a_reader_to_a_domain_or_away_from_a_stated_one():
    assert Counter(f.domain for f in in_a_row(8, Audience(8, domain_appeal={"food": 0.9})))["food"] >= 6
    put_off = Audience(8, interests=("sports",), domain_appeal={"sports": 0.1})
    assert "sports" not in {fact.domain for fact in in_a_row(8, put_off)}


def test_experts_get_harder_facts_than_children():
    child, expert = (sum(fact.level for fact in in_a_row(12, Audience(level))) / 12 for level in (1, 16))
    assert child < 1.5
    assert expert > 7


def test_nothing_playful_stands_beside_a_diagnosis():
    for relation in Relation:
        for fact in in_a_row(21, Audience(8, interests=("sports",)), relation, CLINIC):
            assert fact.domain not in ("games and toys", "health")
            assert not fact.words & word_list("flippant")
    assert any(fact.words & word_list("flippant") for fact in in_a_row(21, Audience(8, interests=("games",))))


def test_a_warm_choice_is_repeatable_and_embeds_nothing(monkeypatch):
    reader = Audience(8, interests=("beekeeping",))
    first = in_a_row(3, reader)
    monkeypatch.delattr(OnnxEncoder, "embed")
    assert in_a_row(3, reader) == first
    assert first[0].domain == "animals and plants"


@pytest.mark.parametrize("level", [3, 5, 8, 15])
def test_every_fact_fits_its_frames(level):
    for fact, seed in product(shipped_facts(), "abc"):
        text = word_analogy(fact, level=level, seed=seed)
        assert text.index(fact.source) < text.rindex(fact.outcome)
        assert re.fullmatch(r"[^\[\]{}|.]+", text)
        if level <= 5:
            sentences = re.split(r"[.?] ", word_limit(fact, level=level, seed=seed))
            assert max(len(sentence.split()) for sentence in sentences) <= 13


@pytest.mark.parametrize(("relation", "level"), list(product(Relation, [3, 8, 15])))
def test_wording_varies_and_verbs_agree_or_are_avoided(relation, level):
    def wordings(word, plural):
        fact = Fact(relation=relation, domain="art", topic="art", source="X", outcome="Y", level=1, plural=plural)
        return {word(fact, level=level, seed=str(seed)) for seed in range(60)}

    singular, plural = wordings(word_analogy, False), wordings(word_analogy, True)
    assert len(singular) >= 3
    assert not any(re.search(r"X (\w+ )?(is|has|does|means|leaves|rules)\b", text) for text in plural)
    assert wordings(word_analogy, None) == singular & plural
    assert len(wordings(word_limit, False)) >= 2


@pytest.mark.parametrize("rate", [0.66, 0.8, 0.96])
def test_a_fact_is_about_as_strong_as_the_measured_rate(rate):
    library, task = FactLibrary(), {"task_field": None, "task_words": "", "serious": False}
    for seed in "abcdefgh":
        fact = choose_fact(library, Relation.TYPICALLY_ASSOCIATED, Audience(8), rate=rate, seed=seed, **task)
        assert abs(fact.chance - rate) < 0.12


@pytest.mark.parametrize("words", ["passenger class, fare, survived", "smoker, X-ray, cancer"])
def test_beside_a_death_or_an_illness_facts_are_sober_whatever_the_cards_field(words):
    task = {"task_field": None, "task_words": words, "serious": False}
    for relation, level in product(Relation, (4, 9, 17)):
        for fact in in_a_row(4, Audience(level), relation, task):
            assert fact.domain in ("weather", "transport", "animals and plants")
            assert not fact.words & (word_list("flippant") | word_list("pleasant"))
