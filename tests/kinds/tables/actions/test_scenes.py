"""A scene has the shape that was planted in the model, and its parts are the reasons."""

import string

import numpy as np
import pandas as pd
import pytest

from howcome.analogies.counting import in_steps, out_of
from howcome.analogies.scenes import Family, scenes
from howcome.core.audience import DOMAINS
from howcome.language.complexity import word_level
from tests.claims import claim, claims

COLUMNS = ["width", "height", "depth", "length", "weight", "speed"]
ALL_SCENES = [scene for family in Family.__args__ for scene in scenes(family).values()]
SIMILES = {"pair": "a bulb and a battery", "plateau": "full cup", "too_much": "is too hot", "too_little": "is too cold"}


class Planted:
    classes_ = np.array(["failed", "passed"])

    def __init__(self, rule):
        self.rule = rule

    def predict_proba(self, rows):
        chance = np.clip(RULES[self.rule](rows).to_numpy(dtype=float), 0.01, 0.99)
        return np.column_stack([1 - chance, chance])

    def predict(self, rows):
        return self.classes_[self.predict_proba(rows).argmax(axis=1)]


RULES = {
    "dominant": lambda rows: 0.008 * rows.width + 0.001 * rows.height,
    "many": lambda rows: rows[COLUMNS].mean(axis=1) / 120,
    "pair": lambda rows: 0.1 + 0.8 * ((rows.width > 70) & (rows.height > 70)),
    "plateau": lambda rows: 0.1 + 0.8 * rows.width.clip(upper=60) / 60,
    "lenient": lambda rows: 0.99 - 0.003 * rows.width,
    "peak": lambda rows: 0.95 - 0.9 * (rows.width - 50).abs() / 50,
}


@pytest.fixture
def planted(assistant, talk):
    def why(rule, *, level=9, **values):
        table = pd.DataFrame(np.random.default_rng(0).integers(0, 101, (400, 6)), columns=COLUMNS)
        table.loc[0] = [values.get(name, 90) for name in COLUMNS]
        assistant.add("parts", Planted(rule), table, favourable="passed")
        return talk("Why?", model="parts", case=0, style="analogy", level=level)

    return why


@pytest.mark.parametrize(
    ("rule", "width", "shape"),
    [
        ("dominant", 90, "dominant"),
        ("many", 90, "many"),
        ("pair", 90, "pair"),
        ("plateau", 90, "plateau"),
        ("peak", 50, "just_right"),
        ("peak", 97, "too_much"),
        ("peak", 3, "too_little"),
    ],
)
def test_the_shape_that_was_planted_is_the_one_told(planted, rule, width, shape):
    answer = planted(rule, width=width)
    scene = claim(answer, "analogy")
    assert scene["shape"] == shape
    assert scene["text"] in answer.text
    assert SIMILES.get(shape, "") in answer.text
    if rule in ("plateau", "peak"):
        assert scene["turn"] == pytest.approx(60 if rule == "plateau" else 50, abs=10)


def test_each_reason_has_its_part_and_the_advice_works(assistant, talk):
    answer = talk("Why?", model="loan", style="analogy", level=9)
    plain = talk("Why?", model="loan", user="other", style="plain", level=9)
    said = [reason["feature"] for reason in claims(plain, "reason") if reason["said"]]
    parts = [part["feature"] for part in claims(answer, "scene_part") if part["feature"]]
    assert (set(parts), parts[0]) == (set(said), said[0])
    assert "just short of the line" in answer.text
    assert "$18,400, about twice the usual" in answer.text
    tip, model = claim(answer, "tipping_point"), assistant.catalogue.get("loan")
    changed = model.table.loc[["1042"]].assign(**{tip["feature"]: tip["tried"]})
    assert (tip["feature"], model.estimator.predict(changed)[0]) == ("debt", "approved")


