"""Who may see what. Erasing a user leaves these rows: from the shell, a name that isn't listed is an operator."""

from sqlalchemy import Column, ForeignKey, Table, Text

from howcome.store.schema import Moment, UserName, Words, metadata, time_column, user_column

accounts = Table(
    "accounts",
    metadata,
    user_column(primary_key=True),
    Column("role", Text, nullable=False),
    time_column(),
    info={"outlives_erasure": True},
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True, info={"secret": True}),
    user_column(ForeignKey("accounts.user"), index=True),
    time_column(),
    Column("revoked", Moment),
    info={"outlives_erasure": True},
)

grants = Table(
    "grants",
    metadata,
    user_column(ForeignKey("accounts.user"), primary_key=True),
    Column("model", Words, primary_key=True),
    Column("case", Words, primary_key=True),
    time_column(),
    info={"outlives_erasure": True},
)

memberships = Table(
    "memberships",
    metadata,
    Column("household", UserName, ForeignKey("accounts.user"), primary_key=True),
    user_column(ForeignKey("accounts.user"), primary_key=True),
    info={"outlives_erasure": True},
)
