"""Faults are planted in the product itself, and must be found from the model alone."""

import json
import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from sklearn.linear_model import LinearRegression, LogisticRegression
from sqlalchemy import select

from howcome.evaluation.model.battery import WHY, Probe, sandbox
from howcome.evaluation.model.page import page
from howcome.evaluation.model.places import check_places
from howcome.evaluation.model.reference import Reference
from howcome.evaluation.model.report import CHECKS, evaluate_model
from howcome.evaluation.model.wording import check_numbers, check_sentences
from howcome.kinds.tables.actions import recourse as recourse_action
from howcome.kinds.tables.actions import why as why_action
from howcome.kinds.tables.evidence.attribution import concept_effects
from howcome.kinds.tables.wording import why as why_wording
from howcome.narration.figures import Amount, Chance
from howcome.narration.messages import say
from howcome.narration.phrases import Value
from howcome.narration.tracing import MARK
from howcome.store.tables import all_tables
from tests.made_up import TABLES, churn, fitted

ALL_PERFECT = dict.fromkeys(CHECKS, 1.0)


@pytest.fixture
def evaluate(assistant):
    def run(name="loan", cases=2, levels=(8,)):
        return evaluate_model(name, assistant.settings, assistant.home, cases=cases, levels=levels).to_dict(ALL_PERFECT)

    return run


def failed(report):
    """Apart from readability, which a sampled case may miss by a little."""
    return {fault["check"] for fault in report["faults"]} - CHECKS["readability"].keys()


def plant_in_evidence(monkeypatch, change):
    attribute = why_action.attribute

    def faulty(model, case, **options):
        evidence = attribute(model, case, **options)
        columns = tuple(sorted(change(evidence.columns), key=lambda effect: -abs(effect.size)))
        return replace(evidence, columns=columns, concepts=concept_effects(model.card, columns))

    monkeypatch.setattr(why_action, "attribute", faulty)


def plant_sentence(monkeypatch, words):
    opening = why_wording.opening
    monkeypatch.setattr(why_wording, "opening", lambda *args, **options: [*opening(*args, **options), words])


def test_the_demo_passes_and_nothing_is_left_behind(assistant, evaluate):
    report = evaluate(cases=3, levels=(4, 17))
    assert not failed(report), report["faults"]
    assert report["figures"]["readability"] > 0.9
    assert all(check["checked"] for check in report["checks"])
    assert report["deletion"]["claimed"][2] > report["deletion"]["random"][2]
    assert not any(assistant.database.rows(select(table)) for table in all_tables())


@pytest.mark.parametrize("name", TABLES)
def test_other_kinds_of_table_are_true_to_their_models(evaluate, name):
    report = evaluate(name)
    assert report["figures"]["faithfulness"] == report["figures"]["answered"] == 1, report["faults"]


def test_a_swapped_sign_is_caught(evaluate, monkeypatch):
    plant_in_evidence(monkeypatch, lambda effects: [replace(effects[0], size=-effects[0].size), *effects[1:]])
    report = evaluate()
    assert {"effects", "directions", "sums"} <= failed(report)
    assert "the wrong sign" in json.dumps(report["faults"])


def test_effects_that_add_up_but_belong_to_other_columns_are_caught(evaluate, monkeypatch):
    plant_in_evidence(
        monkeypatch, lambda effects: [replace(a, key=b.key) for a, b in zip(effects, effects[::-1], strict=True)]
    )
    found = failed(evaluate(cases=4))
    assert {"effects", "main reason", "deletion"} <= found
    assert "sums" not in found


def test_right_claims_worded_the_wrong_way_round_are_caught(evaluate, monkeypatch):
    effect_of = why_wording.effect_of
    monkeypatch.setattr(why_wording, "effect_of", lambda effect, *rest, **how: effect_of(-effect, *rest, **how))
    assert failed(evaluate()) == {"directions"}


def test_a_signed_figure_is_read_as_that_of_its_own_column(assistant):
    with sandbox("loan", assistant.settings, assistant.home) as box:
        exchange, reference = box.ask(Probe("why", WHY, 17, "1042")), Reference(box.model, 0)

    def faults(text):
        worded = replace(exchange, answer=replace(exchange.answer, text=text))
        return [finding.fault for finding in check_sentences(worded, reference) if finding.fault]

    assert not faults("A record (+0.28), chiefly late_payments = 4; years_employed = 8 (−0.15).")
    assert len(faults("It has late_payments = 4 (−0.28); years_employed = 8 (−0.15).")) == 1


def test_an_invented_number_is_caught(evaluate, monkeypatch):
    plant_sentence(monkeypatch, "Most people owe $73,456.")
    report = evaluate()
    assert failed(report) == {"numbers"}
    assert report["faults"][0]["fault"] == "No claim holds 73,456."
    assert report["failures"][0].startswith("Faithfulness is")


