"""A scene has the shape that was planted in the model, and its parts are the reasons."""

import re
import string

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from howcome.analogies.scenes import scenes
from howcome.core.audience import DOMAINS
from howcome.core.claims.talk import Family
from howcome.language.complexity import word_level
from tests.claims import claim, claims

COLUMNS = ["width", "height", "depth", "length", "weight", "speed"]
ALL_SCENES = [scene for family in Family.__args__ for scene in scenes(family).values()]
WORDED = ("setup", "plus", "again", "minus", "further", "overcome", "end", "undo")
SLOTS = {"a", "s", "k", "score", "share", "above", "result", "other", "best", "over", "under"}
SLOTS |= {"estimate", "topic", "turn", "guess", "who", "one", "leader", "much", "is", "typical"}


class Planted:
    classes_ = np.array(["failed", "passed"])

    def __init__(self, rule):
        self.rule = rule

    def predict_proba(self, rows):
        chance = np.clip(RULES[self.rule](rows).to_numpy(dtype=float), 0.01, 0.99)
        return np.column_stack([1 - chance, chance])

    def predict(self, rows):
        return self.classes_[self.predict_proba(rows).argmax(axis=1)]


class Bands(Planted):
    classes_ = np.array(["a", "b", "c"])

    def predict_proba(self, rows):
        return 0.02 + 0.94 * np.eye(3)[np.digitize(rows.width, [34, 67])]


class Estimator:
    def __init__(self, rule):
        self.rule = rule

    def predict(self, rows):
        return ESTIMATES[self.rule](rows).to_numpy(dtype=float)


ESTIMATES = {
    "rises": lambda rows: 100 + 5 * rows.width + rows.height / 5,
    "two_things": lambda rows: 100 + 5 * rows.width + 2 * rows.height,
    "even": lambda rows: rows[COLUMNS].sum(axis=1),
    "levels_off": lambda rows: 100 + 5 * rows.width.clip(upper=50),
}
RULES = {
    "dominant": lambda rows: 0.008 * rows.width + 0.001 * rows.height,
    "many": lambda rows: rows[COLUMNS].mean(axis=1) / 120,
    "pair": lambda rows: 0.1 + 0.8 * ((rows.width > 70) & (rows.height > 70)),
    "either": lambda rows: 0.55 + 0.4 * ((rows.width > 70) & (rows.height > 70)),
    "lenient": lambda rows: 0.99 - 0.003 * rows.width,
    "forgiving": lambda rows: 0.99 - 0.3 * (rows.width > 80) - 0.0005 * rows.height,
    "strict": lambda rows: 0.9 - 0.3 * (rows.width > 80) - 0.3 * (rows.height > 80),
    "turns_back": lambda rows: 0.1 + 0.8 * (rows.width.between(40, 92) | rows.width.between(10, 15)),
    "peak": lambda rows: 0.95 - 0.9 * (rows.width - 50).abs() / 50,
}


@pytest.fixture
def planted(assistant, talk):
    def why(rule, *, level=9, threshold=None, **values):
        table = pd.DataFrame(np.random.default_rng(0).integers(0, 101, (400, 6)), columns=COLUMNS)
        table.loc[0] = [values.get(name, 90) for name in COLUMNS]
        model = Planted(rule) if rule in RULES else Estimator(rule) if rule in ESTIMATES else Bands(rule)
        assistant.add("parts", model, table, favourable="passed" if rule in RULES else None, threshold=threshold)
        return talk("Why?", model="parts", case=0, style="analogy", level=level)

    return why


