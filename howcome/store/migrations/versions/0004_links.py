"""Links from senders on chat services to users."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "links",
        sa.Column("sender", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["user"], ["accounts.user"], name="fk_links_user"),
        sa.PrimaryKeyConstraint("sender", name="pk_links"),
    )
    op.create_index("ix_links_user", "links", ["user"])
