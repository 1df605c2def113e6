"""Everyday facts that people have added, and how raters judged any fact."""

from sqlalchemy import JSON, Boolean, Column, Index, Integer, Table, Text

from howcome.store.schema import Moment, UserName, Words, metadata, time_column, user_column

analogy_facts = Table(
    "analogy_facts",
    metadata,
    Column("id", Text, primary_key=True),
    # Empty for an imported fact, which is nobody's own and must outlast the erasure of whoever loaded it.
    Column("user", UserName, index=True),
    Column("relation", Text, nullable=False),
    Column("domain", Text, nullable=False),
    Column("topic", Words, nullable=False),
    Column("source", Words, nullable=False),
    Column("outcome", Words, nullable=False),
    Column("level", Integer, nullable=False),
    Column("plural", Boolean),
    Column("origin", Words, nullable=False),
    Column("doubts", JSON, nullable=False),
    Column("status", Text, nullable=False),
    Column("decided", Moment),
    time_column(),
    Index(None, "status", "decided"),
)

analogy_ratings = Table(
    "analogy_ratings",
    metadata,
    Column("fact_id", Text, primary_key=True),
    Column("dimension", Text, primary_key=True),
    user_column(primary_key=True),
    Column("value", Integer, nullable=False),
    time_column(),
    Index(None, "time"),
)
