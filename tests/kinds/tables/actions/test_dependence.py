"""Curves and tipping points, against the users' own models."""

from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeClassifier

from howcome.core.errors import Forbidden
from howcome.core.question_schema import BadQuestion
from tests import made_up
from tests.claims import claim, claims
from tests.kinds.tables.actions.tables import frame, question, scored

CASES = [("churn", "C0007", "MonthlyCharges"), ("credit", "5", "income"), ("fruit", "0", "skin_length_mm")]


def at(model, case, **values):
    return scored(model, frame(model).loc[[case]].assign(**values)).iloc[0]


def score_of(row, curve):
    return row[f"p_{curve['label']}" if curve["label"] else "score"]


@pytest.mark.parametrize(
    ("model", "case", "column"), [*CASES, ("houses", "3", "floor_area"), ("houses", "3", "district")]
)
def test_each_point_of_a_cases_curve_is_the_models_score(query, model, case, column):
    answer = query(model, "dependence", case=case, features=column)
    curve, own = claim(answer, "curve"), frame(model).loc[case]
    values, scores = zip(*curve["points"], strict=True)
    rows = scored(model, frame(model).loc[[case] * len(values)].assign(**{column: values}))
    assert scores == pytest.approx(score_of(rows, curve).tolist())
    assert (curve["case"], curve["own"]) == (case, own[column])
    assert own[column] in values
    assert len(values) > 2
    assert case in answer.text
    assert "(now)" in "".join(ElementTree.fromstring(answer.chart.svg).itertext())


def test_a_one_hot_group_is_varied_as_one(query):
    curve = claim(query("credit", "dependence", case="5", features="purpose_travel"), "curve")
    members = ["purpose_car", "purpose_education", "purpose_travel"]
    expected = {one: at("credit", "5", **{name: int(name == one) for name in members}).score for one in members}
    assert dict(curve["points"]) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("model", "column", "conditions", "expression"),
    [
        ("churn", "MonthlyCharges", [("Age", "<", 30)], "Age < 30"),
        ("churn", "Contract", [], "Age > 0"),
        ("fruit", "weight_g", [], "weight_g > 0"),
        ("houses", "floor_area", [("bedrooms", "=", 2)], "bedrooms == 2"),
    ],
)
def test_a_curve_over_rows_is_their_mean_with_each_value(query, model, column, conditions, expression):
    curve, rows = (
        claim(query(model, "dependence", *conditions, features=column), "curve"),
        frame(model).query(expression),
    )
    assert curve["case"] is None
    for value, score in curve["points"][::4]:
        expected = score_of(scored(model, rows.assign(**{column: value})), curve).mean()
        assert score == pytest.approx(expected, abs=1e-6 if len(rows) <= 300 else 0.02)


def test_it_is_told_in_the_direction_asked(query):
    up, down = (
        query("houses", "dependence", case="3", features="floor_area", direction=way).text for way in ("up", "down")
    )
    assert "A bigger floor area would raise" in up
    assert "A smaller floor area would lower" in down
    assert "lower" not in up


def test_two_columns_give_two_curves_and_say_which_does_more(query):
    answer = query("houses", "dependence", case="3", features=["bedrooms", "floor_area"])
    assert [curve["feature"] for curve in claims(answer, "curve")] == ["bedrooms", "floor_area"]
    assert "floor area can do more" in answer.text


def test_a_column_that_does_nothing_is_said_to(query):
    assert "no difference" in query("credit", "dependence", case="5", features="shoe_size").text


def test_a_missing_value_gets_the_whole_range(query):
    answer = query("churn", "dependence", case="C0003", features="MonthlyCharges")
    assert "not given" in answer.text
    assert None not in dict(claim(answer, "curve")["points"])


@pytest.mark.parametrize(("model", "case", "column"), CASES)
def test_no_value_nearer_than_the_tipping_point_changes_the_class(query, model, case, column):
    tip, own = claim(query(model, "tipping_point", case=case, features=column), "tipping_point"), frame(model).loc[case]
    assert tip["reached"]
    assert at(model, case, **{column: tip["tried"]}).predicted == tip["label"] != own.predicted
    reach = abs(tip["tried"] - own[column]) - 0.01 * np.ptp(frame(model)[column].dropna())
    nearer = np.linspace(own[column] - reach, own[column] + reach, 50).clip(frame(model)[column].min())
    assert set(scored(model, frame(model).loc[[case] * 50].assign(**{column: nearer})).predicted) == {own.predicted}


def test_an_estimate_or_a_chance_is_brought_past_its_goal(query):
    goal = round(frame("houses").score["3"] - 40_000)
    sent = {"case": "3", "features": "floor_area", "goal": ("@score", "<", goal)}
    area = claim(query("houses", "tipping_point", **sent), "tipping_point")["tried"]
    assert at("houses", "3", floor_area=area).score < goal <= at("houses", "3", floor_area=area + 1).score
    case = (frame("churn").score - 0.6).abs().idxmin()
    sent = {"case": case, "features": "MonthlyCharges", "goal": ("@score:no", ">=", 80)}
    charges = claim(query("churn", "tipping_point", **sent), "tipping_point")["tried"]
    assert at("churn", case, MonthlyCharges=charges).p_no >= 0.8 > at("churn", case, MonthlyCharges=charges + 1).p_no


