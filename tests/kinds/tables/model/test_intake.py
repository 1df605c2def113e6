from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.tree import DecisionTreeClassifier

from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model.intake import table_model
from howcome.models.adding.notes import AddNote


@pytest.fixture
def saved(tmp_path):
    def save(frame, **options):
        frame.to_csv(tmp_path / "table.csv", **{"index": False} | options)
        return tmp_path / "table.csv"

    return save


def test_the_models_columns_are_found_in_any_order_and_case(pipeline, customers, inputs, saved):
    path = saved(customers.iloc[:, ::-1].rename(columns=str.upper).assign(Notes="x"), sep=";", decimal=",")
    model = table_model("m", pipeline, path, target="Churn", id="customerID")
    np.testing.assert_allclose(model.outputs, pipeline.predict_proba(inputs))
    assert model.case_ids[:2] == ["0000", "0001"]


@pytest.mark.parametrize(
    "values", [(" a", " b", " c"), ("WD ", "New", "COD"), ("None", "NA", "x"), ("01", "02", "3"), (" ", "a", "b")]
)
def test_categories_reach_the_model_as_it_learned_them(pipeline_for, customers, inputs, saved, values):
    odd = inputs.assign(Contract=inputs["Contract"].map(dict(zip(inputs["Contract"].unique(), values, strict=True))))
    fitted = pipeline_for().fit(odd, customers["Churn"])
    np.testing.assert_allclose(table_model("m", fitted, saved(odd)).outputs, fitted.predict_proba(odd))


@pytest.mark.parametrize("options", [{}, {"drop_first": True}, {"dummy_na": True}, {"prefix_sep": "="}])
@pytest.mark.parametrize("with_dummies", [False, True])
def test_dummies_made_outside_the_model_are_made_again_from_their_column(customers, inputs, options, with_dummies):
    own = inputs.assign(Sex=["female", "male"] * 60, Zone=[10, 20, 35] * 40)
    dummies = pd.get_dummies(own, columns=["Contract", "Sex", "Zone"], **options)
    fitted = LogisticRegression(max_iter=500).fit(dummies, customers["Churn"])
    table = own.assign(**dict(dummies.filter(regex="[_=][^n]").items())) if with_dummies else own
    model = table_model("m", fitted, table)
    np.testing.assert_allclose(model.outputs, fitted.predict_proba(dummies))
    assert {key: list(column.values) for key, column in model.card.all_columns.items()} == {
        "Age": [],
        "MonthlyCharges": [],
        "Contract": ["Monthly", "One year", "Two year"],
        "Sex": ["female", "male"],
        "Zone": ["10", "20", "35"],
    }


def test_a_target_and_ids_that_the_pipeline_drops_are_no_inputs(pipeline_for, customers):
    model = table_model(
        "m", pipeline_for().fit(customers, customers["Churn"]), customers, target="Churn", id="customerID"
    )
    assert list(model.table) == ["Age", "MonthlyCharges", "Contract"]


def test_a_model_without_names_skips_a_saved_index(customers, saved):
    numbers = customers[["Age", "MonthlyCharges", "Churn"]]
    fitted = LogisticRegression().fit(numbers.iloc[:, :2].to_numpy(), numbers["Churn"])
    assert list(table_model("m", fitted, saved(numbers, index=True), target="Churn").table) == ["Age", "MonthlyCharges"]
    with pytest.raises(HowcomeError, match="takes 2 unnamed columns, and the table has 3"):
        table_model("m", fitted, numbers)


@pytest.mark.parametrize("one", ["Yes", "No"])
def test_labels_that_were_encoded_for_fitting_are_matched(pipeline_for, customers, inputs, one):
    model = table_model(
        "m", pipeline_for().fit(inputs, (customers["Churn"] == one).astype(int)), customers, target="Churn"
    )
    assert (model.labels == "1").tolist() == (customers["Churn"] == one).tolist()
    assert model.card.outcomes["1"].name == {"Yes": "churn", "No": "no churn"}[one]


def test_rows_that_the_model_cannot_take_are_left_out_with_a_note(customers):
    fitted = LogisticRegression().fit(customers[["Age"]], customers["Churn"])
    with pytest.warns(AddNote, match=r"Left out 2 of the rows.*\(Age\)"):
        model = table_model("m", fitted, customers.assign(Age=customers["Age"].drop([1, 2])), target="Churn")
    assert model.case_ids[:2] == model.labels.index[:2].tolist() == ["0", "3"]