@pytest.mark.parametrize(
    ("rule", "width", "shape"),
    [
        ("dominant", 90, "over"),
        ("dominant", 10, "under"),
        ("many", 90, "many"),
        ("pair", 90, "pair"),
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
    for role in scenes(scene["family"])[scene["id"]].shapes.get(shape, ()):
        assert f"is {role}" in answer.text
    if rule in ("dominant", "peak"):
        assert scene["turn"] == pytest.approx(51.25 if rule == "dominant" else 50, abs=2 if rule == "dominant" else 10)


def test_a_result_that_comes_anyway_is_not_said_to_take_a_pair(planted):
    assert claim(planted("either"), "analogy")["shape"] != "pair"


def test_an_estimate_with_one_reason_is_told_without_it_too(planted, assistant):
    answer = planted("rises")
    tip, table = claim(answer, "tipping_point"), assistant.catalogue.get("parts").table
    assert tip["tried"] == pytest.approx(table.width.median(), abs=1)
    assert tip["value"] == pytest.approx(ESTIMATES["rises"](table.iloc[:1].assign(width=tip["tried"])).iloc[0])


def test_a_number_that_levels_off_says_where(planted):
    answer = planted("levels_off")
    assert claim(answer, "analogy")["turn"] == pytest.approx(50, abs=6)
    assert "full cup" in answer.text


@pytest.mark.parametrize(
    ("width", "height", "stand", "words"),
    [
        (99, 99, "agreed", r"biggest.*medium-sized.*a long way above.*that high"),
        (70, 20, "opposed", r"But.*a little above"),
    ],
)
def test_an_estimate_runs_from_the_average_to_an_end_that_is_far_or_not(
    planted, assistant, width, height, stand, words
):
    answer = planted("two_things", width=width, height=height)
    scene, estimates = claim(answer, "analogy"), ESTIMATES["two_things"](assistant.catalogue.get("parts").table)
    assert scene["stand"] == stand
    assert scene["share_further"] == pytest.approx((estimates >= estimates.iloc[0]).mean(), abs=0.01)
    assert re.search(words, answer.text, re.DOTALL)


@pytest.mark.parametrize(("width", "label"), [(10, "a"), (45, "b")])
def test_of_three_results_the_one_whose_size_fits_is_told(planted, width, label):
    answer = planted("bands", width=width)
    scene = claim(answer, "analogy")
    assert (claim(answer, "prediction")["label"], scene["shape"]) == (label, "fits")
    assert scene["values"] == pytest.approx({"a": 17, "b": 50, "c": 83}, abs=5)


def test_sizes_are_not_told_where_the_largest_amounts_turn_back(planted):
    assert claim(planted("turns_back", width=60), "analogy")["shape"] != "fits"


def test_each_reason_has_its_part_and_the_advice_works(assistant, talk):
    answer = talk("Why?", model="loan", style="analogy", level=9)
    plain = talk("Why?", model="loan", user="other", style="plain", level=9)
    said = [reason["feature"] for reason in claims(plain, "reason") if reason["said"]]
    parts = [part["feature"] for part in claims(answer, "scene_part") if part["feature"]]
    assert (set(parts), parts[0]) == (set(said), said[0])
    assert "Having 4 late payments" in answer.text
    assert "high debt is" in answer.text
    tip, model = claim(answer, "tipping_point"), assistant.catalogue.get("loan")
    changed = model.table.loc[["1042"]].assign(**{tip["feature"]: tip["tried"]})
    assert (tip["feature"], model.estimator.predict(changed)[0]) == ("debt", "approved")


@pytest.mark.parametrize("level", [4, 9])
@pytest.mark.parametrize(("model", "case"), [("loan", "1042"), ("loan", "1043"), ("loan", "1050"), ("houses", 0)])
def test_the_parts_are_the_effects_and_lead_to_the_result(talk, model, case, level):
    answer = talk("Why?", model=model, case=case, style="analogy", level=level)
    scene, parts = claim(answer, "analogy"), claims(answer, "scene_part")
    effects = {reason["feature"]: reason["effect"] for reason in claims(answer, "reason") if reason["said"]}
    assert {part["feature"] for part in parts} - {None} == set(effects)
    effects[None] = claim(answer, "remainder")["effect"]
    assert [part["effect"] for part in parts] == pytest.approx([effects[part["feature"]] for part in parts])
    result = claim(answer, "prediction")
    if parts[0]["size"]:
        is_above = model == "loan" or result["value"] > claim(answer, "baseline")["value"]
        start = claim(answer, "baseline")["probability"] - 0.5 if model == "loan" else 0
        assert (start + sum(part["effect"] for part in parts) > 0) == is_above
    elif model == "houses":
        off = result["value"] - claim(answer, "baseline")["value"]
        assert sum(part["pieces"] for part in parts) == scene["pieces"] == pytest.approx(off / scene["worth"], abs=1)
    else:
        (own,) = (share for share in claims(answer, "scene_share") if share["label"] == result["label"])
        moved = sum(part["pieces"] for part in parts)
        assert own["start"] + moved == own["end"] == round(100 * result["probability"])


def test_with_a_threshold_the_start_is_measured_from_it_and_no_sides_meet_at_a_half(planted):
    answer = planted("many", threshold=0.7)
    scene = claim(answer, "analogy")
    assert (scene["stand"], scene["lead"]) == ("behind", pytest.approx(2 * (0.7 - 50 / 120), abs=0.03))
    assert not claims(answer, "scene_share")


@pytest.mark.parametrize(("others", "words"), [(63, "close call"), (100, "more than enough")])
def test_a_child_hears_how_close_it_was_with_no_sums(planted, others, words):
    answer = planted("many", level=4, **dict.fromkeys(COLUMNS, others))
    assert words in answer.text
    assert not any(part["pieces"] for part in claims(answer, "scene_part"))


def test_a_child_hears_what_pulled_the_other_way(planted):
    parts = claims(planted("many", level=4, width=100, height=98, speed=20), "scene_part")
    assert [(part["feature"], part["size"]) for part in parts if part["effect"] < 0] == [("speed", "medium")]


def test_a_sex_that_has_a_part_comes_with_the_caveat(assistant, talk):
    table = pd.DataFrame({"sex": ["female", "male"] * 50, "age": np.arange(100) % 40 + 20})
    table["wage"] = 10 + 2 * (table.sex == "male") + table.age / 4
    model = make_pipeline(make_column_transformer((OneHotEncoder(), ["sex"]), remainder="passthrough"), Ridge())
    assistant.add("pay", model.fit(table[["sex", "age"]], table.wage), table, target="wage")
    answer = talk("Why?", model="pay", case=0, style="analogy", level=9)
    assert re.search(r"female.*make it fair", answer.text, re.DOTALL)


def test_one_of_three_results_needs_only_to_come_first(planted, talk):
    planted("bands", level=4)
    answer = talk("Give me an analogy about animals", model="parts", case=0, level=4)
    assert claim(answer, "analogy")["id"] == "frogs"
    assert "one frog for each answer" in answer.text


@pytest.mark.parametrize("rule", ["lenient", "forgiving"])
def test_a_result_that_no_detail_spoke_for_is_owed_to_the_start(planted, rule):
    answer = planted(rule, level=4)
    scene = claim(answer, "analogy")
    assert (scene["shape"], scene["family"], scene["most_get"]) == ("head_start", "classes", "passed")
    assert "get that answer" in answer.text
    assert "not enough to" in answer.text


def test_only_bad_news_rips_or_spills_and_only_good_news_flies(planted, talk):
    def told(case):
        answers = [talk("Why?", model="parts", case=case, style="analogy") for _ in range(8)]
        return claim(answers[0], "prediction")["label"], {claim(answer, "analogy")["id"] for answer in answers}

    planted("strict", width=85)
    bad, good = told(0), told(1)
    assert (bad[0], good[0]) == ("failed", "passed")
    assert "bucket" in bad[1]
    assert not {"balloons", "piggy-bank"} & bad[1]
    assert not {"bucket", "backpack"} & good[1]


def test_a_weight_is_never_cast_as_a_weight(planted, talk):
    planted("many")
    given = {claim(talk("Why?", model="parts", case=0, style="analogy"), "analogy")["id"] for _ in range(12)}
    assert not {"marbles", "scales", "balloons"} & given


def test_good_news_with_something_to_weigh_gets_no_advice(planted):
    answer = planted("many", speed=20)
    assert claim(answer, "prediction")["label"] == "passed"
    assert not claims(answer, "tipping_point")


def test_beside_an_illness_scenes_are_sober(assistant, talk):
    table = pd.DataFrame(np.random.default_rng(0).integers(0, 101, (200, 7)), columns=[*COLUMNS, "tumour_size"])
    assistant.add("cancer", Planted("many"), table)
    given = {claim(talk("Why?", model="cancer", case=0, style="analogy"), "analogy")["id"] for _ in range(6)}
    assert given <= {scene.id for scene in ALL_SCENES if scene.sober}


def test_nearly_every_domain_has_a_scene_and_no_two_share_an_id():
    assert {scene.domain for scene in ALL_SCENES} == set(DOMAINS) - {"health"}
    assert len({scene.id for scene in ALL_SCENES}) == len(ALL_SCENES)


def test_scenes_have_only_known_slots_no_figures_and_easy_words():
    for scene in ALL_SCENES:
        text = " ".join([*(getattr(scene, field) for field in WORDED), *scene.start.values()])
        assert {name for _, name, _, _ in string.Formatter().parse(text) if name} <= SLOTS, scene.id
        assert not any(character.isdigit() for character in text), scene.id
        words = [word.strip(".,") for word in text.lower().split() if "{" not in word]
        assert sum(word_level(word) <= 5.5 for word in words) / len(words) >= 0.85, scene.id
