"""Accounts, conversations, profiles, feedback and cases."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("user", name="pk_accounts"),
        info={"outlives_erasure": True},
    )
    op.create_table(
        "answers",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("operator", sa.Boolean(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("case", sa.Text(), nullable=True),
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("claims", sa.JSON(), nullable=False),
        sa.Column("style", sa.Text(), nullable=False),
        sa.Column("level", sa.Integer(), nullable=False),
        sa.Column("length", sa.Text(), nullable=False),
        sa.Column("basis", sa.JSON(), nullable=False),
        sa.Column("probability", sa.Float(), nullable=False),
        sa.Column("analogy", sa.Text(), nullable=True),
        sa.Column("domain", sa.Text(), nullable=True),
        sa.Column("asks_feedback", sa.Boolean(), nullable=False),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_answers"),
    )
    op.create_index("ix_answers_user_time", "answers", ["user", "time"])
    op.create_index(
        "ix_answers_with_analogy",
        "answers",
        ["user", "time", "analogy"],
        sqlite_where=sa.text("analogy IS NOT NULL"),
        postgresql_where=sa.text("analogy IS NOT NULL"),
    )
    op.create_table(
        "conversations",
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("user", name="pk_conversations"),
    )
    op.create_table(
        "disputes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("case", sa.Text(), nullable=False),
        sa.Column("column", sa.Text(), nullable=True),
        sa.Column("value", sa.JSON(), nullable=True),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("open", sa.Boolean(), nullable=False),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_disputes"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_disputes_user", "disputes", ["user"])
    op.create_table(
        "misunderstood",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=True),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_misunderstood"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_misunderstood_label", "misunderstood", ["label"])
    op.create_index("ix_misunderstood_user", "misunderstood", ["user"])
    op.create_table(
        "posted_cases",
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("cells", sa.JSON(), nullable=False),
        sa.Column("logged", sa.Text(), nullable=True),
        sa.Column("user", sa.Text(), nullable=True),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("model", "id", name="pk_posted_cases"),
    )
    op.create_index("ix_posted_cases_user", "posted_cases", ["user"])
    op.create_index("ix_posted_cases_model_time", "posted_cases", ["model", "time"])
    op.create_table(
        "profiles",
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("operator", sa.Boolean(), nullable=True),
        sa.Column("stated", sa.JSON(), nullable=False),
        sa.Column("learned", sa.JSON(), nullable=False),
        sa.Column("known_terms", sa.JSON(), nullable=False),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("user", name="pk_profiles"),
    )
    op.create_index("ix_profiles_operator_time", "profiles", ["operator", "time"])
    op.create_table(
        "grants",
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("case", sa.Text(), nullable=False),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["user"], ["accounts.user"], name="fk_grants_user"),
        sa.PrimaryKeyConstraint("user", "model", "case", name="pk_grants"),
        info={"outlives_erasure": True},
    )
    op.create_table(
        "memberships",
        sa.Column("household", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["household"], ["accounts.user"], name="fk_memberships_household"),
        sa.ForeignKeyConstraint(["user"], ["accounts.user"], name="fk_memberships_user"),
        sa.PrimaryKeyConstraint("household", "user", name="pk_memberships"),
        info={"outlives_erasure": True},
    )
    op.create_table(
        "ratings",
        sa.Column("answer_id", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("helpful", sa.Boolean(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["answer_id"], ["answers.id"], name="fk_ratings_answer_id"),
        sa.PrimaryKeyConstraint("answer_id", name="pk_ratings"),
    )
    op.create_index("ix_ratings_user_time", "ratings", ["user", "time"])
    op.create_table(
        "signals",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("answer_id", sa.Text(), nullable=True),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("signal", sa.Text(), nullable=False),
        sa.Column("style", sa.Text(), nullable=False),
        sa.Column("level", sa.Integer(), nullable=False),
        sa.Column("length", sa.Text(), nullable=False),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["answer_id"], ["answers.id"], name="fk_signals_answer_id"),
        sa.PrimaryKeyConstraint("id", name="pk_signals"),
    )
    op.create_index("ix_signals_answer_id", "signals", ["answer_id"])
    op.create_index("ix_signals_user_time", "signals", ["user", "time"])
    op.create_table(
        "tokens",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.Column("revoked", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["user"], ["accounts.user"], name="fk_tokens_user"),
        sa.PrimaryKeyConstraint("digest", name="pk_tokens"),
        info={"outlives_erasure": True},
    )
    op.create_index("ix_tokens_user", "tokens", ["user"])
