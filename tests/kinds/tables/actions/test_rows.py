"""What is asked of rows, against pandas and the users' own models."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.linear_model import LogisticRegression

from tests import made_up
from tests.claims import claim, claims
from tests.kinds.tables.actions.tables import frame, rows_of, scored

MODELS = {"churn": "Age", "credit": "income", "fruit": "weight_g", "houses": "floor_area"}
"""Each with a column of numbers."""
CLASSIFIERS = ["churn", "credit", "fruit"]


def ids(answer):
    return [row["case"] for row in claims(answer, "row")]


@pytest.mark.parametrize(
    ("model", "condition", "expression"),
    [
        ("churn", ("@score", ">", 0.9), "score > 0.9"),
        ("churn", ("@score:no", ">=", 0.7), "p_no >= 0.7"),
        ("churn", ("@confidence", "<", 0.6), "0.4 < score < 0.6"),
        ("churn", ("@close", "=", True), "0.4 < score < 0.6"),
        ("churn", ("@wrong", "=", True), "predicted != truth"),
        ("churn", ("@wrong", "!=", True), "predicted == truth"),
        ("churn", ("@error", ">", 0.8), "(truth == 'yes' and score < 0.2) or (truth == 'no' and score > 0.8)"),
        ("churn", ("@case", "=", "C0004"), "customerID == 'C0004'"),
        ("churn", ("MonthlyCharges", "=", None), "MonthlyCharges.isna()"),
        ("churn", ("MonthlyCharges", "!=", 50), "MonthlyCharges.notna() and MonthlyCharges != 50"),
        ("churn", ("Age", ">", {"column": "MonthlyCharges"}), "Age > MonthlyCharges"),
        ("churn", ("MonthlyCharges", "<", {"mean": True}), "MonthlyCharges < MonthlyCharges.mean()"),
        ("churn", ("@score", ">=", {"quantile": 0.9}), "score >= score.quantile(0.9)"),
        ("credit", ("@margin", "<", 0.05), "0.25 < score < 0.35"),
        ("credit", ("@prediction", "=", 4), "score >= 0.3"),
        ("fruit", ("@score:banana", ">", 0.5), "p_banana > 0.5"),
        ("fruit", ("@label", "!=", "apple"), "truth != 'apple'"),
        ("fruit", ("@prediction", "=", {"column": "@label"}), "predicted == truth"),
        ("houses", ("@residual", ">", 5000), "score - truth > 5000"),
        ("houses", ("@error", "<=", 2000), "abs(score - truth) <= 2000"),
        ("houses", ("@label", ">", {"column": "@score"}), "truth > score"),
    ],
)
def test_a_filter_counts_the_rows_that_pandas_does(query, model, condition, expression):
    expected = len(frame(model).query(expression))
    for level in (3, 11, 17):
        answer = query(model, "count", condition, level=level)
        assert claim(answer, "group")["count"] == expected > 0
        assert f"{expected:,}" in answer.text


def test_a_count_is_set_in_the_wider_group_and_beside_the_true_one(query):
    wider = frame("churn").query("20 <= Age <= 25")
    answer = query("churn", "count", ("Age", ">=", 20), ("Age", "<=", 25), ("@prediction", "=", "yes"))
    asked, other = claims(answer, "count")
    assert (asked["count"], asked["rows"]) == ((wider.predicted == "yes").sum(), len(wider))
    assert (other["count"], other["aside"]) == ((wider.truth == "yes").sum(), True)
    assert f"{asked['count'] / len(wider):.0%}" in answer.text


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("second", [None, "@label", "@prediction"])
def test_a_split_leaves_no_row_out_and_each_part_is_what_it_is_called(query, model, second):
    rows, by = frame(model), [MODELS[model], *filter(None, [second])]
    whole, *parts = claims(query(model, "statistic", features=MODELS[model], statistic="median", by=by), "statistic")
    assert sum(part["rows"] for part in parts) == whole["rows"] == len(rows)
    for part in parts:
        expected = rows_of(part["part"], rows)
        assert (part["rows"], part["figures"]) == (len(expected), {"median": expected[MODELS[model]].median()})


def test_rows_with_no_value_are_a_part_of_their_own(query):
    answer = query("churn", "count", by="MonthlyCharges")
    last = claims(answer, "count")[-1]
    assert (last["part"]["where"], last["count"]) == ([[["MonthlyCharges", "=", None]]], 1)
    assert "not given: 1" in answer.text


def test_of_very_many_groups_the_rest_are_summed_up_and_said_to_be(assistant, query):
    table = made_up.houses()
    streets = [f"Street {number % 150}" for number in range(made_up.ROWS)]
    assistant.add("streets", **table | {"data": table["data"].assign(street=streets)})
    answer = query("streets", "prediction", by="street")
    parts = [split for split in claims(answer, "split") if split["part"] and not split["actual"]]
    assert sum(part["rows"] for part in parts) == made_up.ROWS
    assert parts[-1]["part"] == {"rest": True}
    assert "70 more groups" in answer.text
    assert len(answer.chart.bars) == len(parts)


def test_a_column_that_the_model_does_not_use_filters_splits_and_sorts(assistant, query):
    table, rows = made_up.churn(), frame("churn")
    extra = {"region": np.resize(["North", "South", "East"], len(rows)), "points": np.arange(len(rows)) * 7 % 801}
    assistant.add("wider", **table | {"data": table["data"].assign(**extra)})
    rows = rows.assign(**extra)
    answer = query("wider", "score", ("points", ">", 100), by="region")
    right = (rows.predicted == rows.truth)[rows.points > 100].groupby(rows.region).mean()
    assert {s["part"]["where"][0][0][2]: s["value"] for s in claims(answer, "score")[1:]} == pytest.approx(dict(right))
    assert ids(query("wider", "show", order="points", descending=True, top=2)) == list(rows.points.nlargest(2).index)
    assert claim(query("wider", "show", case="C0001", about="region"), "row")["values"] == {"region": "South"}


@pytest.mark.parametrize("model", CLASSIFIERS)
def test_the_models_rates_and_the_true_ones_are_kept_apart(query, model):
    column = MODELS[model]
    rows = frame(model)[lambda rows: rows[column] > rows[column].mean()]
    for kind, first in (("prediction", "predicted"), ("labels", "truth")):
        splits = claims(query(model, kind, (column, ">", {"mean": True})), "split")
        assert [split["actual"] for split in splits] == [first == "truth", first != "truth"]
        for split in splits:
            counts = rows["truth" if split["actual"] else "predicted"].value_counts()
            assert {label: count for label, count in split["counts"].items() if count} == dict(counts)


def test_the_figure_that_was_asked_for_comes_first_and_the_others_after(query):
    rows = frame("churn").query("Age > 75")
    rate, chance, true = (
        f"{x:.0%}" for x in ((rows.predicted == "yes").mean(), rows.score.mean(), (rows.truth == "yes").mean())
    )
    assert len({rate, chance, true}) == 3
    for kind, order in (
        ("prediction", [rate, chance, true]),
        ("confidence", [chance, rate, true]),
        ("labels", [true, rate]),
    ):
        text = query("churn", kind, ("Age", ">", 75)).text
        assert sorted(order, key=text.index) == order


def test_an_answer_is_put_in_terms_of_the_class_that_was_named(query):
    staying = (frame("churn").predicted == "no").mean()
    for named in ({"outcome": "no"}, {"outcome": "yes", "negated": True}):
        assert f"{staying:.0%}" in query("churn", "prediction", **named).text


@pytest.mark.parametrize("model", MODELS)
def test_a_what_if_over_rows_is_the_model_on_the_changed_rows(query, model):
    column = MODELS[model]
    rows = frame(model)[lambda rows: rows[column] > rows[column].median()]
    changed = scored(model, rows.assign(**{column: rows[column] * 0.5}))
    answer = query(model, "prediction", (column, ">", {"quantile": 0.5}), changes=[(column, "scale", 0.5)])
    for split, expected in zip(claims(answer, "split"), (changed, rows), strict=True):
        assert split["before_changes"] == (expected is rows)
        if model == "houses":
            assert split["mean"] == pytest.approx(expected.score.mean())
        else:
            assert split["counts"] == {label: (expected.predicted == label).sum() for label in split["counts"]}
            assert split["mean_probabilities"] == pytest.approx({c: expected[f"p_{c}"].mean() for c in split["counts"]})
    assert "50% lower" in answer.text


def test_a_count_under_a_what_if_picks_its_rows_before_and_counts_them_after(query):
    flagged = frame("churn").query("predicted == 'yes'")
    after = scored("churn", flagged.assign(Contract="Yearly"))
    conditions = ("@prediction", "=", "yes"), ("@score", "<", 0.5)
    counted, before = claims(query("churn", "count", *conditions, changes=[("Contract", "set", "Yearly")]), "count")
    assert (counted["rows"], counted["count"], before["count"]) == (len(flagged), (after.score < 0.5).sum(), 0)


def test_a_what_if_on_one_of_a_one_hot_group_clears_the_others(query):
    after = scored("credit", frame("credit").assign(purpose_car=0, purpose_education=0, purpose_travel=1))
    split = claim(query("credit", "prediction", changes=[("purpose", "set", "travel")]), "split")
    assert split["counts"]["4"] == (after.predicted == "4").sum()


def test_two_groups_are_compared_and_their_gap_is_shared_out(query):
    rows = frame("churn")
    answer = query("churn", "compare", scopes=[{"where": [[("Contract", "=", "Monthly")]]}, {"rest": True}])
    one, other = (split for split in claims(answer, "split") if split["part"] and not split["actual"])
    means = rows.groupby("Contract").score.mean()
    assert [side["mean_probabilities"]["yes"] for side in (one, other)] == pytest.approx(list(means))
    gaps = claims(answer, "group_gap")
    assert gaps[0]["feature"] == "Contract"
    assert sum(gap["effect"] for gap in gaps) == pytest.approx(means.Monthly - means.Yearly)
    assert len(answer.chart.bars) == 2


def test_two_what_ifs_over_rows_are_each_made_alone(query):
    rows, scopes = frame("houses"), [{"changes": [("floor_area", "add", 20)]}, {"changes": [("bedrooms", "set", 5)]}]
    splits = [
        s for s in claims(query("houses", "compare", scopes=scopes), "split") if s["part"] and not s["before_changes"]
    ]
    changed = rows.assign(floor_area=rows.floor_area + 20), rows.assign(bedrooms=5)
    assert [split["mean"] for split in splits] == pytest.approx([scored("houses", one).score.mean() for one in changed])


@pytest.mark.parametrize(
    ("model", "order", "values"),
    [
        ("churn", "@score", lambda rows: rows.score),
        ("churn", "MonthlyCharges", lambda rows: rows.MonthlyCharges),
        ("churn", "@error", lambda rows: (rows.score - (rows.truth == "yes")).abs()),
        ("credit", "@margin", lambda rows: (rows.score - 0.3).abs()),
        ("fruit", "@score:apple", lambda rows: rows.p_apple),
        ("houses", "@residual", lambda rows: rows.score - rows.truth),
    ],
)
@pytest.mark.parametrize("descending", [True, False])
def test_a_list_is_in_order_and_goes_on_where_it_stopped(query, model, order, values, descending):
    expected = list(values(frame(model)).sort_values(ascending=not descending, kind="stable").index)
    answer = query(model, "show", order=order, descending=descending, top=3)
    assert ids(answer) == expected[:3]
    assert all(id in answer.text for id in expected[:3])
    assert ids(query(model, "show", order=order, descending=descending, skip=3)) == expected[3:8]


def test_a_list_says_who_ties_with_its_last_and_who_has_no_value(query):
    rows = frame("churn")
    answer = query("churn", "show", order="Age", descending=True, top=2)
    assert claim(answer, "listing")["tied"] == (rows.Age == rows.Age.max()).sum() - 2 > 0
    assert "left out 1 " in query("churn", "show", order="MonthlyCharges").text


def test_close_calls_come_closest_first_and_the_first_can_be_asked_about(query, assistant):
    closest = list((frame("churn").score - 0.5).abs().nsmallest(5).index)
    assert ids(query("churn", "show", ("@close", "=", True))) == closest
    assistant.ask({"where": [[("@close", "=", True)]], "asks": [{"kind": "show"}]}, model="churn")
    assert assistant.ask({"listed": 2, "asks": [{"kind": "why"}]}).case == closest[1]


@pytest.mark.parametrize("kind", ["prediction", "labels", "show", "score", "errors", "confusion", "fairness"])
def test_an_empty_group_says_so_and_gives_the_range(query, kind):
    answer = query("churn", kind, ("Age", ">", 150))
    assert answer.text.startswith("There are no customers")
    assert "18" in answer.text and "89" in answer.text


def test_an_empty_side_of_a_comparison_says_so(query):
    scopes = [{"where": [[("Age", ">", 150)]]}, {"rest": True}]
    for kind, fields in (
        ("prediction", {}),
        ("score", {}),
        ("statistic", {"features": "Age"}),
        ("count", {}),
        ("confidence", {}),
        ("labels", {}),
    ):
        assert "there are none" in query("churn", kind, scopes=scopes, **fields).text


@pytest.mark.parametrize(
    ("metric", "expected"),
    [
        ("accuracy", lambda true, given: (true == given).mean()),
        ("error_rate", lambda true, given: (true != given).mean()),
        ("precision", lambda true, given: metrics.precision_score(true, given)),
        ("recall", lambda true, given: metrics.recall_score(true, given)),
        ("f1", lambda true, given: metrics.f1_score(true, given)),
        ("specificity", lambda true, given: metrics.recall_score(~true, ~given)),
        ("false_positive_rate", lambda true, given: given[~true].mean()),
        ("false_negative_rate", lambda true, given: (~given[true]).mean()),
    ],
)
@pytest.mark.parametrize("threshold", [None, 0.6])
def test_a_metric_by_group_at_any_threshold(query, metric, expected, threshold):
    answer = query("credit", "score", metric=metric, by="has_guarantor", threshold=threshold)
    for score in claims(answer, "score"):
        rows = rows_of(score["part"], frame("credit")) if score["part"] else frame("credit")
        line = 0.3 if score["before_changes"] else threshold or 0.3
        assert score["value"] == pytest.approx(expected(rows.truth == "4", rows.score >= line))
    assert len(answer.chart.bars) == 2


def test_the_other_metrics_agree_with_scikit_learn(assistant, query):
    table, houses, churn = made_up.fruit(), frame("houses"), frame("churn")
    noisy = np.where(np.arange(300) % 7, table["data"].fruit, "apple")
    assistant.add("noisy", **table | {"data": table["data"].assign(fruit=noisy)})
    given = frame("fruit").predicted
    for model, fields, expected in [
        ("churn", {"metric": "roc_auc"}, metrics.roc_auc_score(churn.truth, churn.score)),
        ("noisy", {"metric": "f1"}, metrics.f1_score(noisy, given, average="macro")),
        ("noisy", {"metric": "recall", "outcome": "apple"}, metrics.recall_score(noisy == "apple", given == "apple")),
        ("houses", {}, metrics.mean_absolute_error(houses.truth, houses.score)),
        ("houses", {"metric": "rmse"}, metrics.root_mean_squared_error(houses.truth, houses.score)),
        ("houses", {"metric": "r2"}, metrics.r2_score(houses.truth, houses.score)),
    ]:
        assert claim(query(model, "score", **fields), "score")["value"] == pytest.approx(expected)


@pytest.mark.parametrize("model", CLASSIFIERS)
def test_the_confusion_matrix(query, model):
    rows = frame(model)
    assert claim(query(model, "confusion"), "confusion")["counts"] == pd.crosstab(rows.predicted, rows.truth).to_dict()


def test_another_threshold_for_the_table_and_for_a_case(query):
    rows = frame("churn")
    now, before = claims(query("churn", "threshold", threshold=0.2), "split")
    assert (now["counts"]["yes"], before["counts"]["yes"]) == ((rows.score >= 0.2).sum(), (rows.score >= 0.5).sum())
    case = rows.query("0.25 < score < 0.45").index[0]
    assert claim(query("churn", "prediction", case=case, threshold=0.2), "prediction")["label"] == "yes"
    assert "70%" in query("credit", "threshold", outcome="2").text
    assert "no threshold" in query("houses", "threshold").text


def test_the_commonest_reason_is_the_planted_one_and_each_rows_own(query):
    answer = query("houses", "common_reasons", ("floor_area", ">", 235))
    reasons, rows = claims(answer, "common_reason"), frame("houses").query("floor_area > 235")
    assert (reasons[0]["feature"], reasons[0]["count"], reasons[0]["rows"]) == ("floor_area", len(rows), len(rows))
    flagged = query("churn", "common_reasons", ("MonthlyCharges", "<", 70))
    assert claim(flagged, "group")["count"] == len(frame("churn").query("MonthlyCharges < 70 and predicted == 'yes'"))
    assert (claim(flagged, "common_reason")["feature"], claim(flagged, "common_reason")["usual"]) == (
        "Contract",
        "Monthly",
    )


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("level", [2, 9, 17])
def test_every_answer_about_rows_can_be_put_for_any_reader_and_says_which_rows(query, model, level):
    column = MODELS[model]
    size = (frame(model)[column] > frame(model)[column].quantile(0.8)).sum()
    split, supposed = {"by": column}, {"changes": [(column, "add", 5)]}
    asked = [(kind, {}) for kind in ("count", "show", "errors", "confusion")]
    asked += [(kind, split) for kind in ("count", "labels", "score", "fairness", "compare")]
    asked += [
        (kind, extra) for kind in ("prediction", "confidence") for extra in ({}, split, supposed, split | supposed)
    ]
    asked += [("statistic", {"features": [column, "@error"]} | extra) for extra in ({}, split, supposed)]
    asked += [("labels", {}), ("score", {}), ("show", {"order": column} | supposed)]
    for kind, fields in asked:
        answer = query(model, kind, (column, ">", {"quantile": 0.8}), level=level, **fields)
        assert claims(answer, "group")
        assert str(size) in answer.text, (kind, fields)
        assert not re.search(r"None |\bnan\b|@|  | ,|\(\)", f"{answer.text}\n{answer.speech}")


def test_two_groups_of_three_classes_differ_in_the_class_that_parts_them_most(query):
    sides = [{"where": [[("skin_length_mm", sign, 120)]]} for sign in (">", "<=")]
    gaps, rows = claims(query("fruit", "compare", scopes=sides), "group_gap"), frame("fruit")
    means = rows.groupby(rows.skin_length_mm > 120).p_banana.mean()
    assert ({gap["label"] for gap in gaps}, gaps[0]["feature"]) == ({"banana"}, "skin_length_mm")
    assert sum(gap["effect"] for gap in gaps) == pytest.approx(means[True] - means[False], abs=0.03)


def test_a_group_with_low_estimates_is_explained_by_what_lowers_them(query):
    answer = query("houses", "why", ("floor_area", "<", 80), ("bedrooms", "=", 5))
    assert answer.text.index("lowered by the floor area") < f"{answer.text} raised".index("raised")


def test_a_class_that_only_denies_the_other_is_not_the_positive_one(assistant, query):
    table = pd.DataFrame({"stock": range(100), "level": ["low"] * 30 + ["not low"] * 70})
    assistant.add("shop", made_up.fitted(table, "level", LogisticRegression()), table, target="level")
    assert claim(query("shop", "score", metric="recall"), "score")["label"] == "low"


def test_a_share_of_two_conditions_says_which_it_is_of(query):
    rows = frame("churn")
    left, monthly = rows.truth == "yes", rows.Contract == "Monthly"
    answer = query("churn", "count", ("@label", "=", "yes"), ("Contract", "=", "Monthly"), statistic="share")
    assert f"Of the {left.sum()} customers who really left, {monthly[left].mean():.0%}" in answer.text


def test_a_count_of_each_result_in_a_group_is_of_that_group(query):
    rows = frame("churn").query("Contract == 'Monthly'")
    whole, *parts = claims(query("churn", "count", ("Contract", "=", "Monthly"), by=["@prediction"]), "count")
    assert (whole["rows"], [part["count"] for part in parts]) == (len(rows), list(rows.groupby("predicted").size()))


def test_a_list_by_a_column_is_one_for_each_group(query):
    best = frame("churn").groupby("Contract").score.nlargest(2).index.get_level_values(1)
    assert ids(query("churn", "show", order="@score", descending=True, top=2, by=["Contract"])) == list(best)


@pytest.mark.parametrize(
    ("kind", "fields", "told"),
    [("importance", {}, "importance"), ("dependence", {"features": ["Age"]}, "curve"), ("confusion", {}, "confusion")],
)
def test_what_has_no_one_figure_is_told_for_each_group_as_for_that_group_alone(query, kind, fields, told):
    alone = [query("churn", kind, ("Contract", "=", value), **fields) for value in ("Monthly", "Yearly")]
    together = query("churn", kind, by=["Contract"], **fields)
    assert claims(together, told) == claims(alone[0], told) + claims(alone[1], told) != []


def test_a_column_of_a_few_rows_is_given_for_each(query):
    few = frame("churn").nlargest(3, "MonthlyCharges")
    answer = query("churn", "statistic", ("MonthlyCharges", ">=", few.MonthlyCharges.min()), features=["Age"])
    assert {row["case"]: row["values"]["Age"] for row in claims(answer, "row")} == few.Age.to_dict()


def test_a_class_named_beside_another_true_one_is_the_models(query):
    mixed_up = frame("churn").query("truth == 'yes' and predicted == 'no'")
    assert claims(query("churn", "count", ("@label", "=", "yes"), outcome="no"), "count")[0]["count"] == len(mixed_up)
