import pytest

from howcome.analogies import contributions as module
from howcome.analogies.checks import Draft, Refused
from howcome.analogies.contributions import Contributions
from howcome.analogies.fact import shipped_facts
from howcome.analogies.facts import FactLibrary
from howcome.analogies.task import task_from
from howcome.analogies.templates import hints, templates
from howcome.core.audience import DOMAINS
from howcome.core.errors import HowcomeError, NotFound
from howcome.core.relation import Relation
from howcome.store.database import Database
from howcome.store.personal_data import erase, export
from tests.postgres import database, database_url  # noqa: F401

LOAN = task_from("finance", "loan, late payments, debt")


def draft(source="a full bird feeder", outcome="hungry birds", relation="typically_associated", **rest):
    return Draft(relation=relation, source=source, outcome=outcome, **rest)


@pytest.fixture
def contributions(home):
    opened = Database(None, home)
    yield Contributions(opened)
    opened.close()


def test_nobody_sees_a_fact_until_it_is_approved_or_after_it_is_withdrawn(database):  # noqa: F811
    contributions, readers = Contributions(database), FactLibrary(database)
    fact = contributions.add("Sam", draft()).fact
    assert (fact.domain, fact.topic) == ("animals and plants", "birds")
    assert fact.id not in readers.current().by_id
    assert [(found.fact, found.user) for found in contributions.listed()] == [(fact, "sam")]

    contributions.decide([fact.id], approve=True)
    assert fact in readers.current().of(Relation.TYPICALLY_ASSOCIATED)
    assert readers.current() is readers.current()
    assert contributions.listed() == []

    contributions.decide([fact.id], approve=False)
    assert fact.id not in readers.current().by_id


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"source": "a very full red bird feeder"}, "too long"),
        ({"source": "x" * 100_000}, "too long"),
        ({"source": "  "}, "empty"),
        ({"source": "<b>dark</b> clouds"}, "markup"),
        ({"source": "**dark** clouds"}, "markup"),
        ({"outcome": "{source}"}, "markup"),
        ({"outcome": "=SUM(A1)"}, "markup"),
        ({"outcome": "3 birds"}, "digits"),
        ({"outcome": "a late PAYMENT"}, "taboo"),
        ({"source": "a big mortgage", "outcome": "a big house"}, "same field"),
        ({"outcome": "a stupid bird"}, "offensive"),
        ({"source": "being a woman"}, "about a group"),
        ({"source": "the feeder is full"}, "grammar"),
        ({"source": "a apple"}, "grammar"),
        ({"source": "a hungry bird"}, "circular"),
        ({"source": "a bat", "outcome": "a pitch"}, "unclear"),
    ],
)
def test_refusals_name_their_reason_and_store_nothing(contributions, fields, reason):
    with pytest.raises(Refused) as refusal:
        contributions.add("sam", draft(**fields), task=LOAN)
    assert refusal.value.reason == reason
    assert contributions.listed(None) == []


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"domain": "politics"}, "The choices are weather"),
        ({"relation": "insuficient"}, 'Did you mean "insufficient"'),
        ({"level": 40}, "no level 40"),
    ],
)
def test_unknown_names_get_the_choices(contributions, fields, message):
    with pytest.raises(HowcomeError, match=message):
        contributions.add("sam", draft(**fields))


def test_repeats_are_refused_however_they_are_typed(contributions):
    first = contributions.add("sam", draft())
    contributions.decide([first.fact.id], approve=False)
    shipped = next(fact for fact in shipped_facts() if len(f"{fact.source} {fact.outcome}".split()) < 6)
    for again in (
        draft("The Full Bird Feeders", "A hungry bird.", "definite sign"),
        draft(shipped.source, shipped.outcome),
    ):
        with pytest.raises(Refused, match="paired before"):
            contributions.add("alex", again)


def test_a_known_fact_turned_round_is_doubted(contributions):
    known = next(fact for fact in shipped_facts() if len(f"{fact.source} {fact.outcome}".split()) < 6)
    added = contributions.add("sam", draft(known.outcome, known.source, known.relation))
    assert "it may be the wrong way round" in added.doubts


def test_one_unknown_id_decides_nothing(contributions):
    fact = contributions.add("sam", draft()).fact
    with pytest.raises(NotFound):
        contributions.decide([fact.id, "nothing"], approve=True)
    assert contributions.get(fact.id).status == "pending"


def test_an_amended_fact_is_checked_and_waits_again(contributions):
    fact = contributions.add("sam", draft()).fact
    other = contributions.add("sam", draft(outcome="squirrels")).fact
    contributions.decide([fact.id], approve=True)
    for outcome in ("<i>birds</i>", other.outcome):
        with pytest.raises(Refused):
            contributions.amend(fact.id, outcome=outcome)
    assert contributions.get(fact.id).status == "approved"

    amended = contributions.amend(fact.id, outcome="visits from birds", level=2)
    assert contributions.get(amended.fact.id) == amended
    assert (amended.status, amended.user, amended.fact.level) == ("pending", "sam", 2)
    assert fact.id not in contributions.library.current().by_id


def test_one_contributor_cannot_flood_the_queue(contributions, monkeypatch):
    monkeypatch.setattr(module, "MOST_PENDING", 1)
    contributions.add("sam", draft())
    with pytest.raises(Refused, match="waiting"):
        contributions.add("sam", draft(outcome="squirrels"))
    contributions.add("alex", draft(outcome="squirrels"))


def test_an_approved_contribution_stays_without_its_author(database):  # noqa: F811
    contributions = Contributions(database)
    fact = contributions.add("sam", draft()).fact
    contributions.decide([fact.id], approve=True)
    assert fact.id in contributions.library.current().by_id
    assert [row["source"] for row in export(database, "sam")["analogy_facts"]] == [fact.source]
    erase(database, "sam")
    assert fact.id in contributions.library.current().by_id
    assert not export(database, "sam")["analogy_facts"]


@pytest.mark.parametrize("relation", Relation)
def test_hints_cover_the_domains_but_the_tasks_own(relation):
    assert "{source}" in templates()[relation].sentence
    assert [hint.domain for hint in hints(relation)] == list(DOMAINS)
    assert "finance" not in [hint.domain for hint in hints(relation, LOAN)]
