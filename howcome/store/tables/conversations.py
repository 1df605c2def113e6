"""What was asked and answered."""

from sqlalchemy import JSON, Boolean, Column, Float, Index, Integer, Table, Text, false, text

from howcome.store.schema import Words, metadata, time_column, user_column

conversations = Table(
    "conversations",
    metadata,
    user_column(primary_key=True),
    Column("state", JSON, nullable=False),
)

answers = Table(
    "answers",
    metadata,
    Column("id", Words, primary_key=True),
    user_column(),
    Column("operator", Boolean, nullable=False),
    Column("model", Words, nullable=False),
    Column("version", Words, nullable=False),
    Column("case", Words),
    Column("question", Words, nullable=False),
    Column("kind", Text, nullable=False),
    Column("text", Words, nullable=False),
    Column("claims", JSON, nullable=False),
    Column("style", Text, nullable=False),
    Column("level", Integer, nullable=False),
    Column("length", Text, nullable=False),
    Column("basis", JSON, nullable=False),
    Column("probability", Float, nullable=False),
    Column("analogy", Words),
    Column("domain", Words),
    Column("asks_feedback", Boolean, nullable=False),
    Column("chosen_style", Text),
    Column("study", Words),
    Column("chart", JSON(none_as_null=True)),
    time_column(),
    Index(None, "user", "time"),
    Index(
        "ix_answers_with_analogy",
        "user",
        "time",
        "analogy",
        sqlite_where=text("analogy IS NOT NULL"),
        postgresql_where=text("analogy IS NOT NULL"),
    ),
)

misunderstood = Table(
    "misunderstood",
    metadata,
    Column("id", Integer, primary_key=True),
    user_column(index=True),
    Column("model", Words, nullable=False),
    Column("text", Words, nullable=False),
    Column("label", Words, index=True),
    time_column(),
    Column("dismissed", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)
