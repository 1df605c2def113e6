from collections import Counter
from itertools import product

import pytest

from howcome.analogies.checks import MOST_WORDS_IN_A_FILE, check
from howcome.analogies.domains import domain_named, topic_named, vocabulary
from howcome.analogies.fact import pair_id, shipped_facts
from howcome.analogies.task import NO_TASK, task_from
from howcome.core.audience import DOMAINS
from howcome.core.relation import Relation


def test_every_relation_has_facts_in_every_domain():
    facts = shipped_facts()
    counts = Counter((fact.relation, fact.domain) for fact in facts)
    assert len({fact.id for fact in facts}) == len(facts) >= 600
    assert set(counts) == set(product(Relation, DOMAINS))
    assert min(counts.values()) >= 3


def test_shipped_facts_pass_the_checks_that_added_ones_must():
    for fact in shipped_facts():
        check(fact, most_words=MOST_WORDS_IN_A_FILE, task=NO_TASK)
        assert fact.origin == "model-written"
        assert fact.topic in vocabulary()[fact.domain]
        assert 1 <= fact.level <= 18
        assert not any(char.isdigit() for char in fact.source + fact.outcome)


def test_an_id_ignores_case_articles_and_number_but_not_order():
    assert pair_id("The dark clouds", "Puppies") == pair_id("a dark cloud", "a puppy")
    assert pair_id("clouds", "rain") != pair_id("rain", "clouds")


@pytest.mark.parametrize(
    ("words", "domain"),
    [
        *((domain, domain) for domain in DOMAINS),
        ("Soccer", "sports"),
        ("in football terms", "sports"),
        ("fotball", "sports"),
        ("dogs", "animals and plants"),
        ("beekeeping", "animals and plants"),
        ("medicine", "health"),
        ("oncology", "health"),
        ("video games", "games and toys"),
        ("politics", None),
        ("asdfgh", None),
        ("", None),
    ],
)
def test_words_name_a_domain(words, domain):
    assert domain_named(words) == domain


def test_the_longest_name_wins():
    assert topic_named("American football").name == "american football"


def test_a_task_is_about_what_it_mostly_mentions():
    assert task_from("finance", "loan, debt, purpose car").domains == {"finance"}
    assert task_from(None, "glucose, insulin, bmi, education").domains == {"health"}
    assert task_from("business", "phone service, internet service, streaming tv").domains == {"finance", "electronics"}
    assert task_from(None, "x1, x2").domains == set()
