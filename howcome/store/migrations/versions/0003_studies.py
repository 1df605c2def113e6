"""Studies, responses to questionnaires, and what an estimate of another policy needs of each answer."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("answers", sa.Column("chosen_style", sa.Text(), nullable=True))
    op.add_column("answers", sa.Column("study", sa.Text(), nullable=True))
    op.create_table(
        "studies",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("styles", sa.JSON(), nullable=False),
        sa.Column("members_only", sa.Boolean(), nullable=False),
        sa.Column("seed", sa.Text(), nullable=False),
        sa.Column("started", sa.DateTime(), nullable=False),
        sa.Column("ended", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("name", name="pk_studies"),
    )
    op.create_index("ix_studies_ended", "studies", ["ended"])
    op.create_table(
        "responses",
        sa.Column("sitting", sa.Text(), nullable=False),
        sa.Column("item", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("questionnaire", sa.Text(), nullable=False),
        sa.Column("value", sa.Integer(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("answer_id", sa.Text(), nullable=True),
        sa.Column("model_right", sa.Boolean(), nullable=True),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["answer_id"], ["answers.id"], name="fk_responses_answer_id"),
        sa.PrimaryKeyConstraint("sitting", "item", name="pk_responses"),
    )
    op.create_index("ix_responses_answer_id", "responses", ["answer_id"])
    op.create_index("ix_responses_user_time", "responses", ["user", "time"])