@pytest.mark.parametrize("level", [4, 9])
@pytest.mark.parametrize(("model", "case"), [("loan", "1042"), ("loan", "1043"), ("loan", "1050"), ("houses", 0)])
def test_the_counts_add_up_and_are_the_effects_to_within_one(talk, model, case, level):
    answer = talk("Why?", model=model, case=case, style="analogy", level=level)
    scene, parts = claim(answer, "analogy"), claims(answer, "scene_part")
    effects = {reason["feature"]: reason["effect"] for reason in claims(answer, "reason")}
    effects[None] = claim(answer, "remainder")["effect"]
    sign = -1 if claim(answer, "prediction")["label"] not in (None, "approved") else 1
    assert scene["start"] + sum(part["count"] for part in parts) == scene["end"]
    for part in parts:
        assert part["count"] == pytest.approx(sign * effects[part["feature"]] / scene["worth"], abs=1)
    if model == "loan":
        assert (scene["end"] > scene["mark"]) == (sign > 0)


def test_a_child_counts_to_ten_where_that_is_true_to_the_effects():
    tally = out_of(10, 0.21, [0.42, -0.09, 0.17], 0.5, wins=True)
    assert (tally.start, tally.counts, tally.end, tally.mark) == (2, (4, -1, 2), 7, 5)
    assert tally.is_true_to([0.42, -0.09, 0.17])
    assert not out_of(10, 0.9, [0.02, 0.01], 0.5, wins=True).is_true_to([0.02, 0.01])


def test_a_near_miss_is_not_rounded_onto_the_line():
    assert out_of(100, 0.8, [-0.302, 0.0], 0.5, wins=False).end == 49


def test_the_running_total_never_passes_the_whole():
    assert out_of(100, 0.8, [0.3, -0.2, 0.05], 0.5, wins=True).order() == (1, 0, 2)


def test_an_estimate_moves_in_round_steps():
    tally = in_steps([21_000, -9_500, 400])
    assert (tally.worth, tally.counts) == (10_000, (2, -1, 0))


def test_one_of_three_results_needs_only_to_come_first(talk):
    answer = talk("Why?", model="fruit", case=0, style="analogy", level=4)
    assert "No other answer does as well" in answer.text
    assert "the line" not in answer.text


def test_a_result_that_no_detail_spoke_for_is_owed_to_the_start(planted):
    answer = planted("lenient", level=4)
    assert claim(answer, "analogy")["shape"] == "head_start"
    assert "The head start did most of the work" in answer.text
    assert "biggest reason" not in answer.text


def test_good_news_gets_no_advice(planted):
    assert not claims(planted("dominant"), "tipping_point")


def test_an_estimate_starts_from_the_average(talk):
    answer = talk("Why?", model="houses", case=0, style="analogy", level=4)
    above = claim(answer, "prediction")["value"] > claim(answer, "baseline")["value"]
    assert "It starts at the average" in answer.text
    assert f"{'higher' if above else 'lower'} than it began" in answer.text


def test_beside_an_illness_scenes_are_sober(assistant, talk):
    table = pd.DataFrame(np.random.default_rng(0).integers(0, 101, (200, 7)), columns=[*COLUMNS, "tumour_size"])
    assistant.add("cancer", Planted("many"), table)
    given = {claim(talk("Why?", model="cancer", case=0, style="analogy"), "analogy")["id"] for _ in range(6)}
    assert given <= {scene.id for scene in ALL_SCENES if scene.sober}


def test_every_domain_has_a_scene_and_no_two_share_an_id():
    assert {scene.domain for scene in scenes("share").values()} == set(DOMAINS)
    assert len({scene.id for scene in ALL_SCENES}) == len(ALL_SCENES)


def test_scenes_have_only_known_slots_no_figures_and_easy_words():
    for scene in ALL_SCENES:
        text = " ".join([scene.setup, scene.start, scene.gain, scene.loss, scene.end, scene.advice])
        slots = {name for _, name, _, _ in string.Formatter().parse(text) if name}
        assert slots <= {"goal", "size", "count", "whole"}, scene.id
        assert not any(character.isdigit() for character in text), scene.id
        words = [word.strip(".,") for word in text.lower().split() if "{" not in word]
        assert sum(word_level(word) <= 5.5 for word in words) / len(words) >= 0.9, scene.id