def test_a_table_coded_differently_from_the_model_gets_a_note(pipeline, customers):
    with pytest.warns(AddNote, match='"Contract" that the model never saw, such as "1 yr"'):
        table_model("m", pipeline, customers.replace("One year", "1 yr"))


def test_dates_reach_the_model_in_the_form_that_it_takes(saved):
    path = saved(pd.DataFrame({"day": ["2025-01-31", "2025-02-01"], "n": [1, 2]}))
    as_dates = table_model("m", lambda rows: rows["day"].dt.month * 1.5, path)
    as_text = table_model("m", lambda rows: rows["day"].str[5:7].astype(int) * 1.5, path)
    assert as_dates.outputs.tolist() == as_text.outputs.tolist() == [[1.5], [3.0]]


def chance(rows):
    return 1 / (1 + np.exp(3.7 - rows["MonthlyCharges"] / 20))


@pytest.mark.parametrize(
    "function",
    [
        chance,
        lambda rows: 1 - chance(rows),
        lambda rows: np.column_stack([1 - chance(rows), chance(rows)]),
        lambda rows: pd.DataFrame({"Yes": chance(rows), "No": 1 - chance(rows)}),
        lambda rows: ["Yes" if value > 0.5 else "No" for value in chance(rows)],
        lambda rows: rows[:, 1] > 74,
    ],
)
def test_any_function_is_a_model(customers, function):
    model = table_model("m", function, customers, target="Churn", id="customerID")
    said = [model.card.outcomes[model.classes[at]].name for at in model.decide(model.outputs)]
    assert said == np.where(chance(customers) > 0.5, "churn", "no churn").tolist()


def test_a_model_that_is_far_too_slow_is_refused_before_it_gets_the_whole_table(customers, monkeypatch):
    given = []
    monkeypatch.setattr(
        "howcome.kinds.tables.model.trial.time", SimpleNamespace(perf_counter=lambda: float(sum(given)))
    )
    with pytest.raises(HowcomeError, match="took 32 s for 32 rows"):
        table_model("m", lambda rows: given.append(len(rows)) or rows["Age"], customers)
    assert given == [2, 8, 32]


def changed(frame, column, value):
    frame = frame.astype({column: object})
    frame.loc[5, column] = value
    return frame.infer_objects()


@pytest.mark.parametrize(
    ("spoil", "options", "message"),
    [
        (lambda t: t.drop(columns="Age"), {}, 'lacks the column "Age"'),
        (
            lambda t: t,
            {"target": "churn_flag"},
            'no column "churn_flag". Did you mean "Churn"\\? Pass it with --target',
        ),
        (lambda t: t, {"id": "customer"}, 'Did you mean "customerID"\\? Pass it with --id'),
        (lambda t: t, {"target": "customerID"}, "not one of the model's classes \\(No, Yes\\)"),
        (lambda t: t, {"target": "Age"}, 'takes "Age" as an input'),
        (lambda t: changed(t, "customerID", "0001"), {"id": "customerID"}, '"0001" more than once'),
        (lambda t: changed(t, "customerID", None), {"id": "customerID"}, "row 6 has nothing"),
        (lambda t: changed(t, "Age", "forty"), {}, 'Case 5 has "forty" in the column "Age"'),
        (lambda t: changed(t, "MonthlyCharges", np.inf), {}, 'Case 5 has "inf"'),
        (lambda t: t.iloc[:0], {}, "has no rows"),
        (lambda t: None, {}, "Pass the table with --data"),
    ],
)
def test_a_bad_table_gets_its_cause_and_fix(pipeline, customers, spoil, options, message):
    with pytest.raises(HowcomeError, match=message):
        table_model("m", pipeline, spoil(customers), **options)


def test_a_category_that_the_encoder_refuses_is_named(pipeline_for, inputs, customers):
    strict = pipeline_for(handle_unknown="error").fit(inputs, customers["Churn"])
    with pytest.raises(HowcomeError, match='Case 5 has "Weekly" in the column "Contract"'):
        table_model("m", strict, changed(customers, "Contract", "Weekly"))


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (LogisticRegression(), "has not been fitted"),
        (LogisticRegression, "is a class"),
        ({"model": 1}, "This is a dict"),
        (lambda rows: 1 / 0, "ZeroDivisionError"),
        (lambda rows: 0.5, "one result a row"),
        (lambda rows: np.full(len(rows), np.nan), "NaN or infinity"),
        (lambda rows: np.full((len(rows), 2), np.nan), "NaN or infinity"),
        (LinearRegression().fit([[1], [2]], [[1, 5], [2, 7]]), "several numbers for a row"),
        (DecisionTreeClassifier().fit([[1], [2]], [[0, 1], [1, 0]]), "several things at once"),
    ],
)
def test_a_bad_model_gets_its_cause_and_fix(customers, model, message):
    with pytest.raises(HowcomeError, match=message):
        table_model("m", model, customers[["Age"]])


