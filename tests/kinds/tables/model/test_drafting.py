import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from howcome.kinds.tables.model.drafting import draft_card
from howcome.kinds.tables.model.intake import table_model
from howcome.models.adding.summary import summary
from howcome.models.card_files.yaml_cards import card_text, parse_card

ROWS = 200
random = np.random.default_rng(0)
AMOUNTS, SMALL, FLAGS = random.uniform(1, 90, ROWS), random.integers(0, 6, ROWS), random.integers(0, 2, ROWS)
ANSWERS = np.where(FLAGS, "Yes", "No")


def drafted(columns, *, target=None, classes=(), id=None, **options):
    table = pd.DataFrame(columns).rename(index=str)
    labels = pd.Series(np.resize(classes or [1.5], len(table)), name=target) if target else None
    header = [*table, *filter(None, [target, id])]
    return draft_card("m", table, {label: label for label in classes}, labels, header=header, id=id, **options)


def noise(*names):
    generator = np.random.default_rng(1)
    return {name: generator.uniform(1, 90, ROWS) for name in names}


@pytest.mark.parametrize(
    ("key", "name", "unit"),
    [
        ("MonthlyCharges", "monthly charges", None),
        ("acct_bal_avg", "average account balance", None),
        ("WATERPRESSURE", "water pressure", None),
        ("wing_span_cm", "wing span", "cm"),
        ("Oil temp [°C]", "oil temperature", "°C"),
        ("temp_f", "temperature", "°F"),
        ("discount_pct", "discount", "%"),
        ("rent (USD)", "rent", "$"),
        ("attic_sqft", "attic area", "sq ft"),
        ("days_since_repair", "time since repair", "days"),
        ("price_per_kg", "price per kg", None),
        ("repair_minutes", "repair time", "minutes"),
        ("avg_weekly_hours", "average weekly hours", "hours"),
        ("wait_min", "wait time", "minutes"),
        ("temp_min", "minimum temperature", None),
        ("miles_flown", "distance flown", "miles"),
        ("lime_kg_ha", "lime", "kg/ha"),
        ("tyre_press_bar", "tyre pressure", "bar"),
        ("resting_hr", "resting heart rate", None),
        ("spend_30d", "spend in 30 days", None),
        ("sales_30_days", "sales in 30 days", None),
        ("sales_year", "sales year", None),
        ("code_coverage", "code coverage", None),
        ("income", "income", None),
        ("stdnt_rent", "student rent", None),
        ("Age", "age", None),
        ("childBMI", "child BMI", None),
    ],
)
def test_a_name_becomes_words_with_only_the_unit_that_it_holds(key, name, unit):
    column = drafted({key: AMOUNTS}).columns[key]
    assert (column.name, column.unit, column.readable) == (name, unit, True)


@pytest.mark.parametrize(
    "key",
    ["overdue_90_days", "NbrXq", "V17", "feature_3", "0", "zxcv", "flow_min", "StockMM", "fee_mm", "Unnamed: 4", "?"],
)
def test_a_code_gets_no_meaning(key):
    column = drafted({key: AMOUNTS}).columns[key]
    assert (column.readable, column.unit, column.synonyms) == (False, None, ())


@pytest.mark.parametrize(
    ("key", "cells", "kind", "name", "quantity"),
    [
        ("num_complaint", SMALL, "count", "complaints", True),
        ("# of Stops", SMALL, "count", "stops", True),
        ("ChildCount", SMALL, "count", "children", True),
        ("visits_per_year", SMALL, "count", "visits per year", True),
        ("savings", SMALL * 100, "number", "savings", True),
        ("yr_joined", SMALL + 2000, "number", "year joined", False),
        ("region_code", SMALL, "category", "region code", True),
        ("seen_on", pd.date_range("2025", periods=ROWS), "date", "seen on", True),
        ("remark", [f"note {n // 2 * 2 + n % 2}" for n in range(ROWS)], "text", "remark", True),
    ],
)
def test_kinds(key, cells, kind, name, quantity):
    column = drafted({key: cells}).columns[key]
    assert (column.kind, column.name, column.quantity) == (kind, name, quantity)


@pytest.mark.parametrize(
    ("key", "cells", "words"),
    [
        ("has_balcony", FLAGS, {"1": "having a balcony", "0": "having no balcony"}),
        ("IsStudent", FLAGS.astype(bool), {"True": "being a student", "False": "not being a student"}),
        ("owns_car", np.where(FLAGS, "Y", "N"), {"Y": "owning a car", "N": "not owning a car"}),
        ("is_working", ANSWERS, {"Yes": "working", "No": "not working"}),
        ("Retired", ANSWERS, {"Yes": "being retired", "No": "not being retired"}),
        ("part_time_job", FLAGS, {"1": "having a part time job", "0": "having no part time job"}),
        ("on_leave", FLAGS, {"1": "being on leave", "0": "not being on leave"}),
        ("qzx", FLAGS, {"1": "yes", "0": "no"}),
    ],
)
def test_yes_and_no(key, cells, words):
    column = drafted({key: cells}).columns[key]
    assert (column.kind, column.values, column.yes) == ("yes_no", words, next(iter(words)))


