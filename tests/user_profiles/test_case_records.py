"""A grant never points at another person, whatever happens to the model."""

import warnings
from contextlib import closing

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression
from sqlalchemy import select

from howcome import Assistant, HowcomeError
from howcome.core.errors import NotFound
from howcome.store.disputes import Disputes
from howcome.store.tables import all_tables
from tests.store.examples import saved

POSTED = {"income": 777, "debt": 123}


def people(seed=0, rows=60):
    random = np.random.default_rng(seed)
    table = pd.DataFrame({"income": random.permutation(900)[:rows], "debt": random.integers(10, 300, rows)})
    decision = np.where(table["income"] / 3 - table["debt"] + random.normal(0, 60, rows) > 0, "approved", "declined")
    return table.assign(sex=random.choice(["female", "male"], rows), decision=decision)


PEOPLE = people()
NUMBERED = PEOPLE.assign(number=range(60))


@pytest.fixture
def office(database_url, home):
    home.mkdir(exist_ok=True)
    (home / "config.yml").write_text(f"database: {database_url or ''}")
    with closing(Assistant()) as assistant:
        yield assistant


@pytest.fixture
def add(office):
    def add(table, inputs=("income", "debt"), name="credit", **options):
        """Gives the notes."""
        model = LogisticRegression().fit(table[list(inputs)], table[options.get("target") or "decision"])
        with warnings.catch_warnings(record=True, action="always") as caught:
            office.add(name, model, table, **{"target": "decision"} | options)
        return " ".join(str(each.message) for each in caught)

    return add


def incomes(office, user, name="credit"):
    viewer, model = office.viewer(user), office.catalogue.get(name)
    return [office.services.find_case(viewer, model, id).values["income"] for id in viewer.own_cases(name)]


def renumbered(table):
    return table.reset_index(drop=True)


@pytest.mark.parametrize(
    ("table", "follows"),
    [
        (renumbered(PEOPLE.drop(index=2)), True),
        (renumbered(PEOPLE[::-1]), True),
        (renumbered(pd.concat([people(1, 5), PEOPLE])), True),
        (renumbered(pd.concat([PEOPLE, people(1, 5)])), True),
        (PEOPLE.drop(index=2), True),
        (PEOPLE.astype({"debt": float}).assign(savings=1), True),
        (renumbered(PEOPLE.drop(index=7)), False),
        (renumbered(pd.concat([PEOPLE[7:8], PEOPLE])), False),
        (people(seed=5), False),
    ],
)
def test_with_row_numbers_a_grant_follows_its_person_or_is_withdrawn(office, add, table, follows):
    add(PEOPLE)
    for user, case in ("ann", "7"), ("bo", "8"):
        office.accounts.grant(user, [("credit", case)])
    Disputes(office.database).add("ann", "credit", "7", text="My debt is wrong")
    notes = add(table)
    assert incomes(office, "ann") == ([PEOPLE["income"][7]] if follows else [])
    assert incomes(office, "bo") in ([], [PEOPLE["income"][8]])
    assert ("withdrawn: " in notes and "ann (7)" in notes) != follows
    [dispute] = Disputes(office.database).recent()
    assert (dispute.case,) == (office.viewer("ann").own_cases("credit") or ("former 7",))


@pytest.mark.parametrize(
    ("change", "stays"),
    [
        (lambda table: table.assign(debt=table["debt"] * 100), True),
        (lambda table: table.assign(debt=table["debt"].mask(table.index == 7)).fillna(5), True),
        (lambda table: table.mask(np.outer(table.index == 7, table.columns.isin(["debt", "income"])), 1), False),
    ],
)
def test_a_corrected_cell_leaves_a_row_its_person_but_a_row_written_over_does_not(office, add, change, stays):
    add(table := PEOPLE.assign(age=np.arange(60) % 7 + 30))
    office.accounts.grant("ann", [("credit", "7")])
    add(change(table))
    assert office.viewer("ann").own_cases("credit") == (("7",) if stays else ())


def test_a_column_of_ids_carries_over_and_holds_though_the_values_change(office, add):
    add(NUMBERED, id="number")
    office.accounts.grant("ann", [("credit", "7")])
    add(renumbered(NUMBERED[::-1].assign(income=NUMBERED["income"] + 1)))
    assert incomes(office, "ann") == [PEOPLE["income"][7] + 1]
    with pytest.raises(HowcomeError, match='The ids of "credit" are its column "number"'):
        add(PEOPLE)


