"""A rating that counted in a study is kept when its reader changes it afterwards."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "studied_ratings",
        sa.Column("answer_id", sa.Text(), sa.ForeignKey("answers.id"), primary_key=True),
        sa.Column("user", sa.Text(), nullable=False, index=True),
        sa.Column("helpful", sa.Boolean(), nullable=False),
        sa.Column("reason", sa.Text()),
        sa.Column("time", sa.DateTime(), nullable=False),
    )