def test_values_are_put_into_words_only_where_that_is_safe():
    columns = drafted(
        {
            "plan": ["PAY_LATER", "PayNow"] * 30,
            "finish": ["Paintd", "Wshd", "Min", "QX"] * 15,
            "town": ["Bath", "Reading"] * 30,
        }
    ).columns
    assert list(columns["plan"].values.values()) == ["pay later", "pay now"]
    assert list(columns["finish"].values.values()) == ["Min", "painted", "QX", "Wshd"]
    assert list(columns["town"].values.values()) == ["Bath", "Reading"]


def test_hr_beside_a_department_is_no_hour():
    assert drafted({"dept_hr": FLAGS}).columns["dept_hr"].values == {"1": "HR", "0": "not HR"}


def test_advice_never_changes_what_has_happened_or_what_a_thing_is():
    columns = drafted({"num_accidents": SMALL, "brand": np.resize(["Kia", "Ford"], ROWS), "km_driven": AMOUNTS}).columns
    assert [column.change for column in columns.values()] == ["never", "never", "up"]


def test_a_zero_is_missing_only_where_a_person_cannot_have_it():
    zeroed = np.where(SMALL == 0, 0, AMOUNTS + 60)
    cells = {"dose": zeroed, "glucose": AMOUNTS, "savings": zeroed, "cholesterol": SMALL, "resting_bp": zeroed}
    columns = drafted(cells).columns
    assert [key for key, column in columns.items() if column.missing == 0] == ["resting_bp"]


def test_add_points_out_codes_and_numbers_that_may_stand_for_missing():
    table = pd.DataFrame(
        {
            "area": np.resize(["ClrCr", "SWPk", "Riverside"], ROWS),
            "town": np.resize(["Tromsen", "Bexley", "USA"], ROWS),
            "depth": np.where(SMALL == 0, -999, AMOUNTS),
            "tips": np.where(SMALL == 0, 0, AMOUNTS),
        }
    )
    lines = summary(table_model("m", lambda rows: rows["tips"], table))
    assert lines["Codes"] == "area (ClrCr, SWPk). Give them words in the card"
    assert lines["Far out"].startswith(f"-999 in depth ({(SMALL == 0).sum()} rows). If")


def test_a_sex_coded_as_a_number_is_not_guessed():
    assert drafted({"sex": FLAGS}).columns["sex"].values == {"0": "0", "1": "1"}


@pytest.mark.parametrize("drop_first", [False, True])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_table_that_is_already_one_hot_has_one_column_for_each_fact(drop_first, case):
    raw = pd.DataFrame(
        {
            "loan_purpose": np.array(["car", "home_repair", "travel"])[SMALL % 3],
            "loan_type": random.choice(["fixed", "open", "short"], ROWS),
        }
    )
    card = drafted(pd.get_dummies(raw, drop_first=drop_first).rename(columns=case))
    assert list(card.columns) == [case("loan_purpose"), case("loan_type")]
    purpose = card.columns[case("loan_purpose")]
    assert (purpose.name, purpose.kind, bool(purpose.otherwise)) == ("loan purpose", "one_hot", drop_first)
    assert list(purpose.values.values()) == ["car", "home repair", "travel"][drop_first:]


def test_dummies_without_a_prefix_are_one_column_too():
    card = drafted({"female": FLAGS, "male": 1 - FLAGS})
    assert (card.sources, card.columns["sex"].change) == ({"sex": ("female", "male")}, "never")


def test_flags_that_can_be_set_together_are_no_group():
    rare = np.arange(ROWS)
    flags = {"extra_wifi": FLAGS, "extra_meals": SMALL % 2, "fault_door": rare == 1, "fault_light": rare == 2}
    assert list(drafted(flags).columns) == list(flags)


def test_advice_never_changes_age_sex_origin_the_past_or_an_id():
    fixed = noise("applicant_age", "Gender", "ethnicity", "prev_loans", "account_age") | {"row": np.arange(ROWS)}
    columns = drafted(fixed | noise("debt", "years_of_experience")).columns
    assert [column.change for column in columns.values()] == ["never"] * 6 + ["free", "up"]
    assert [key for key, column in columns.items() if column.sensitive] == ["applicant_age", "Gender", "ethnicity"]


