"""Cases and what-ifs side by side, against the users' own models."""

from itertools import permutations

import pandas as pd
import pytest

from howcome.core.question_schema import BadQuestion
from tests.claims import claim, claims
from tests.kinds.tables.actions.tables import frame, inputs_of, scored


def score(rows, label):
    return rows[f"p_{label}" if label else "score"]


def shapley_by_every_order(model, one, other, label):
    rows = inputs_of(model, frame(model))
    orders = list(permutations(name for name in rows if rows.at[one, name] != rows.at[other, name]))
    steps = [(order, count) for order in orders for count in range(len(order) + 1)]
    mixed = [{name: rows.at[one if name in order[:count] else other, name] for name in rows} for order, count in steps]
    gains = score(scored(model, pd.DataFrame(mixed)), label).diff()
    switched = pd.Series([order[count - 1] if count else None for order, count in steps])
    return gains.groupby(switched).mean().to_dict()


@pytest.mark.parametrize(
    ("model", "one", "other"), [("churn", "C0007", "C0002"), ("fruit", "0", "1"), ("houses", "3", "4")]
)
def test_the_gap_between_two_cases_is_shared_among_the_columns_that_differ(query, model, one, other):
    answer = query(model, "compare", scopes=[{"case": one}, {"case": other}])
    gap, effects = claim(answer, "gap"), {each["feature"]: each["effect"] for each in claims(answer, "difference")}
    scores = score(frame(model), gap["label"])
    assert gap["size"] == pytest.approx(scores[one] - scores[other])
    assert sum(effects.values()) == pytest.approx(gap["size"])
    assert effects == pytest.approx(shapley_by_every_order(model, one, other, gap["label"]), abs=1e-6)
    assert [side["case"] for side in claims(answer, "side")] == [one, other]


@pytest.mark.parametrize("level", [4, 11, 17])
def test_each_case_is_named_with_its_own_class(query, level):
    cases = frame("fruit").drop_duplicates("predicted")
    text = query("fruit", "compare", scopes=[{"case": id} for id in cases.index], level=level).text
    sentences = [sentence for sentence in text.split(". ") if "tries to guess" not in sentence]
    for sentence, (id, row) in zip(sentences, cases.iterrows(), strict=False):
        assert f" {id}" in sentence
        assert row.predicted in sentence


def test_among_many_the_gap_is_between_the_furthest_apart(query):
    ids = ["3", "4", "5", "6"]
    gap, scores = (
        claim(query("houses", "compare", scopes=[{"case": id} for id in ids]), "gap"),
        frame("houses").score[ids],
    )
    assert {ids[place] for place in gap["sides"]} == {scores.idxmax(), scores.idxmin()}


def test_a_case_beside_its_group_owes_nothing_to_what_they_share(query):
    rows = frame("houses")
    district = rows.district["3"]
    answer = query("houses", "compare", case="3", scopes=[{}, {"where": [[("district", "=", district)]]}])
    gap = rows.score["3"] - rows.score[rows.district == district].mean()
    effects = {each["feature"]: each["effect"] for each in claims(answer, "difference")}
    assert claim(answer, "gap")["size"] == pytest.approx(gap) == sum(effects.values())
    assert "district" not in effects


def test_a_case_alone_is_set_beside_the_others(query):
    others = claims(query("houses", "compare", case="3"), "side")[1]
    assert others["value"] == pytest.approx(frame("houses").score.drop("3").mean())


def test_two_what_ifs_each_start_from_the_facts(query):
    sides = [{"changes": [("bedrooms", "add", 1)]}, {"changes": [("floor_area", "add", -50)]}]
    answer, row = query("houses", "compare", case="3", scopes=sides), frame("houses").loc[["3"]]
    tried = row, row.assign(bedrooms=row.bedrooms + 1), row.assign(floor_area=row.floor_area - 50)
    assert [side["value"] for side in claims(answer, "side")] == pytest.approx(
        scored("houses", pd.concat(tried)).score.tolist()
    )
    assert "the second would do more" in answer.text


def test_the_better_what_if_is_the_one_that_helps_and_not_the_larger(query):
    case = (frame("churn").score - 0.5).abs().idxmin()
    sides = [{"changes": [("MonthlyCharges", "add", step)]} for step in (20, -5)]
    assert "the second would help more" in query("churn", "compare", case=case, scopes=sides).text


def test_a_named_column_is_told_even_where_they_agree(query):
    rows = frame("churn")
    one, other = rows[rows.Contract == "Monthly"].index[:2]
    answer = query("churn", "compare", case=one, scopes=[{"case": other}], features=["Contract", "Age"])
    assert "don't differ in contract" in answer.text
    assert [each["feature"] for each in claims(answer, "difference") if each["said"]] == ["Age"]


def test_too_many_sides_are_refused(query):
    with pytest.raises(BadQuestion, match="up to 8"):
        query("houses", "compare", scopes=[{"case": str(id)} for id in range(9)])
