import warnings

import numpy as np
import pandas as pd
import pytest

from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model.drafting import draft_card
from howcome.models.adding.notes import AddNote
from howcome.models.naming.setting import subject_of

ROWS = 120
random = np.random.default_rng(0)
TABLE = pd.DataFrame(
    {
        "tnr": random.integers(0, 70, ROWS),
        "mth_inc": random.uniform(900, 9000, ROWS),
        "nkid": random.integers(0, 4, ROWS),
        "tier": random.integers(1, 4, ROWS),
        "g": random.integers(1, 3, ROWS),
        "ts": random.integers(1, 3, ROWS),
        "mood": random.integers(1, 11, ROWS),
        "dist": random.choice([-9, 3.5, 8, 12.25], ROWS),
    }
).rename(index=str)
DICTIONARY = """\
column,name,description,unit,values
tnr,Tenure,Time since the customer joined.,months,
mth_inc,income,,USD per month,
nkid,,Number of children,,
tier,plan,,,1=Basic; 2=Plus; 3=Family
g,sex,,,"1: male, 2: female"
ts,,Whether the customer has tech support (1 = yes; 2 = no),,
mood,,,scale 1-10,1=worst; 10=best
dist,,Distance to the shop (km),,-9=not recorded
y,,,,0=stayed; 1=left
"""


def drafted(dictionary, table=TABLE):
    labels = pd.Series(np.resize(["0", "1"], ROWS), name="y")
    header = [*table, "y", "customer_id"]
    return draft_card("m", table, {"0": "0", "1": "1"}, labels, header=header, id="customer_id", dictionary=dictionary)


@pytest.fixture
def read(tmp_path):
    def card(text):
        (tmp_path / "d.csv").write_text(text)
        return drafted(tmp_path / "d.csv")

    return card


def test_a_dictionary_gives_names_units_values_and_clauses(read):
    card = read(DICTIONARY)
    tenure, income, children, plan, sex, support, mood, distance = card.columns.values()
    assert (tenure.clause, tenure.unit, tenure.changed_by) == ("joined {value} ago", "months", "time")
    assert tenure.definition == "the time since the customer joined"
    assert (income.clause, income.unit) == ("earns {value} a month", "$")
    assert (children.name, children.kind) == ("children", "count")
    assert (plan.kind, plan.clauses["3"], plan.changed_by) == ("category", "is on a family plan", "choice")
    assert (sex.sensitive, card.subject.pronouns) == (True, {"g": {"1": "he", "2": "she"}})
    assert (support.name, support.yes, support.clauses["2"]) == ("tech support", "1", "has no tech support")
    assert (mood.kind, mood.unit, mood.definition) == ("number", None, "a number, where 1 is worst and 10 is best")
    assert (distance.unit, distance.missing) == ("km", -9)
    assert [(each.name, each.verb) for each in card.outcomes.values()] == [("stayed", "stay"), ("left", "leave")]


@pytest.mark.parametrize("separator", [";", "\t", "|"])
def test_a_frame_other_headings_and_another_separator_give_the_same_card(read, tmp_path, separator):
    expected = read(DICTIONARY)
    frame = pd.read_csv(tmp_path / "d.csv")
    assert drafted(frame) == drafted(frame.set_index("column")) == expected
    other = frame.assign(column=frame["column"].str.upper())
    other.columns = ["Variable Name", "Label", "Definition", "UNITS", "value_labels"]
    assert read(f"Our codebook\n\n{other.to_csv(sep=separator, index=False)}") == expected


def test_the_columns_are_found_under_any_heading(read):
    assert read("Name,Meaning\nnkid,Number of pets\n").columns["nkid"].name == "pets"


def test_a_dictionary_names_a_one_hot_group_and_its_values():
    dummies = pd.get_dummies(TABLE[["tier"]], columns=["tier"])
    card = drafted(pd.DataFrame([{"column": "tier", "name": "plan", "values": "1=basic; 2=plus"}]), dummies)
    assert card.columns["tier"].values == {"tier_1": "basic", "tier_2": "plus", "tier_3": "3"}


