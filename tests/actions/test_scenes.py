"""A scene has the shape that was planted in the model, and its parts are the reasons."""

import string

import numpy as np
import pandas as pd
import pytest

from howcome.analogies.scenes import Family, scenes
from howcome.core.audience import DOMAINS
from howcome.language.complexity import word_level
from tests.claims import claim, claims

COLUMNS = ["width", "height", "depth", "length", "weight", "speed"]
ALL_SCENES = [scene for family in Family.__args__ for scene in scenes(family)]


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
    assert all(part["part"] in answer.text for part in claims(answer, "scene_part"))
    if rule in ("plateau", "peak"):
        assert scene["turn"] == pytest.approx(60 if rule == "plateau" else 50, abs=10)


def test_each_reason_has_its_part_and_the_advice_works(assistant, talk):
    answer = talk("Why?", model="loan", style="analogy", level=9)
    plain = talk("Why?", model="loan", user="other", style="plain", level=9)
    said = [reason["feature"] for reason in claims(plain, "reason") if reason["said"]]
    parts = [part["feature"] for part in claims(answer, "scene_part")]
    assert (set(parts), parts[0]) == (set(said), said[0])
    assert claim(answer, "analogy")["family"] == "load"
    assert "but only just" in answer.text
    tip, model = claim(answer, "tipping_point"), assistant.catalogue.get("loan")
    changed = model.table.loc[["1042"]].assign(**{tip["feature"]: tip["tried"]})
    assert (tip["feature"], model.estimator.predict(changed)[0]) == ("debt", "approved")


@pytest.mark.parametrize("case", ["1042", "1043", "1044", "1050"])
def test_no_part_is_larger_than_one_with_a_larger_effect(talk, case):
    answer = talk("Why?", model="loan", case=case, style="analogy", level=13)
    scene = next(scene for scene in ALL_SCENES if scene.id == claim(answer, "analogy")["id"])
    effects = {reason["feature"]: abs(reason["effect"]) for reason in claims(answer, "reason")}
    parts = sorted(claims(answer, "scene_part"), key=lambda part: -effects[part["feature"]])
    sizes = [next(at for at, size in enumerate(scene.sizes) if size[2:] in part["part"]) for part in parts]
    assert sizes == sorted(sizes)


def test_one_of_three_results_needs_only_to_come_first(talk):
    answer = talk("Why?", model="fruit", case=0, style="analogy", level=4)
    assert claim(answer, "analogy")["family"] in ("race", "plateau", "pair")


def test_good_news_is_never_a_burden_and_gets_no_advice(planted, talk):
    planted("dominant")
    answers = [talk("Why?", style="analogy") for _ in range(8)]
    assert {claim(answer, "analogy")["family"] for answer in answers} == {"build", "contest"}
    assert not any(claims(answer, "tipping_point") for answer in answers)


def test_an_estimate_starts_from_the_average(talk):
    answer = talk("Why?", model="houses", case=0, style="analogy", level=4)
    above = claim(answer, "prediction")["value"] > claim(answer, "baseline")["value"]
    assert claim(answer, "analogy")["family"] in ("level", "plateau", "pair")
    assert f"{'lower' if above else 'higher'} than it began" not in answer.text


def test_beside_an_illness_scenes_are_sober(assistant, talk):
    table = pd.DataFrame(np.random.default_rng(0).integers(0, 101, (200, 7)), columns=[*COLUMNS, "tumour_size"])
    assistant.add("cancer", Planted("many"), table)
    given = {claim(talk("Why?", model="cancer", case=0, style="analogy"), "analogy")["id"] for _ in range(6)}
    assert given <= {scene.id for scene in ALL_SCENES if scene.sober}


def test_every_domain_has_a_scene_and_no_two_share_an_id():
    assert {scene.domain for scene in scenes("contest")} == set(DOMAINS)
    assert len({scene.id for scene in ALL_SCENES}) == len(ALL_SCENES)


def test_scenes_have_only_known_slots_no_figures_and_easy_words():
    for scene in ALL_SCENES:
        parts = [scene.main, scene.along, scene.against, scene.rest, *scene.sizes]
        text = " ".join([scene.setup, *parts, scene.ahead, scene.ending, scene.advice])
        slots = {name for _, name, _, _ in string.Formatter().parse(text) if name}
        assert slots - {"size"} <= ({"usual", "target"} if scene.family == "level" else {"result", "other", "side"}), (
            scene.id
        )
        assert not any(character.isdigit() for character in text), scene.id
        words = [word.strip(".,") for word in text.lower().split() if "{" not in word]
        assert sum(word_level(word) <= 5.5 for word in words) / len(words) >= 0.9, scene.id
