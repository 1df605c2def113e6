"""Which user a sender on a chat service is. Unlike a token, that id is personal, and goes when the user is erased."""

from sqlalchemy import Column, ForeignKey, Table

from howcome.store.schema import Words, metadata, time_column, user_column

links = Table(
    "links",
    metadata,
    Column("sender", Words, primary_key=True),
    user_column(ForeignKey("accounts.user"), index=True),
    time_column(),
)
