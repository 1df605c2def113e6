import pytest

from howcome.analogies.contributions import Contributions
from howcome.analogies.imports import import_facts
from howcome.core.errors import HowcomeError
from howcome.store.database import Database

TABLE = """relation,source,outcome,domain,level,plural
typically_associated,full bird feeders,hungry birds,birds,2,yes
Definite sign,A kettle whistling,hot water,,,
contradicts,<b>a frozen lake</b>,a swim,places,3,no
contradicts,a frozen lake,a swim,politics,3,no
contradicts,a frozen lake,a swim,places,hard,no
typically_associated,a full bird feeder,a hungry bird,birds,2,no
"""
TRIPLES = """IsA\tpoodle\tdog
HasPrerequisite\tbake cake\tbuy flour
NotCapableOf\tcow\tclimb tree
UsedFor\tspoon\teat soup
IsA\tcat\tstupid animal
IsA\tidea\tnotion
"""


@pytest.fixture
def contributions(home):
    database = Database(None, home)
    yield Contributions(database)
    database.close()


def load(contributions, tmp_path, text, limit=100):
    path = tmp_path / "facts.csv"
    path.write_text(text, encoding="utf-8")
    return import_facts(contributions, path, limit=limit)


def queued(contributions):
    return {(c.fact.relation, c.fact.source, c.fact.outcome) for c in contributions.listed()}


@pytest.mark.parametrize("text", [TABLE, "Our facts\n\n" + TABLE.replace(",", ";").replace("source", " Source")])
def test_a_table_goes_through_the_checks_and_awaits_approval(contributions, tmp_path, text):
    report = load(contributions, tmp_path, text)
    assert queued(contributions) == {
        ("typically_associated", "full bird feeders", "hungry birds"),
        ("definite_sign", "a kettle whistling", "hot water"),
    }
    assert report.refused == {"markup": 1, "bad value": 2, "repeat": 1}
    assert report.examples[0].startswith("Fact 3: The source has markup")
    assert {c.fact.plural for c in contributions.listed()} == {True, None}
    assert not contributions.ids() & set(contributions.library.current().by_id)


def as_dump(triples):
    rows = (line.replace(" ", "_").split("\t") for line in triples.splitlines())
    return "".join(f"/a/{n}\t/r/{r}\t/c/en/{h}/n\t/c/en/{t}\t{{}}\n" for n, (r, h, t) in enumerate(rows))


@pytest.mark.parametrize("text", [TRIPLES, as_dump(TRIPLES)])
def test_conceptnet_triples_become_phrases(contributions, tmp_path, text):
    report = load(contributions, tmp_path, text)
    assert queued(contributions) == {
        ("definite_sign", "being a poodle", "being a dog"),
        ("insufficient", "buying flour", "baking a cake"),
        ("contradicts", "being a cow", "being able to climb a tree"),
    }
    assert report.refused == {"another relation": 1, "offensive": 1, "no everyday domain": 1}
    assert {(c.fact.origin, c.user) for c in contributions.listed()} == {("ConceptNet (CC BY-SA)", None)}


def test_a_second_run_goes_on_from_the_limit(contributions, tmp_path):
    first, second = (load(contributions, tmp_path, TRIPLES, limit=2) for _ in range(2))
    assert (first.queued, first.unread, second.queued, second.unread) == (2, True, 1, False)


def test_a_table_of_something_else_names_the_missing_column(contributions, tmp_path):
    with pytest.raises(HowcomeError, match='no column "outcome"'):
        load(contributions, tmp_path, "relation,source,result\ncontradicts,a frozen lake,a swim\n")