@pytest.mark.parametrize(
    ("table", "own"),
    [(PEOPLE.drop(index=2).assign(number=range(59)), [PEOPLE["income"][7]]), (people(5).assign(number=range(60)), [])],
)
def test_a_column_that_only_numbers_the_rows_is_not_trusted(office, add, table, own):
    add(NUMBERED, id="number")
    office.accounts.grant("ann", [("credit", "7")])
    add(table)
    assert incomes(office, "ann") == own


def test_a_grant_follows_its_person_to_a_column_of_ids(office, add):
    add(PEOPLE)
    office.accounts.grant("ann", [("credit", "7"), ("credit", "64")])
    add(PEOPLE.assign(number=range(5, 65)), id="number")
    assert office.viewer("ann").own_cases("credit") == ("12",)


def test_a_grant_on_a_demo_is_none_on_the_model_that_takes_its_name(office, add):
    office.catalogue.get("loan")
    office.accounts.grant("ann", [("loan", "1042")])
    add(PEOPLE.assign(application=range(1001, 1061)), name="loan", id="application")
    assert incomes(office, "ann", "loan") == []


def test_grants_stay_as_they_were_if_the_new_version_cannot_be_written(office, add, monkeypatch):
    from howcome.models import catalogue

    def replace(path, text, replace=catalogue.write_whole):
        if path.name == "current.json":
            raise OSError(28, "No space left on device")
        replace(path, text)

    add(PEOPLE)
    office.accounts.grant("ann", [("credit", "7")])
    monkeypatch.setattr(catalogue, "write_whole", replace)
    with pytest.raises(HowcomeError, match="No space"):
        add(people(5))
    assert incomes(office, "ann") == [PEOPLE["income"][7]]


def test_a_posted_case_gives_way_to_its_newer_row_but_not_to_its_old_one(office, add):
    add(NUMBERED[:50], id="number")
    for id in 7, 55:
        office.post_case("credit", id, POSTED, owner=f"owner of {id}")
    add(NUMBERED)
    assert incomes(office, "owner of 7") + incomes(office, "owner of 55") == [777, PEOPLE["income"][55]]


def test_a_posted_case_and_a_row_that_gets_its_number_stay_two_people(office, add):
    add(PEOPLE[:50])
    office.post_case("credit", 55, POSTED, owner="bo")
    with pytest.raises(HowcomeError, match="a row that is not bo's"):
        office.post_case("credit", 7, POSTED, owner="bo")
    assert "55 is now posted-55" in add(PEOPLE)
    office.accounts.grant("ann", [("credit", "55")])
    assert incomes(office, "bo") + incomes(office, "ann") == [777, PEOPLE["income"][55]]


def test_a_posted_case_outlives_a_column_but_cannot_make_one_up(office, add):
    why = {"case": "P1", "asks": [{"kind": "why"}], "version": "current"}
    add(PEOPLE)
    office.post_case("credit", "P1", POSTED, logged="declined", owner="bo")
    add(PEOPLE.assign(decision=PEOPLE["decision"] == "approved"), inputs=["debt"])
    assert "123" in office.query(why, model="credit", user="bo", level=12).text
    add(PEOPLE.assign(savings=range(60)), inputs=["debt", "savings"])
    with pytest.raises(HowcomeError, match='came before the model took "savings"'):
        office.query(why, model="credit", user="bo")


def held(office, name):
    tables = (table for table in all_tables() if "model" in table.c)
    return {table.name for table in tables if office.database.rows(select(table).filter_by(model=name))}


def test_a_posted_case_is_deleted_with_all_that_is_held_on_it(office, add):
    add(PEOPLE)
    office.post_case("credit", "P1", POSTED, owner="bo")
    office.rate(office.ask({"asks": [{"kind": "why"}]}, user="bo").id, helpful=True)
    Disputes(office.database).add("bo", "credit", "P1", text="No")
    office.delete_case("credit", "P1")
    assert held(office, "credit") == set()
    assert office.profiles.export("bo")["conversations"] == []
    for id, message in ("P1", 'No case "P1" was posted'), ("7", "a row of the table"):
        with pytest.raises(NotFound, match=message):
            office.delete_case("credit", id)


def test_a_removed_model_leaves_nothing_for_the_next_of_its_name(office, add, howcome):
    for name in "credit", "other":
        add(PEOPLE, name=name)
        office.post_case(name, "P1", POSTED, owner="bo")
        office.accounts.add("home", all_cases=[name])
        office.rate(saved(office.database, "bo", model=name).id, helpful=True)
        Disputes(office.database).add("bo", name, "P1", text="No")
    assert howcome("remove", "credit", "--yes").returncode == 0
    assert (held(office, "credit"), held(office, "other")) == (set(), {"answers", "disputes", "grants", "posted_cases"})
    assert howcome("remove", "other", "--case", "P1", "--yes").returncode == 0
    assert "posted_cases" not in held(office, "other")
