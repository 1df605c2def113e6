"""Studies, and readers' responses to questionnaires."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from howcome.store.schema import Moment, Words, metadata, time_column, user_column

studies = Table(
    "studies",
    metadata,
    Column("name", Words, primary_key=True),
    Column("styles", JSON, nullable=False),
    Column("members_only", Boolean, nullable=False),
    Column("seed", Text, nullable=False),
    Column("started", Moment, nullable=False),
    Column("ended", Moment, index=True),
)

studied_ratings = Table(
    "studied_ratings",
    metadata,
    # A rating as it stood when its study stopped, once the reader has changed it.
    Column("answer_id", Words, ForeignKey("answers.id"), primary_key=True),
    user_column(index=True),
    Column("helpful", Boolean, nullable=False),
    Column("reason", Text),
    time_column(),
)

responses = Table(
    "responses",
    metadata,
    Column("sitting", Text, primary_key=True),
    Column("item", Text, primary_key=True),
    user_column(),
    Column("questionnaire", Text, nullable=False),
    Column("value", Integer, nullable=False),
    Column("model", Words, nullable=False),
    Column("answer_id", Words, ForeignKey("answers.id"), index=True),
    Column("model_right", Boolean),
    time_column(),
    Index(None, "user", "time"),
)
