from dataclasses import replace

import pytest

from howcome.analogies.checks import Draft, fact_from
from howcome.analogies.fact import shipped_facts
from howcome.analogies.facts import FactLibrary
from howcome.analogies.task import task_from
from howcome.core.relation import Relation

LOAN = task_from("finance", "loan, late payments, debt")
# None of these is in the library.
SOUND = [
    ("a full bird feeder", "visits from birds"),
    ("a long bike ride", "aching legs"),
    ("leaving bread out all night", "stale bread"),
    ("walking through a field of nettles", "stinging legs"),
]


@pytest.fixture(scope="module")
def shelf():
    return FactLibrary().current()


def made(source, outcome, relation="typically_associated"):
    return fact_from(Draft(relation=relation, source=source, outcome=outcome), origin="test")


@pytest.mark.parametrize("sound", SOUND)
@pytest.mark.parametrize(
    ("plant", "dimension"),
    [
        (lambda source, outcome: made(source, "a purple trombone"), "factual_correctness"),
        (lambda source, outcome: made(outcome, source), "factual_correctness"),
        (lambda source, outcome: made(outcome, source), "structural_correspondence"),
        (lambda source, outcome: made("a large mortgage", "high monthly payments"), "transferability"),
        (lambda source, outcome: made("adiabatic cooling of ascending air", "cumuliform nucleation"), "simplicity"),
        (lambda source, outcome: made("adiabatic cooling", "nucleation"), "familiarity"),
        (lambda source, outcome: made("a bat", "a pitch"), "misunderstanding"),
        (lambda source, outcome: made("something", outcome), "misunderstanding"),
        (lambda source, outcome: made(f"{source} is", f"{outcome} of the"), "syntactic_correctness"),
        (lambda source, outcome: made(source, outcome, "definite_sign"), "relational_similarity"),
    ],
)
def test_a_planted_fault_lowers_its_own_dimension(shelf, sound, plant, dimension):
    setting = {"relation": Relation.TYPICALLY_ASSOCIATED, "task": LOAN, "level": 6}
    good, bad = shelf.score(made(*sound), **setting), shelf.score(plant(*sound), **setting)
    assert good.basis == "estimated"
    assert getattr(bad, dimension) < getattr(good, dimension)


def test_the_library_knows_its_own_facts_turned_round_or_relabelled(shelf):
    for fact in shelf.of(Relation.DEFINITE_SIGN):
        assert shelf.score(fact).factual_correctness == 1
        assert shelf.score(replace(fact, relation=Relation.CONTRADICTS)).factual_correctness == 0
        turned = replace(fact, source=fact.outcome, outcome=fact.source)
        assert shelf.score(turned).factual_correctness <= 0.1


def test_an_estimate_never_counts_as_certain(shelf):
    assert max(shelf.score(made(*pair)).factual_correctness for pair in SOUND) <= 0.9


def test_ranking_puts_the_sound_analogy_first(shelf):
    sound = next(f for f in shipped_facts() if f.relation == Relation.TYPICALLY_ASSOCIATED and f.domain == "weather")
    faulty = [
        replace(sound, source=sound.outcome, outcome=sound.source),
        replace(sound, relation=Relation.CONTRADICTS),
        *(f for f in shelf.of(Relation.TYPICALLY_ASSOCIATED) if f.domain == "finance" or f.level > 9),
        *shelf.of(Relation.IRRELEVANT),
    ]
    assert shelf.rank([*faulty, sound], relation=sound.relation, task=LOAN, level=3)[0][0] == sound
