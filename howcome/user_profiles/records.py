"""Profiles and feedback, to and from their tables."""

from typing import Any

from sqlalchemy import BindParameter, Connection, bindparam, literal, select

from howcome.core.audience import Length, Style
from howcome.store.tables.conversations import answers
from howcome.store.tables.readers import profiles, ratings, signals
from howcome.store.tables.studies import studies
from howcome.user_profiles.feedback import HINTS, Feedback, Setting, Signal, reaction_to
from howcome.user_profiles.profile import Learned, Profile, Stated
from howcome.user_profiles.studies import IS_RUNNING, Study, study_in

ANALOGIES_REMEMBERED = 20
FEEDBACK_WEIGHED = 60
OTHERS_WEIGHED = 100
RECENT = 10

USER: BindParameter[str] = bindparam("user")
PROFILE = select(profiles).where(profiles.c.user == USER)
PROFILE_AND_STUDY = select(profiles, studies).select_from(
    select(literal(1)).subquery().outerjoin(profiles, profiles.c.user == USER).outerjoin(studies, IS_RUNNING)
)
OTHERS = (
    select(profiles.c.user, profiles.c.stated, profiles.c.learned)
    .where(profiles.c.operator == bindparam("operator"), profiles.c.user != USER)
    .order_by(profiles.c.time.desc())
    .limit(OTHERS_WEIGHED)
)
RECENT_ANALOGIES = (
    select(answers.c.analogy)
    .where(answers.c.user == USER, answers.c.analogy.is_not(None))
    .order_by(answers.c.time.desc())
    .limit(ANALOGIES_REMEMBERED)
)
RECENT_ANSWERS = (
    select(answers.c.id, answers.c.asks_feedback, ratings.c.helpful)
    .select_from(answers.outerjoin(ratings))
    .where(answers.c.user == USER)
    .order_by(answers.c.time.desc())
    .limit(RECENT)
)
LAST_ROLE = select(answers.c.operator).where(answers.c.user == USER).order_by(answers.c.time.desc()).limit(1)
RATINGS = (
    select(ratings, answers.c.level, answers.c.style, answers.c.length, answers.c.domain)
    .join(answers)
    .where(ratings.c.user == USER)
    .order_by(ratings.c.time.desc())
    .limit(FEEDBACK_WEIGHED)
)
SIGNALS = (
    select(signals, answers.c.domain)
    .outerjoin(answers)
    .where(signals.c.user == USER)
    .order_by(signals.c.time.desc())
    .limit(FEEDBACK_WEIGHED)
)


def load_profile(connection: Connection, user: str) -> Profile:
    return _profile_in(connection.execute(PROFILE, {"user": user}).first(), user)


def load_profile_and_study(connection: Connection, user: str) -> tuple[Profile, Study | None]:
    """With the study that is running, in one query, as every turn needs both."""
    row = connection.execute(PROFILE_AND_STUDY, {"user": user}).one()
    return _profile_in(row if row.user else None, user), study_in(row) if row.name else None


def load_others(connection: Connection, user: str, *, operator: bool) -> list[Profile]:
    """Those who gave feedback last. Operators and members read too differently to learn from each other."""
    rows = connection.execute(OTHERS, {"user": user, "operator": operator})
    return [Profile(row.user, *_stated_and_learned(row)) for row in rows]


def load_history(connection: Connection, user: str) -> list[Feedback]:
    """Newest first. Hints lapse: three questions about words mean something in ten answers, but not in a thousand."""
    recent = set(connection.scalars(RECENT_ANSWERS, {"user": user}))
    timed = [
        (row.time, Feedback(reaction_to(row.helpful, row.reason), Setting.of(row), row.domain))
        for row in connection.execute(RATINGS, {"user": user})
    ] + [
        (row.time, Feedback(Signal(row.signal), Setting.of(row), row.domain))
        for row in connection.execute(SIGNALS, {"user": user})
        if row.signal not in HINTS or row.answer_id is None or row.answer_id in recent
    ]
    return [feedback for _, feedback in sorted(timed, key=lambda pair: pair[0], reverse=True)]


def _profile_in(row: Any, user: str) -> Profile:
    return Profile(user, *_stated_and_learned(row), tuple(row.known_terms), row.operator) if row else Profile(user)


def _stated_and_learned(row: Any) -> tuple[Stated, Learned]:
    said = row.stated
    stated = Stated(
        said["level"],
        said["style"] and Style(said["style"]),
        said["length"] and Length(said["length"]),
        tuple(said["interests"]),
        tuple(said["knows"]),
    )
    return stated, Learned(**row.learned | {"trying": tuple(row.learned["trying"])})
