"""Ratings and responses for analysis elsewhere, with nothing that names a reader."""

import secrets

import pandas as pd

from howcome.core.errors import NotFound
from howcome.evaluation.readers.records import enrolment, feedback, in_study
from howcome.store.database import Database
from howcome.user_profiles.studies import Study

COLUMNS = (
    *("reader", "day", "model", "study", "arm"),
    *("answer", "kind", "style", "chosen_style", "basis", "level", "length", "probability"),
    *("sitting", "measure", "item", "value", "score", "model_right"),
)


def pseudonymous(database: Database, study: Study | None = None, model: str | None = None) -> pd.DataFrame:
    """A row for each rating and response. A study's also has one, of the measure "enrolled", for each reader in it.

    Pseudonyms are drawn afresh, so no key exists that could undo them. Cases, texts, ids and times of day stay behind.
    """
    rows = feedback(database, model, study)
    if study:
        readers = enrolment(database, study, model)
        enrolled = readers.assign(measure="enrolled")
        rows = pd.concat([enrolled, in_study(rows, readers, study)], ignore_index=True).assign(study=study.name)
    if rows.empty:
        raise NotFound("There is nothing to export yet: no reader has given feedback.")
    pseudonyms = {user: f"reader-{secrets.token_hex(6)}" for user in rows.user.unique()}
    rows = rows.assign(reader=rows.user.map(pseudonyms), day=rows.time.dt.strftime("%Y-%m-%d"))
    rows = rows.sort_values(["reader", "time"], kind="stable", ignore_index=True)
    rows = rows.assign(answer=_numbered(rows.answer_id), sitting=_numbered(rows.sitting))
    return rows.reindex(columns=COLUMNS).astype(dict.fromkeys(("level", "value", "score"), "Int64"))


def _numbered(ids: pd.Series) -> pd.Series:
    """An id holds the time at which it was made, so it gives way to a serial number."""
    return pd.Series(pd.factorize(ids)[0] + 1, dtype="Int64").where(ids.notna())