def test_an_invented_figure_is_caught_though_it_rounds_to_a_true_one(evaluate, monkeypatch):
    why = why_wording.why

    def with_a_guess(claims, speaker):
        return [*why(claims, speaker), say("why.average_score", usual=Chance(claims[1].amount + 0.001))]

    monkeypatch.setattr(why_wording, "why", with_a_guess)
    assert failed(evaluate(cases=1)) == {"numbers", "places"}


@pytest.mark.parametrize(
    "worded",
    [
        lambda digit: f"Most people have {digit} loans.",
        lambda digit: say("why.average_score", usual=Amount(digit)),
        lambda digit: say("why.average_score", usual=Value("income", digit)),
    ],
)
def test_no_invented_digit_is_missed_though_the_case_has_some_of_them(assistant, monkeypatch, worded):
    planted = []
    opening = why_wording.opening
    monkeypatch.setattr(why_wording, "opening", lambda *args, **options: [*opening(*args, **options), *planted])
    with sandbox("loan", assistant.settings, assistant.home) as box:
        for digit in range(1, 10):
            planted[:] = [worded(digit)]
            assert check_numbers(box.ask(Probe("why", WHY, 9, "1042")), box.model.card, is_table=True).fault, digit


@pytest.mark.parametrize(
    ("probe", "one", "other"),
    [
        (Probe("why", WHY, 9, "1042"), "18,400", "9,100"),
        (Probe("why", WHY, 12, "1042"), "40", "50"),
        (Probe("why", WHY, 17, "1042"), "0.60", "0.42"),
        (Probe("why", WHY, 17, "1042"), "0.28", "0.14"),
        (Probe("prediction", "What if debt were 13400?", 9, "1042"), "40", "51"),
    ],
)
def test_true_numbers_in_each_others_places_are_caught(assistant, probe, one, other):
    with sandbox("loan", assistant.settings, assistant.home) as box:
        exchange, card = box.ask(probe), box.model.card
    swaps = {one.translate(MARK): other.translate(MARK), other.translate(MARK): one.translate(MARK)}
    assert all(words in exchange.marked for words in swaps)
    swapped = re.sub(
        rf"(?<!\d)({'|'.join(map(re.escape, swaps))})(?!\d)", lambda found: swaps[found[0]], exchange.marked
    )
    assert not check_places(exchange, card).fault
    assert check_places(replace(exchange, marked=swapped), card).fault


def test_jargon_is_caught_at_level_4_and_allowed_at_17(evaluate, monkeypatch):
    plant_sentence(monkeypatch, "Look at the regression.")
    report = evaluate(levels=(4, 17))
    assert [fault["level"] for fault in report["faults"] if "regression" in fault["fault"]] == [4] * 6
    assert report["failures"][-1].startswith("Readability is")


def test_advice_that_does_not_work_is_caught(evaluate, monkeypatch):
    find_ways = recourse_action.find_ways

    def idle(model, case, **options):
        ways = find_ways(model, case, **options)
        return [replace(way, changes={name: case.values[name] for name in way.changes}) for way in ways]

    monkeypatch.setattr(recourse_action, "find_ways", idle)
    assert "advice" in failed(evaluate("credit", cases=4))


def test_evidence_that_drifts_is_caught(evaluate, monkeypatch):
    drift = iter(range(1000))
    plant_in_evidence(monkeypatch, lambda effects: [replace(e, size=e.size + 1e-7 * next(drift)) for e in effects])
    assert failed(evaluate(cases=1)) == {"same for all readers", "same when reloaded"}


def test_a_network_is_checked_as_far_as_it_can_be_and_the_rest_is_not_passed(evaluate):
    report = evaluate("alarm")
    assert "Only a table model's claims" in report["limit"]
    assert report["figures"]["deletion"] is None
    assert "Deletion can't be measured for this model." in report["failures"]
    assert "not measured" in page(report)


def test_codes_are_listed_with_their_line_and_stay_text_on_the_page(assistant, evaluate):
    code = "<script>zqx</script>"
    table = churn()["data"].drop(columns="customerID").rename(columns={"Contract": code})
    assistant.add("odd", fitted(table, "Churn", LogisticRegression()), table, target="Churn")
    report = evaluate("odd")
    name = report["hard_names"][0]
    assert (name["column"], name["problem"]) == (code, "It is a code, not words.")
    assert code in assistant.catalogue.card_path("odd").read_text().splitlines()[name["line"] - 1]
    shown = BeautifulSoup(page(report), "html.parser")
    assert code in shown.get_text()
    assert len(shown.select("svg")) == 2
    assert not shown.select("script, [src], [href]")


def test_a_what_if_may_move_a_column_that_follows_the_one_named(assistant, evaluate):
    table = pd.DataFrame(np.random.default_rng(0).integers(2, 40, (300, 2)), columns=["width", "depth"])
    table = table.assign(area=table.width * table.depth, price=3.0 * table.width * table.depth)
    assistant.add("boxes", fitted(table, "price", LinearRegression()), table, target="price")
    assert assistant.catalogue.get("boxes").card.derived == {"area"}
    assert "results" not in failed(evaluate("boxes"))
