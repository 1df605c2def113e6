"""What readers have stated, and how they took their answers."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from howcome.store.schema import Words, metadata, time_column, user_column

profiles = Table(
    "profiles",
    metadata,
    user_column(primary_key=True),
    Column("operator", Boolean),
    Column("stated", JSON, nullable=False),
    Column("learned", JSON, nullable=False),
    Column("known_terms", JSON, nullable=False),
    time_column(),
    Index(None, "operator", "time"),
)

ratings = Table(
    "ratings",
    metadata,
    Column("answer_id", Words, ForeignKey("answers.id"), primary_key=True),
    user_column(),
    Column("helpful", Boolean, nullable=False),
    Column("reason", Text),
    time_column(),
    Index(None, "user", "time"),
)

signals = Table(
    "signals",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("answer_id", Words, ForeignKey("answers.id"), index=True),
    user_column(),
    Column("signal", Text, nullable=False),
    Column("style", Text, nullable=False),
    Column("level", Integer, nullable=False),
    Column("length", Text, nullable=False),
    time_column(),
    Index(None, "user", "time"),
)