def test_the_columns_that_the_model_leaves_out_are_kept_beside_its_own(catalogue, pipeline, customers, home):
    table = customers.assign(Sex=["female", "male", None] * 40, Blank=np.nan)
    catalogue.add("churn", pipeline, table, target="Churn", id="customerID")
    model = type(catalogue)(home).get("churn")
    assert list(model.unused) == ["Sex"]
    assert model.unused.index.equals(model.table.index)
    assert model.unused["Sex"].value_counts().to_dict() == {"female": 40, "male": 40}


@pytest.mark.parametrize(
    ("index", "first"),
    [
        (np.arange(120)[::-1] * 2, "238"),
        (pd.Index([f"c{number}" for number in range(120)], name="customer"), "c0"),
        (pd.date_range("2025-01-01", periods=120), "2025-01-01"),
        (pd.MultiIndex.from_product([["north", "south"], range(60)]), "north-0"),
    ],
)
def test_the_index_gives_the_ids(pipeline, inputs, tmp_path, index, first):
    inputs.set_axis(index).to_parquet(tmp_path / "table.parquet")
    for table in inputs.set_axis(index), tmp_path / "table.parquet":
        assert table_model("m", pipeline, table).case(first).values == inputs.iloc[0].to_dict()


def test_an_index_with_repeats_gives_way_to_row_numbers(pipeline, inputs):
    with pytest.warns(AddNote, match="row numbers"):
        assert table_model("m", pipeline, pd.concat([inputs, inputs])).case_ids[-1] == "239"


def test_the_true_outcomes_may_come_beside_the_table(pipeline, inputs, customers):
    part, truth = inputs.sample(60, random_state=0), customers["Churn"]
    own = truth[part.index]
    for target in own, own.to_numpy(), own.tolist(), own.to_frame(), own.reset_index(drop=True), truth:
        assert table_model("m", pipeline, part, target=target).labels.tolist() == own.tolist()
    for target, message in (own.sort_index(), "in another order"), (own[:9], "9 values for 60"), (part, "one column"):
        with pytest.raises(HowcomeError, match=message):
            table_model("m", pipeline, part, target=target)


@pytest.mark.parametrize(
    "function", [lambda rows: rows["Age"] - rows["Age"].mean(), lambda rows: np.random.default_rng().random(len(rows))]
)
def test_a_model_whose_result_depends_on_more_than_the_row_is_refused(customers, function):
    with pytest.raises(HowcomeError, match="another result alone"):
        table_model("m", function, customers[["Age"]])


def test_a_change_behind_a_function_is_noticed(catalogue, customers, tmp_path, churn):
    (rate := tmp_path / "rate.txt").write_text("1.5")
    model = catalogue.add("m", lambda rows: rows["Age"].clip(70) * float(rate.read_text()), customers[["Age"]])
    model.check_unchanged()
    rate.write_text("1.6")
    with pytest.raises(HowcomeError, match="must add it again"):
        model.check_unchanged()


@pytest.mark.parametrize(
    ("page", "towns"), [("cp1250", ["Łódź", "Plzeň", "Győr"]), ("cp1251", ["Київ", "Львів", "Одеса"])]
)
def test_the_words_that_a_model_knows_show_a_files_code_page(pipeline_for, inputs, customers, saved, page, towns):
    own = inputs.assign(Contract=towns * 40)
    fitted = pipeline_for().fit(own, customers["Churn"])
    assert table_model("m", fitted, saved(own, encoding=page)).table["Contract"].tolist() == towns * 40
    with pytest.warns(AddNote, match="not in UTF-8"):
        table_model("m", lambda rows: rows["Age"] / 2, saved(own, encoding=page))


def test_a_unit_in_one_cell_is_not_taken_for_the_columns(pipeline, customers, saved):
    with pytest.raises(HowcomeError, match='Case 5 has "18 months" in the column "Age"'):
        table_model("m", pipeline, saved(changed(customers, "Age", "18 months")))