def test_a_new_name_hides_no_sensitive_column():
    card = drafted(pd.DataFrame([{"column": "gender", "name": "group"}]), TABLE.rename(columns={"g": "gender"}))
    assert (card.columns["gender"].sensitive, card.columns["gender"].change) == (True, "never")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("column,name\ntnr,tenure\nnkids,children\n", 'describes "nkids", which the table lacks. Did you mean "nkid"'),
        ("column,name,type\ntnr,tenure,int\n", "headings that aren't read: type"),
        ("column,name,values\ntnr,tenure,\ntier,,B=basic; P=plus\n", 'values that "tier" lacks, such as "B"'),
    ],
)
def test_what_is_passed_over_is_told(read, text, said):
    with pytest.warns(AddNote, match=said):
        assert read(text).columns["tnr"].name == "tenure"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("column,name\nheight,height\n", "which the table lacks"),
        ("a,b\nx,z\n", "needs the heading column"),
        ("column,type\ntnr,int\n", "any of name, description"),
        ("column,values\ntier,1=a\ntier,2=b\n", 'two rows for "tier"'),
    ],
)
def test_a_dictionary_that_says_nothing_or_two_things_is_refused(read, text, said):
    with pytest.raises(HowcomeError, match=said), warnings.catch_warnings(action="ignore"):
        read(text)


def described(key, cells, description):
    table = pd.DataFrame({key: np.resize(cells, ROWS)}).rename(index=str)
    return drafted(pd.DataFrame({"column": [key], "description": [description]}), table).columns[key]


@pytest.mark.parametrize(
    ("description", "clause"),
    [
        ("Factor. Is there roof access?", "has roof access"),
        ("Binary indicator of whether the customer is self-employed.", "is self-employed"),
        ("Does the customer have any pet?", "has a pet"),
        ("Whether the customer shops at the weekend", "shops at the weekend"),
        ("Whether the landlord allows pets", None),
    ],
)
def test_a_yes_means_what_its_description_says_of_the_row_and_of_no_one_else(description, clause):
    column = described("pool", [0, 1], description)
    assert column.clauses.get("1") == clause
    assert clause or column.statements == {"1": "the landlord allows pets", "0": "the landlord does not allow pets"}


@pytest.mark.parametrize(
    ("key", "description", "name", "unit"),
    [
        ("days", "numeric. Length of stay in days.", "length of stay", "days"),
        ("fage", "Father's age in years", "father's age", "years"),
        ("clarity", "A measure of how clear it is", "clarity", None),
        ("csc", "Customer service rating at each branch", "customer service rating", None),
    ],
)
def test_a_description_names_a_column_only_where_it_does_so_better(key, description, name, unit):
    column = described(key, [1.5, 20, 33], description)
    assert (column.name, column.unit) == (name, unit)


@pytest.mark.parametrize(
    ("description", "name", "unit", "scale"),
    [
        ("Parcel weight (lbs.)", "parcel weight", "lb", 1),
        ("Wait in days divided by 10", "wait", "days", 10),
        ("Fee in Australian dollars", "fee", "$", 1),
        ("Route length in tens of miles", "route length", "miles", 10),
    ],
)
def test_a_unit_is_read_from_a_description(description, name, unit, scale):
    column = drafted(pd.DataFrame({"column": ["mth_inc"], "description": [description]})).columns["mth_inc"]
    assert (column.name, column.unit, column.scale) == (name, unit, scale)


@pytest.mark.parametrize(
    ("header", "noun", "row"), [(["age", "sex"], "trainee", "person"), (["volume"], "game", "case")]
)
def test_a_row_is_not_named_for_a_word_in_the_descriptions(header, noun, row):
    notes = {"a": f"Whether the {noun} is new", "b": f"Weight of the {noun}", "c": f"The {noun}'s group"}
    subject = subject_of(header, None, name="m", target="y", id=None, notes=notes)
    assert subject.one == row


def test_a_list_of_levels_is_no_name_but_may_give_the_values():
    table = pd.DataFrame({"shift": np.resize(["e", "l", "n"], ROWS)})
    listing = "a factor with (ordered) levels e (early), l (late), n (night)."
    column = drafted(pd.DataFrame({"column": ["shift"], "description": [listing]}), table).columns["shift"]
    assert (column.name, column.values) == ("shift", {"e": "early", "l": "late", "n": "night"})


def test_the_answer_to_a_question_is_told_with_the_question():
    asked = 'View of the service; answer to the question "Would you switch?"'
    outcomes = drafted(pd.DataFrame({"column": ["y"], "description": [asked]})).outcomes
    assert [outcome.verb for outcome in outcomes.values()] == [
        "say no to “Would you switch?”",
        "say yes to “Would you switch?”",
    ]


