"""A study's results, and what the questionnaires say."""

from dataclasses import asdict
from itertools import combinations
from typing import Any

import pandas as pd

from howcome.evaluation.readers.intervals import SHARE, Span, beyond_chance, difference_of, mean_of
from howcome.evaluation.readers.records import enrolment, feedback, in_study, measures
from howcome.store.database import Database
from howcome.user_profiles.questionnaires import (
    EXPLAINED,
    PERFORMANCE,
    TRUST,
    UNDERSTANDING,
    UNEXPLAINED,
    questionnaires,
)
from howcome.user_profiles.studies import Study

TESTED = (UNDERSTANDING, PERFORMANCE)
"""The measures that are no opinion."""
WEEKS_SHOWN = 52


def study_results(database: Database, study: Study, model: str | None = None) -> dict[str, Any]:
    readers = enrolment(database, study, model)
    rows = in_study(feedback(database, model, study), readers, study)
    # A style can't have had a part in what a reader said before any explanation, or of a case shown without one.
    rows = rows[rows["item"].eq(EXPLAINED) | (rows.answer_id.notna() & rows["item"].ne(UNEXPLAINED))]
    results, gaps = [], []
    for measure, span in measures().items():
        scores = {style: _by_reader(rows[(rows.measure == measure) & (rows.arm == style)]) for style in study.styles}
        by_style = {style: asdict(mean_of(own, span)) for style, own in scores.items()}
        results.append({"measure": measure, "span": span, "styles": by_style})
        for pair in combinations(study.styles, 2):
            ahead, behind = sorted(pair, key=lambda style: -(by_style[style]["value"] or 0))
            gaps.append((measure, ahead, behind, difference_of(scores[ahead], scores[behind], span)))
    differences = [
        {"measure": measure, "ahead": ahead, "behind": behind, **asdict(gap), "beyond_chance": clear}
        for (measure, ahead, behind, gap), clear in zip(gaps, beyond_chance([gap[-1] for gap in gaps]), strict=True)
    ]
    return {
        "study": study.to_dict(),
        "enrolled": {style: int((readers.arm == style).sum()) for style in study.styles},
        "measures": results,
        "differences": differences,
        "conclusions": _conclusions(differences, has_feedback=not rows.empty),
    }


def questionnaire_results(database: Database, model: str | None = None) -> dict[str, Any]:
    """Over all readers, in a study or not."""
    rows = feedback(database, model)
    items = [
        {
            "questionnaire": name,
            "item": item.name,
            "words": item.words[1],
            "span": found.span,
            "reversed": item.reversed,
        }
        | _mean(rows[(rows.questionnaire == name) & (rows["item"] == item.name)], found.span, of="value")
        for name, found in questionnaires().items()
        for item in found.items
        if not found.is_test
    ]
    predictions = rows[rows.measure == UNDERSTANDING]
    return {
        "responses": int(rows.sitting.notna().sum()),
        "items": items,
        "understanding": {
            "before any explanation": _mean(predictions[predictions.answer_id.isna()], SHARE),
            "after one": _mean(predictions[predictions.answer_id.notna()], SHARE),
        },
        "performance": _performance(rows[rows.measure == PERFORMANCE]),
        "trust": _trust(rows[rows.measure == TRUST]),
    }


def _performance(rows: pd.DataFrame) -> dict[str, Any]:
    shown = {item: rows[rows["item"] == item] for item in (EXPLAINED, UNEXPLAINED)}
    gains = (_by_reader(shown[EXPLAINED]) - _by_reader(shown[UNEXPLAINED])).dropna()
    return {
        item: {
            "accepts when right": _mean(own[own.model_right.eq(True)], SHARE),
            "doubts when wrong": _mean(own[own.model_right.eq(False)], SHARE),
        }
        for item, own in shown.items()
    } | {"gain": asdict(mean_of(gains, (-1, 1)))}


def _trust(rows: pd.DataFrame) -> dict[str, Any]:
    """Different readers answer in different weeks, so the change within readers stands beside the weeks' means."""
    span = questionnaires()[TRUST].span
    mondays = (rows.time - pd.to_timedelta(rows.time.dt.day_of_week, unit="D")).dt.strftime("%Y-%m-%d")
    weeks = [{"week": week, **_mean(own, span)} for week, own in list(rows.groupby(mondays))[-WEEKS_SHOWN:]]
    sittings = rows.groupby(["user", "sitting"], sort=False).score.mean().groupby("user")
    changes = (sittings.last() - sittings.first())[sittings.size() > 1]
    width = span[1] - span[0]
    return {"span": span, "weeks": weeks, "change": asdict(mean_of(changes, (-width, width)))}


def _conclusions(differences: list[dict[str, Any]], *, has_feedback: bool) -> list[str]:
    if not has_feedback:
        return ["No reader in this study has given feedback yet."]
    if all(found["p_value"] is None for found in differences):
        return ["The styles can't be compared yet: too few readers have answered, or all gave the same."]
    clear = [found for found in differences if found["beyond_chance"]]
    leads = [
        f"{found['ahead'].capitalize()} leads {found['behind']} on {found['measure']} by "
        f"{in_words(found, measures()[found['measure']], gap=True)}."
        for found in clear
    ]
    liked = {(found["ahead"], found["behind"]) for found in clear if found["measure"] not in TESTED}
    misleading = [
        f"{found['behind'].capitalize()} pleases but misleads: readers rate it above {found['ahead']}, "
        f"and do worse with it in the test of {found['measure']}."
        for found in clear
        if found["measure"] in TESTED and (found["behind"], found["ahead"]) in liked
    ]
    return [*leads, *misleading] or ["No style differs from another by more than chance would give."]


def in_words(found: dict[str, Any], span: Span, *, gap: bool = False) -> str:
    """An estimate, as in "5.2 (4.8 to 5.6)", or else why there is no such figure."""
    if found["value"] is None:
        return str(found["problem"])
    value, low, high = (
        f"{round((found[key] or 0) * 100)}" if span == SHARE else f"{found[key] or 0:.1f}"
        for key in ("value", "low", "high")
    )
    unit = "" if span != SHARE else " points" if gap else "%"
    return f"{value}{unit} ({found['problem'] or f'{low} to {high}'})"


def _mean(rows: pd.DataFrame, span: Span, of: str = "score") -> dict[str, Any]:
    return asdict(mean_of(_by_reader(rows, of), span))


def _by_reader(rows: pd.DataFrame, of: str = "score") -> pd.Series:
    return rows.groupby("user")[of].mean()