def test_where_no_value_tips_it_says_how_far_it_gets(query):
    answer = query("houses", "tipping_point", case="3", features="bedrooms", goal=("@score", ">", 2_000_000))
    tip = claim(answer, "tipping_point")
    assert not tip["reached"]
    assert tip["value"] == pytest.approx(at("houses", "3", bedrooms=tip["tried"]).score)
    assert "would not bring the estimate above 2,000,000" in answer.text


def test_with_no_column_it_takes_one_that_tips(query):
    tip = claim(query("churn", "tipping_point", case="C0007"), "tipping_point")
    assert (tip["feature"], tip["reached"]) == ("MonthlyCharges", True)


def test_an_estimate_with_no_goal_gets_its_curve_and_is_asked_for_one(query):
    answer = query("houses", "tipping_point", case="3", features="floor_area")
    assert "name a figure" in answer.text
    assert claims(answer, "curve")


@pytest.mark.parametrize(
    "fields", [{"features": "@score"}, {"goal": ("Age", ">", 3)}, {"goal": ("@score", ">", 300)}, {"top": 2}]
)
def test_what_makes_no_sense_is_refused(query, fields):
    with pytest.raises(BadQuestion, match=next(iter(fields))):
        query("churn", "tipping_point", case="C0007", **fields)


def test_a_model_that_gives_only_classes_gets_no_chances(assistant):
    table = pd.DataFrame({"height": np.arange(100, 200), "tall": np.where(np.arange(100, 200) > 170, "yes", "no")})
    tree = DecisionTreeClassifier().fit(table[["height"]], table.tall)
    assistant.add("tall", tree.predict, table, target="tall")
    for kind in ("dependence", "tipping_point"):
        answer = assistant.query(question(kind, case="20", features="height"), model="tall", level=11)
        assert "171" in answer.text
        assert "%" not in answer.text


@pytest.fixture
def boxes(assistant):
    """The model goes by the area alone, which is the width times the depth."""
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"width": rng.integers(10, 60, 400), "depth": rng.integers(10, 60, 400)})
    table = table.assign(area=table.width * table.depth, price=3.0 * table.width * table.depth)
    assistant.add("boxes", LinearRegression().fit(table.drop(columns="price"), table.price), table, target="price")
    return table[table.width < 25].iloc[0]


def test_a_column_that_follows_another_moves_with_it(query, boxes):
    case, goal = str(boxes.name), ("@score", ">", 1.5 * boxes.price)
    answer = query("boxes", "dependence", case=case, features="width")
    assert {round(score) for _, score in claim(answer, "curve")["points"]} == {boxes.price}
    for width, price in claim(answer, "tied_curve")["points"]:
        assert price == pytest.approx(3 * width * boxes.depth)
    assert "A higher width would raise" in answer.text
    tip = claim(query("boxes", "tipping_point", case=case, features="width", goal=goal), "tipping_point")
    assert tip["along"] == {"area": tip["tried"] * boxes.depth}
    changes = claim(query("boxes", "recourse", case=case, goal=goal), "recourse")["changes"]
    assert changes["area"] == changes.get("width", boxes.width) * changes.get("depth", boxes.depth)
    assert not claims(query("boxes", "recourse", case=case, goal=goal, without="area"), "recourse")


def test_what_a_member_hears_does_not_move_with_another_persons_extreme(assistant):
    table, heard = made_up.churn(), []
    for name, charges in (("one", 987.65), ("other", 12_345.67)):
        data = table["data"].assign(MonthlyCharges=lambda rows: rows.MonthlyCharges.mask(rows.index == 50, charges))  # noqa: B023
        assistant.add(name, **table | {"data": data})
        assistant.accounts.add("kim", cases=[(name, "C0007")])
        sent = [
            question("dependence", case="C0007", features="MonthlyCharges"),
            question("tipping_point", case="C0007", features="MonthlyCharges", goal=("@score", ">=", 1)),
            question("recourse", case="C0007", features="MonthlyCharges", goal=("@score", ">=", 0.999_999)),
        ]
        answers = [assistant.query(each, model=name, user="kim").to_dict() for each in sent]
        heard.append([(answer["text"], answer["claims"], answer["chart"]) for answer in answers])
    assert heard[0] == heard[1]
    with pytest.raises(Forbidden):
        assistant.query(question("dependence", ("Age", ">", 30), features="MonthlyCharges"), model="one", user="kim")


def test_a_tip_among_the_extremes_is_found_and_comes_after_an_ordinary_one(assistant):
    table = pd.DataFrame({"weight": np.arange(400.0)})
    labels = np.where(table.weight.between(150, 397), "good", "bad")
    assistant.add("parcels", DecisionTreeClassifier().fit(table, labels), table.assign(result=labels), target="result")
    answer = assistant.query(question("tipping_point", case="350", features="weight"), model="parcels")
    assert [(tip["reached"], tip["tried"] > 350) for tip in claims(answer, "tipping_point")] == [
        (True, False),
        (True, True),
    ]