def test_a_fact_is_not_told_without_its_alternative():
    table = pd.DataFrame({"owner": np.resize(["no", "yes"], ROWS)})
    asked = "Does the customer (or their partner) own a car?"
    assert not drafted(pd.DataFrame({"column": ["owner"], "description": [asked]}), table).columns["owner"].clauses


def from_rows(rows, target=None, classes=()):
    """Each row has a column's key, cells, name and description, and perhaps its unit."""
    entries = pd.DataFrame(
        [dict(zip(("column", "name", "description", "unit"), (key, *words), strict=False)) for key, _, *words in rows]
    )
    table = pd.DataFrame({key: np.resize(cells, ROWS) for key, cells, *_ in rows}).rename(index=str)
    labels = table.pop(target) if target else None
    header = [key for key, *_ in rows]
    return draft_card("m", table, {each: each for each in classes}, labels, header=header, id=None, dictionary=entries)


LESSONS = [
    ("age", [25, 40, 61], "Age", "Age of the teacher", "years"),
    ("sex", ["male", "female"], "Sex", "Sex of the teacher"),
    ("new", [0, 1], "New", "Whether the teacher is new to the school"),
    ("present", [8, 20, 33], "Pupils attending", "Number of pupils who came to the lesson"),
    ("room", ["<=20", "20-50", ">50"], "Room size", "Size of the room for the lesson", "m2"),
]


def test_rows_are_not_the_people_where_each_may_have_several():
    assert from_rows(LESSONS).subject.many == "cases"
    card = from_rows([*LESSONS, ("mark", [1.5, 3, 4], "Mark", "Inspector's mark for the lesson")], "mark")
    assert (card.subject.many, card.subject.personal, card.subject.pronouns) == ("cases", False, {})


def test_what_is_of_another_says_whose_it_is_and_a_heading_becomes_a_phrase():
    age, _, new, present, room = from_rows(LESSONS).columns.values()
    assert (age.name, age.owned, age.clause) == ("age of the teacher", False, None)
    assert new.statements == {"1": "the teacher is new to the school", "0": "the teacher is not new to the school"}
    assert (present.name, present.kind) == ("pupils attending", "count")
    assert list(room.values.values()) == ["20 to 50 m²", "20 m² or less", "over 50 m²"]


def test_an_outcome_that_befalls_something_else_is_a_statement():
    late = ("late", ["no", "yes"], "Late", "Whether the inspector came late")
    outcomes = from_rows([*LESSONS, late], "late", ("no", "yes")).outcomes.values()
    assert [(each.verb, each.statement, each.noun) for each in outcomes] == [
        (None, "the inspector did not come late", "the inspector not coming late"),
        (None, "the inspector came late", "the inspector coming late"),
    ]


def test_a_fragment_of_a_description_is_no_definition():
    assert from_rows([("w", [1.5, 3, 4], "Parcel load", "Parcel load, estimated")]).columns["w"].definition is None


def test_what_befell_something_else_is_not_said_of_the_row():
    entry = {"column": ["q"], "description": ["Whether any alarm triggered"], "values": ["0=quiet; 1=triggered"]}
    assert not drafted(pd.DataFrame(entry), pd.DataFrame({"q": [0, 1] * 60}).rename(index=str)).columns["q"].clauses


def test_a_definition_does_not_start_by_repeating_its_name():
    rows = [("big", [1.5, 3, 4], "Parcel load", "Parcel load, from 0 to 5")]
    assert from_rows(rows).columns["big"].definition == "a number from 0 to 5"


@pytest.mark.parametrize(("values", "verb"), [("0=stayed; 1=left", "leave by 2030"), ("0=left; 1=stayed", "stay")])
def test_an_outcome_keeps_its_date_unless_its_codes_run_the_other_way(values, verb):
    entry = {"column": "y", "description": "Whether the customer left by 2030", "values": values}
    assert drafted(pd.DataFrame([entry])).outcomes["1"].verb == verb


def test_a_question_is_parted_before_its_last_participle():
    column = described("ok", [0, 1], "Was the request for a refund granted?")
    assert column.statements["0"] == "the request for a refund was not granted"
