import re

import numpy as np
import pandas as pd
import pytest

from howcome import Assistant
from howcome.core.audience import Style
from tests import made_up
from tests.claims import claim, claims


def inputs_of(table):
    return table["data"].drop(columns=[table["target"], *filter(None, [table.get("id")])])


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("name", ["churn", "credit", "fruit"])
def test_reasons_are_the_tables_own_columns_and_add_up_to_predict_proba(talk, name, style):
    table = made_up.TABLES[name]()
    model, inputs = table["model"], inputs_of(table)
    for row in range(6):
        case = table["data"][table["id"]][row] if "id" in table else row
        answer = talk("Why?", model=name, case=case, style=style)
        chances = model.predict_proba(inputs.iloc[[row]])[0]
        decided = int(chances[1] >= table["threshold"]) if "threshold" in table else chances.argmax()
        prediction, reasons = claim(answer, "prediction"), claims(answer, "reason")
        assert prediction["label"] == str(model.classes_[decided])
        assert prediction["probability"] == pytest.approx(chances[decided])
        assert sorted(reason["feature"] for reason in reasons) == sorted(inputs)
        total = claim(answer, "baseline")["probability"] + sum(reason["effect"] for reason in reasons)
        assert total == pytest.approx(chances[decided])
        main = max(reasons, key=lambda reason: reason["effect"])
        assert main["said"] or main["effect"] <= 0


def test_a_regressors_reasons_are_in_its_own_unit(talk):
    table = made_up.houses()
    row = int(table["data"].floor_area.idxmax())
    answer = talk("Why?", model="houses", case=row)
    reasons = claims(answer, "reason")
    assert reasons[0]["feature"] == "floor_area"
    assert reasons[0]["effect"] == pytest.approx(
        2000 * (table["data"].floor_area[row] - table["data"].floor_area.mean()), rel=0.1
    )
    total = claim(answer, "baseline")["value"] + sum(reason["effect"] for reason in reasons)
    assert total == pytest.approx(table["model"].predict(inputs_of(table).iloc[[row]])[0])
    assert "floor area" in answer.text
    assert "%" not in answer.text


def test_a_one_hot_group_is_one_reason_under_the_column_that_is_set(talk):
    data = made_up.credit()["data"]
    answer = talk("Why?", model="credit", case=int(data.purpose_travel.idxmax()))
    effects = {reason["feature"]: reason["effect"] for reason in claims(answer, "reason")}
    assert effects["purpose_travel"] != 0
    assert effects["purpose_car"] == effects["purpose_education"] == 0
    assert "travel" in answer.text
    assert "purpose_" not in answer.text


def test_the_evidence_is_the_same_for_every_reader_and_after_a_restart(talk):
    def effects(answer):
        return [(reason["feature"], reason["effect"]) for reason in claims(answer, "reason")]

    first = talk("Why?", model="loan", user="child", level=3, style="analogy")
    again = Assistant().ask("Why?", model="loan", user="expert", level=18)
    assert effects(first) == effects(again)


def test_an_empty_cell_is_said_to_be_not_given(talk):
    answer = talk("Was it the monthly charges?", model="churn", case="C0003", level=17)
    assert next(r for r in claims(answer, "reason") if r["feature"] == "MonthlyCharges")["value"] is None
    assert "not given" in talk("Show case C0003", level=8).text


def test_a_category_never_seen_is_said_to_be_new(assistant, talk):
    values = inputs_of(made_up.churn()).iloc[0].to_dict() | {"Contract": "Weekly"}
    assistant.post_case("churn", "new", values)
    answer = talk("Why?", model="churn", case="new")
    assert "not seen before" in answer.text
    assert claim(answer, "caution")["value"] == "Weekly"


def test_a_decision_that_the_model_no_longer_gives_is_not_explained(assistant, talk):
    values = inputs_of(made_up.churn()).iloc[0].to_dict() | {"Contract": "Yearly", "MonthlyCharges": 20}
    assistant.post_case("churn", "old", values, logged="yes")
    answer = talk("Why?", model="churn", case="old")
    assert (claim(answer, "logged")["label"], claim(answer, "prediction")["label"]) == ("yes", "no")
    assert not claims(answer, "reason")


def test_each_style_reads_differently_at_each_level(talk):
    texts = {
        (style, level): talk("Why was I turned down?", model="loan", user=f"{style}{level}", style=style, level=level)
        for style in Style
        for level in (4, 9, 16)
    }
    assert len({answer.text for answer in texts.values()}) == 9
    assert all(answer.style == style for (style, _), answer in texts.items())
    for (_, level), answer in texts.items():
        assert ("late_payments" in answer.text) == (level == 16)
        assert level == 16 or not re.search("feature|shap", answer.text, re.IGNORECASE)


