"""A posted case is kept when another takes its place, to tell why the decision changed."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "replaced_cases",
        sa.Column("model", sa.Text(), primary_key=True),
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("time", sa.DateTime(), primary_key=True),
        sa.Column("until", sa.DateTime()),
        sa.Column("cells", sa.JSON(), nullable=False),
        sa.Column("logged", sa.Text()),
    )
