"""Ratings and responses as one table, with a score in each row."""

import pandas as pd
from sqlalchemy import Select, func, select

from howcome.evaluation.readers.intervals import SHARE, Span
from howcome.store.database import Database
from howcome.store.ratings import DISLIKE_OUTCOME
from howcome.store.tables.conversations import answers
from howcome.store.tables.readers import ratings
from howcome.store.tables.studies import responses, studied_ratings
from howcome.user_profiles.questionnaires import PERFORMANCE, RATING, questionnaires
from howcome.user_profiles.studies import Study

HELPED = "helped"
OF_ANSWER = [answers.c[name] for name in ("kind", "style", "chosen_style", "level", "length", "probability", "study")]


def measures() -> dict[str, Span]:
    """Each questionnaire is one measure, but for the rating, whose two items are two."""
    spans = {HELPED: SHARE}
    for name, found in questionnaires().items():
        spans |= dict.fromkeys([item.name for item in found.items] if name == RATING else [name], found.span)
    return spans


def feedback(database: Database, model: str | None = None, study: Study | None = None) -> pd.DataFrame:
    """Oldest first. A higher `score` is always the better or more trusting one.

    A rating that only says that the reader dislikes the result is left out. For a `study`, ratings are as they stood
    when it stopped, and nothing counts that is about an answer from before it.
    """
    of_answer = [*OF_ANSWER, answers.c.basis["style"].as_string().label("basis")]
    asked = select(responses, *of_answer).outerjoin(answers)
    unchanged = select(ratings).where(ratings.c.answer_id.not_in(select(studied_ratings.c.answer_id)))
    given = (select(ratings) if study is None else unchanged.union_all(select(studied_ratings))).subquery()
    rated = (
        select(given.c.user, given.c.answer_id, given.c.helpful.label("value"), given.c.time, answers.c.model)
        .add_columns(*of_answer)
        .join(answers, answers.c.id == given.c.answer_id)
        .where(given.c.reason.is_distinct_from(DISLIKE_OUTCOME))
    )
    if study is not None:
        in_time = answers.c.time >= study.started
        asked, rated = asked.where(in_time | answers.c.id.is_(None)), rated.where(in_time)
    if model is not None:
        asked, rated = asked.where(responses.c.model == model), rated.where(answers.c.model == model)
    rows = pd.concat([_frame(database, asked), _frame(database, rated).assign(questionnaire=HELPED, item=HELPED)])
    rows = rows.astype({"value": int}).sort_values("time", kind="stable", ignore_index=True)
    rows["measure"] = rows["item"].where(rows.questionnaire == RATING, rows.questionnaire)
    rows["score"] = rows.value.mask(rows.measure == PERFORMANCE, (rows.value == rows.model_right).astype(int))
    for name, found in questionnaires().items():
        flipped = (rows.questionnaire == name) & rows["item"].isin([item.name for item in found.items if item.reversed])
        rows.loc[flipped, "score"] = sum(found.span) - rows.value[flipped]
    return rows


def enrolment(database: Database, study: Study, model: str | None = None) -> pd.DataFrame:
    """Each reader's `arm`, and the time of the first answer for which the study chose their style."""
    columns = answers.c.user, answers.c.chosen_style.label("arm"), func.min(answers.c.time).label("time")
    query = select(*columns).where(answers.c.study == study.name).group_by(answers.c.user, answers.c.chosen_style)
    return _frame(database, query if model is None else query.where(answers.c.model == model))


def in_study(rows: pd.DataFrame, readers: pd.DataFrame, study: Study) -> pd.DataFrame:
    """With each reader's `arm`. One who turned to another style stays in theirs, or chance would no longer decide."""
    joined = rows.merge(readers.rename(columns={"time": "enrolled"}), on="user")
    return joined[joined.time.between(joined.enrolled, study.ended or joined.time)]


def _frame(database: Database, query: Select) -> pd.DataFrame:
    frame = pd.DataFrame(database.rows(query), columns=[str(name) for name in query.selected_columns.keys()])  # noqa: SIM118
    return frame.assign(time=pd.to_datetime(frame.time, utc=True).dt.as_unit("us"))