def test_a_wrong_premise_is_put_right_first(talk):
    assert talk("Why was I approved?", model="loan").text.startswith("Actually, you were turned down")
    assert "Actually" not in talk("Why wasn't I approved?").text


def test_why_not_contrasts_the_two_classes(talk):
    data = made_up.fruit()["data"]
    answer = talk(f"Why is case {(data.fruit == 'apple').idxmax()} not a banana?", model="fruit")
    chances, baseline = claim(answer, "prediction")["probabilities"], claim(answer, "baseline")
    total = baseline["probability"] + sum(reason["effect"] for reason in claims(answer, "reason"))
    assert baseline["against"] == "banana"
    assert total == pytest.approx(chances["apple"] - chances["banana"])
    assert re.search(r"chance of [^.]*banana.? is (under )?\d+%", answer.text)


def test_a_concepts_relevance_is_measured_on_the_table(assistant, talk):
    model = assistant.catalogue.get("loan")
    relevance = claim(talk("Why?", model="loan", style="concept"), "relevance")
    alike = model.table.query(
        " and ".join(
            f"{name} {sign.replace('=', '==') if sign == '=' else sign} {value}"
            for name, sign, value in relevance["conditions"]
        )
    )
    assert relevance["rows"] == len(alike)
    assert relevance["rate"] == pytest.approx((model.estimator.predict(alike) == relevance["label"]).mean())


def test_an_analogy_has_the_relation_that_was_measured(talk):
    answer = talk("Why?", model="loan", style="analogy")
    assert claim(answer, "analogy")["relation"] == claim(answer, "relevance")["relation"]
    assert claim(answer, "analogy")["domain"] != "finance"
    assert claim(answer, "analogy")["source"] in answer.text


def test_with_no_fitting_analogy_the_concept_answer_is_given_and_says_so(talk):
    answer = talk("Why?", "Explain it in finance terms", model="loan")
    assert answer.style == "concept"
    assert "no comparison" in answer.text


@pytest.mark.parametrize("level", [3, 8, 14])
def test_a_sports_fan_gets_fresh_analogies_mostly_from_sports(assistant, talk, level):
    assistant.set_profile("fan", level=level, style="analogy", interests=["sports"])
    given = [claim(talk("Why?", user="fan", model="loan"), "analogy") for _ in range(12)]
    assert all(len({analogy["id"] for analogy in given[at : at + 3]}) == 3 for at in range(10))
    assert sum(analogy["domain"] == "sports" for analogy in given) >= 8


def test_a_hard_term_is_explained_once(assistant, talk):
    assistant.set_profile("sam", level=8)
    card = assistant.catalogue.card_path("loan")
    card.write_text(card.read_text().replace("name: late payments", "name: delinquencies"))
    assert claim(talk("Why?", model="loan"), "definition")["term"] == "delinquencies"
    assert not claims(talk("Why was I turned down?"), "definition")


def test_latitude_and_longitude_are_told_as_one_place_but_claimed_apart(assistant, talk):
    places = pd.DataFrame(
        np.random.default_rng(0).uniform(30, 40, (200, 2)).round(2), columns=["latitude", "longitude"]
    )
    places.loc[0] = 39, 36.5
    assistant.add("places", lambda rows: 1000 * (rows["latitude"] - rows["longitude"]), places)
    answer = talk("Why?", model="places", case=0)
    effects = {reason["feature"]: reason["effect"] for reason in claims(answer, "reason")}
    assert effects["latitude"] > 0 > effects["longitude"]
    assert claim(answer, "joint")["effect"] == pytest.approx(sum(effects.values()))
    assert "spot on the map" in answer.text
    assert "On the other hand" not in answer.text


def test_bad_news_is_not_likened_to_good(talk):
    given = [claim(talk("Why?", model="loan", style="analogy"), "analogy") for _ in range(20)]
    assert not any(re.search(r"\b(good|better|happy|goal)\b", analogy["outcome"]) for analogy in given)


@pytest.mark.parametrize(("name", "case"), [("churn", "C0007"), ("houses", "3")])
def test_a_result_comes_with_the_average_that_its_reasons_start_from(query, name, case):
    result, reasons = (query(name, kind, case=case) for kind in ("prediction", "why"))
    assert claim(result, "baseline") == claim(reasons, "baseline")
    assert "the average of" in result.text.partition(". ")[0]
