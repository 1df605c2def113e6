import io
import json
from datetime import timedelta

import pandas as pd
import pytest

from howcome.core.errors import NotFound
from howcome.core.settings import ReaderSettings
from howcome.evaluation.readers.export import pseudonymous
from howcome.evaluation.readers.results import questionnaire_results, study_results
from howcome.models.reading.tables import csv_text
from howcome.store.schema import now
from howcome.user_profiles.profiles import Profiles
from howcome.user_profiles.studies import Studies
from tests.evaluation.readers.simulated import explain, rate, respond, take_part
from tests.postgres import database, database_url  # noqa: F401


def scores(results, measure):
    return next(row["styles"] for row in results["measures"] if row["measure"] == measure)


def test_a_planted_effect_is_recovered_and_a_style_that_misleads_is_named(store):
    study = Studies(store).start("trial", seed="a")
    take_part(store, 180, clearer={"analogy": 1}, understood={"analogy": 0.3, "plain": 0.85, "concept": 0.85})
    results = study_results(store, study)
    clear = {
        (gap["measure"], gap["ahead"], gap["behind"]): gap for gap in results["differences"] if gap["beyond_chance"]
    }
    assert clear.keys() >= {
        *(("clarity", "analogy", other) for other in ("plain", "concept")),
        *(("understanding", other, "analogy") for other in ("plain", "concept")),
    }
    assert clear["clarity", "analogy", "plain"]["low"] < 1 < clear["clarity", "analogy", "plain"]["high"]
    assert sum(results["enrolled"].values()) == 180
    assert any(words.startswith("Analogy pleases but misleads") for words in results["conclusions"])


def test_no_effect_is_found_where_there_is_none(store):
    study = Studies(store).start("trial", seed="a")
    take_part(store, 180)
    assert study_results(store, study)["conclusions"] == [
        "No style differs from another by more than chance would give."
    ]


def test_only_feedback_in_the_study_counts_and_each_reader_once(database):  # noqa: F811
    respond(database, "ann", explain(database, "ann"), "rating", {"clarity": 1})
    study = Studies(database).start("trial", seed="a")
    arm = (first := explain(database, "ann")).style
    for answer in (first, *(explain(database, "ann", style=style) for style in ("plain", "concept", "analogy"))):
        respond(database, "ann", answer, "rating", {"clarity": 7})
    rate(database, "ann", first, False, "dislike_outcome")
    study = Studies(database).stop()
    respond(database, "ann", explain(database, "ann"), "rating", {"clarity": 2})
    results = study_results(database, study)
    assert {style: found["readers"] for style, found in scores(results, "clarity").items() if found["readers"]} == {
        arm: 1
    }
    assert not scores(results, "helped")[arm]["readers"]
    assert "too few readers" in results["conclusions"][0]
    rows = pseudonymous(database, study)
    assert rows.value.dropna().tolist() == [7] * 4
    assert set(rows.arm) == {arm}
    assert study_results(database, study, "wine")["enrolled"][arm] == 0


def test_neither_an_earlier_answer_nor_a_later_change_of_mind_counts(database):  # noqa: F811
    profiles, before = Profiles(database, ReaderSettings(level=8, style="plain")), explain(database, "ann")
    Studies(database).start("trial", seed="a")
    during = explain(database, "ann")
    profiles.rate(before.id, "ann", False)
    profiles.rate(during.id, "ann", True)
    study = Studies(database).stop()
    stopped = study_results(database, study)
    for reason in None, "dislike_outcome":
        profiles.rate(during.id, "ann", False, reason)
        assert study_results(database, study) == stopped
        assert pseudonymous(database, study).value.dropna().tolist() == [1]
    assert pseudonymous(database).value.tolist() == [0]


def test_with_no_feedback_it_says_so(store):
    study = Studies(store).start("trial", seed="a")
    results, asked = study_results(store, study), questionnaire_results(store)
    assert results["conclusions"] == ["No reader in this study has given feedback yet."]
    assert asked["responses"] == 0
    assert '"value": 0' not in json.dumps([results, asked], allow_nan=False)
    for scope in (None, study):
        with pytest.raises(NotFound, match="nothing to export"):
            pseudonymous(store, scope)


def test_trust_is_followed_over_time_and_worry_counts_against_it(store):
    for number in range(6):
        before = {"confidence": 2, "reliance": 1 + number % 2, "wariness": 5}
        respond(store, f"r{number}", None, "trust", before, time=now() - timedelta(days=14))
        respond(store, f"r{number}", None, "trust", {"confidence": 4, "reliance": 4, "wariness": 2})
    trust = questionnaire_results(store)["trust"]
    assert [week["value"] for week in trust["weeks"]] == pytest.approx([1.5, 4])
    assert trust["weeks"][1]["low"] is None
    assert 2 < trust["change"]["low"] < 2.5 < trust["change"]["high"] < 3


def test_reliance_is_told_apart_by_whether_the_model_was_right(store):
    for number in range(12):
        right = number % 2 == 0
        respond(store, f"r{number}", None, "performance", {"explained": right, "unexplained": 1}, model_right=right)
    found = questionnaire_results(store)["performance"]
    assert [each["value"] for shown in ("explained", "unexplained") for each in found[shown].values()] == [1, 1, 1, 0]
    assert found["gain"]["value"] == 0.5


def test_the_export_names_nobody_and_holds_no_formula(store):
    study = Studies(store).start("trial", seed="not for export")
    answers = {user: explain(store, user, model="=1+1") for user in ("Ann Lee", "bob@example.org", "silent")}
    for user in ("Ann Lee", "bob@example.org"):
        rate(store, user, answers[user], True)
        respond(store, user, answers[user], "rating", {"informativeness": 3, "clarity": 5})
    text = csv_text(pseudonymous(store, study))
    for secret in (
        "ann lee",
        "bob@",
        "silent",
        study.seed,
        *(answer.id for answer in answers.values()),
        ",=1+1",
        "nan",
    ):
        assert secret not in text.casefold()
    rows = pd.read_csv(io.StringIO(text))
    assert sorted(rows.groupby("reader").size()) == [1, 4, 4]
    assert rows.probability.dropna().tolist() == pytest.approx([1 / 3] * 6)
    assert set(rows.reader).isdisjoint(pseudonymous(store, study).reader)
