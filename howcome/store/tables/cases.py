"""Cases that arrived after their model was added, and figures that users say are wrong."""

from sqlalchemy import JSON, Boolean, Column, Index, Integer, Table, Text, false

from howcome.store.schema import Moment, Words, metadata, time_column, user_column

posted_cases = Table(
    "posted_cases",
    metadata,
    Column("model", Words, primary_key=True),
    Column("id", Words, primary_key=True),
    Column("cells", JSON, nullable=False),
    Column("logged", Words),
    # Whoever uploaded it. A case that a system posted as it was decided is that system's record, and has none.
    user_column(nullable=True, index=True),
    time_column(),
    Index(None, "model", "time"),
)

replaced_cases = Table(
    "replaced_cases",
    metadata,
    Column("model", Words, primary_key=True),
    Column("id", Words, primary_key=True),
    Column("time", Moment, primary_key=True),
    Column("until", Moment),
    Column("cells", JSON, nullable=False),
    Column("logged", Words),
)

disputes = Table(
    "disputes",
    metadata,
    Column("id", Integer, primary_key=True),
    user_column(index=True),
    Column("model", Words, nullable=False),
    Column("case", Words, nullable=False),
    Column("text", Words, nullable=False),
    Column("open", Boolean, nullable=False),
    time_column(),
    Column("corrections", JSON, nullable=False, server_default="[]"),
    Column("outcome", Text),
    Column("note", Words),
    Column("closed", Moment),
    Column("corrected", JSON, nullable=False, server_default="[]"),
    Column("is_news", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)
