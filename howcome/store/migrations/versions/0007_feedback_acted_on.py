"""Answers keep their charts, disputes what was corrected and whether their reader has heard, and misses a dismissal."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("answers", sa.Column("chart", sa.JSON()))
    op.add_column("disputes", sa.Column("corrected", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("disputes", sa.Column("is_news", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("misunderstood", sa.Column("dismissed", sa.Boolean(), nullable=False, server_default=sa.false()))