@pytest.mark.parametrize(
    ("target", "classes", "names", "decides"),
    [
        ("Graduated", ("0", "1"), ["did not graduate", "graduated"], False),
        ("Churn", ("No", "Yes"), ["no churn", "churn"], False),
        ("is_fraud", ("False", "True"), ["not fraud", "fraud"], False),
        ("loan_approved", ("0", "1"), ["not approved", "approved"], True),
        ("status", ("APPROVE", "REJECT"), ["approved", "rejected"], True),
        ("y", ("0", "1"), ["outcome 0", "outcome 1"], False),
        ("High", ("0", "1"), ["not high", "high"], False),
        ("tip", ("no", "yes"), ["tip: no", "tip: yes"], False),
        ("qzx", ("0", "1"), ["qzx: no", "qzx: yes"], False),
        ("loan_status", ("0", "1"), ["loan status 0", "loan status 1"], False),
        ("risk", ("1", "2", "3"), ["risk 1", "risk 2", "risk 3"], False),
        ("species", ("Oak", "Pine"), ["Oak", "Pine"], False),
    ],
)
def test_outcomes_get_words_but_none_is_called_favourable(target, classes, names, decides):
    card = drafted(noise("size"), target=target, classes=classes)
    assert ([outcome.name for outcome in card.outcomes.values()], card.decides, card.favourable) == (
        names,
        decides,
        None,
    )


@pytest.mark.parametrize(
    ("names", "options", "subject", "field"),
    [
        (("visits",), {"id": "GuestID"}, ("guests", True), None),
        (("blood_pressure", "cholesterol"), {}, ("patients", True), "medicine"),
        (("bedrooms", "garage_area"), {"target": "house_price"}, ("houses", False), "housing"),
        (("bedrooms", "garage_area"), {"id": "Item"}, ("homes", False), "housing"),
        (("alpha", "beta"), {"id": "parcel_no"}, ("parcels", False), None),
        (("alpha", "beta"), {"id": "record_id"}, ("cases", False), None),
        (("blood_pressure", "cholesterol"), {"id": "visit_id"}, ("patients", True), "medicine"),
        (("age", "occupation"), {}, ("cases", True), None),
        (("sex", "mother_age", "mother_race"), {}, ("cases", False), None),
        (("alpha", "beta"), {}, ("cases", False), None),
    ],
)
def test_what_a_row_is(names, options, subject, field):
    card = drafted(noise(*names), **options)
    assert ((card.subject.many, card.subject.personal), card.field) == (subject, field)


def groups(card):
    return {name: concept.columns for name, concept in card.concepts.items()}


def test_concepts_come_from_cues_and_shared_words():
    names = (
        "age",
        "sex",
        "num_children",
        "marital_status",
        "missed_payments",
        "credit_score",
        "boat_length",
        "boat_width",
    )
    assert groups(drafted(noise(*names, "shoe_brand", "Zq"))) == {
        "family": names[2:4],
        "credit record": names[4:6],
        "boat size": names[6:],
    }


def test_a_word_in_a_name_does_not_put_it_under_a_concept():
    names = ("job", "occupation", "employment_growth_rate", "number_of_employees", "capital_gain", "savings", "tenure")
    more = ("contract", "family_history", "num_children", "parent_education", "education")
    jobs = {key: random.choice(["clerk", "cook", "vet"], ROWS) for key in names[:2]}
    assert groups(drafted(noise("age", *names, *more) | jobs)) == {"job": ("job", "occupation")}


def test_no_name_or_synonym_fits_two_columns():
    columns = drafted(noise("income", "salary", "Temp", "temperature")).columns.values()
    words = [word for column in columns for word in (column.name, *column.synonyms)]
    assert len(words) == len(set(words))


@given(
    st.lists(
        st.text("aeinorstAZ_ -()%1é:#", max_size=14)
        | st.sampled_from(["is", "has", "n", "days", "count", "total", "no", "in"]),
        min_size=1,
        max_size=4,
        unique=True,
    ),
    st.integers(0, 3),
)
def test_any_names_give_a_card_that_survives_being_saved(names, kind):
    card = drafted(
        dict.fromkeys(names, [AMOUNTS, SMALL, FLAGS, np.resize(names, ROWS)][kind]), target=names[0], classes=("0", "1")
    )
    assert sorted(card.owner) == sorted(names)
    assert parse_card(card_text(card), source="card") == card


@pytest.mark.parametrize(("ids", "is_the_row"), [(np.arange(60) % 5, False), (np.arange(60), True)])
def test_only_an_id_of_its_own_says_what_a_row_is(ids, is_the_row):
    table = pd.DataFrame({"WarehouseID": ids, "noise": np.sin(np.arange(60))}).rename(index=str)
    assert (draft_card("m", table, {}, None, header=list(table), id=None).subject.one == "warehouse") == is_the_row


def test_clipped_words_within_a_value_are_written_out():
    values = drafted({"visits": ["sevrl times a wk", "lt once a day"] * 30}).columns["visits"].values
    assert list(values.values()) == ["less than once a day", "several times a week"]


def test_a_word_is_not_written_out_twice():
    assert drafted({"bathrms": SMALL, **noise("bedrooms", "garage", "sqft")}).columns["bathrms"].name.count("room") == 1


def test_a_numbered_yes_is_a_yes():
    column = drafted({"qzx": np.where(FLAGS, "1_yes", "0_no")}).columns["qzx"]
    assert (column.kind, column.yes) == ("yes_no", "1_yes")


def test_an_age_below_nought_is_not_called_anyones_age():
    assert drafted({"age": AMOUNTS}).columns["age"].readable
    assert not drafted({"age": AMOUNTS - 40}).columns["age"].readable
