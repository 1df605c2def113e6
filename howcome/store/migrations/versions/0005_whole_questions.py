"""A dispute gets several corrections and an outcome. A conversation's last question is stored whole."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

Json = dict[str, Any]

TERM_BECAME = {
    "analogy": "domain",
    "another": "domain",
    "restyle": "style",
    "switch_model": "model",
    "unhelpful": "fault",
    "questionnaire_picked": "option",
    "questionnaire_reply": "option",
}
GO_ON = ("why", "prediction", "confidence", "recourse", "similar")


def upgrade() -> None:
    _upgrade_disputes()
    table = sa.table("conversations", sa.column("user", sa.Text), sa.column("state", sa.JSON))
    connection = op.get_bind()
    for user, state in connection.execute(sa.select(table)).all():
        connection.execute(table.update().where(table.c.user == user).values(state=_conversation(state)))


def _upgrade_disputes() -> None:
    # SQLite adds and drops columns in place, and so keeps the counter that stops an erased dispute's id being reused.
    op.add_column("disputes", sa.Column("corrections", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("disputes", sa.Column("outcome", sa.Text()))
    op.add_column("disputes", sa.Column("note", sa.Text()))
    op.add_column("disputes", sa.Column("closed", sa.DateTime()))
    kinds = {"id": sa.Integer, "column": sa.Text, "value": sa.JSON, "corrections": sa.JSON}
    table, connection = sa.table("disputes", *(sa.column(name, kind) for name, kind in kinds.items())), op.get_bind()
    for row in connection.execute(sa.select(table).where(table.c.column.is_not(None))).all():
        corrections = [{"column": row.column, "value": row.value, "recorded": None}]
        connection.execute(table.update().where(table.c.id == row.id).values(corrections=corrections))
    op.drop_column("disputes", "column")
    op.drop_column("disputes", "value")


def _conversation(old: Json) -> Json:
    new = {name: value for name, value in old.items() if name not in ("own_case", "ways_offered")}
    case, addressed = old.get("case"), bool(old.get("addressed"))
    new["me"] = case if addressed else old.get("own_case")
    new["ruled_out"] = [[case, column] for column in old.get("ruled_out", ())]
    if last := old.get("last"):
        new["last"] = _made_whole(_question(last), old)
    if (pending := old.get("pending")) and pending["question"]:
        new["pending"] = pending | {"question": _question(pending["question"])}
        if pending["kind"] == "case":
            new["pending"] |= {
                "kind": "doubt",
                "question": new["pending"]["question"] | {"doubt": {"kind": "which_case"}},
            }
    return new


def _made_whole(last: Json, old: Json) -> Json:
    """It used to be read together with what was in view."""
    about_rows = old.get("about_rows")
    goes_on = any(ask["kind"] in GO_ON or (ask["kind"] == "importance" and ask["features"]) for ask in last["asks"])
    is_of_the_case = not about_rows and (goes_on or last["case"] or last["first_person"])
    skip = {"skip": old.get("ways_offered", 0), "without": old.get("ruled_out", [])}
    return last | {
        "asks": [ask | skip if ask["kind"] == "recourse" else ask for ask in last["asks"]],
        "case": old.get("case") if is_of_the_case else None,
        "where": old.get("where", []) if about_rows else [],
        "changes": [change for step in old.get("steps", ()) for change in step],
        "same_rows": False,
        "everyone": False,
        "loose_value": None,
    }


def _question(old: Json) -> Json:
    return old | {"asks": list(map(_ask, old["asks"]))}


def _ask(old: Json) -> Json:
    """`term` had six meanings, and `statistic` two."""
    kind, term = old["kind"], old["term"]
    new = old | {"by": [old["by"]] if old["by"] else [], "top": old["top"] or None}
    if field := "side" if kind in ("why", "importance") and term in ("for", "against") else TERM_BECAME.get(kind):
        new |= {"term": None, field: term}
    if kind == "show" and old["statistic"]:
        order = next(iter(old["features"] or old["about"]), "@score")
        new |= {"statistic": None, "order": order, "descending": old["statistic"] == "max"}
    return new
