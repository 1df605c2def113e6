"""Keeps what the database holds on a model's cases true to them: posted cases, grants, disputes and answers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Table, select

from howcome.core.case import Case, Posting
from howcome.core.errors import HowcomeError, NotFound
from howcome.models.base import Model
from howcome.store.answers import delete_answers
from howcome.store.database import CopiesRemain, Database
from howcome.store.names import checked_name
from howcome.store.posted_cases import PostedCases
from howcome.store.replaced_cases import keep
from howcome.store.tables import all_tables
from howcome.store.tables.access import grants
from howcome.store.tables.cases import disputes, posted_cases, replaced_cases
from howcome.store.tables.conversations import answers, conversations
from howcome.user_profiles.access import ALL_CASES, NO_CASE, Accounts

if TYPE_CHECKING:
    from howcome.models.versions.succession import Succession

MOST_NAMED = 5
Moves = Mapping[str, str | None]
"""For each id that no longer means the same case, the case's new one, or None where it has none."""


class CaseRecords:
    def __init__(self, database: Database) -> None:
        self._database = database

    def post(self, model: Model, postings: Sequence[Posting]) -> list[Case]:
        """All or none."""
        name, accounts = model.card.name, Accounts(self._database)
        cases = model.posted_cases(postings)
        owned = [(checked_name(one.owner), case.id) for one, case in zip(postings, cases, strict=True) if one.owner]
        for owner, id in owned:
            is_a_row_number = model.card.id_column is None and id.isdigit() and model.has_case(id)
            if is_a_row_number and id not in accounts.viewer(owner, local=False).own_cases(name):
                raise HowcomeError(f'"{id}" is the number of a row that is not {owner}\'s. Give the case another id.')
        if cases:
            PostedCases(self._database).put_all(name, cases)
        for owner, id in owned:
            accounts.grant(owner, [(name, id)])
        return cases

    def delete_posted(self, model: Model, id: str) -> None:
        """Where it stood before a row of the table, that row is the case again, and keeps its grants and disputes."""
        name = model.card.name
        with self._database.write() as connection:
            posts = (table.delete().filter_by(model=name, id=id) for table in (posted_cases, replaced_cases))
            if not sum(connection.execute(deletion).rowcount for deletion in posts):
                how = "add the model again without it, and remove the versions that have it"
                why = f"It is a row of the table: {how}." if model.has_case(id) else ""
                raise NotFound(f'No case "{id}" was posted to "{name}". {why}'.strip())
            delete_answers(connection, (answers.c.model == name) & (answers.c.case == id))
            state = conversations.c.state
            in_view = (state["case"].as_string() == id) | (state["me"].as_string() == id)
            connection.execute(conversations.delete().where(state["model"].as_string() == name, in_view))
            for table in () if model.has_case(id) else (grants, disputes):
                connection.execute(table.delete().filter_by(model=name, case=id))
        with suppress(CopiesRemain):
            self._database.clear_log()

    def remove(self, name: str) -> None:
        """All that is held on a model, so that none of it passes to the next of that name."""
        with self._database.write() as connection:
            delete_answers(connection, answers.c.model == name)
            connection.execute(conversations.delete().where(conversations.c.state["model"].as_string() == name))
            for table in all_tables():
                if "model" in table.c:
                    connection.execute(table.delete().filter_by(model=name))
        with suppress(CopiesRemain):
            self._database.clear_log()

    @contextmanager
    def following(self, name: str, compare: Callable[[], "Succession"]) -> Iterator[None]:
        """Around the moment at which a new version comes into use. No grant is in force that is wrong for either."""
        with self._database.read() as connection:
            posted = set(connection.scalars(select(posted_cases.c.id).filter_by(model=name)))
            named = (
                connection.scalars(select(table.c.case).filter_by(model=name)).all() for table in (grants, disputes)
            )
            earlier = connection.scalars(select(replaced_cases.c.id).filter_by(model=name)).all()
            ids = posted.union(earlier, *named) - {NO_CASE, ALL_CASES}
        if not ids:
            yield
            return
        succession = compare()
        moves = {id: new for id in ids if (new := _new_id(id, succession, posted)) != id}
        with self._database.write() as connection:
            held = _taken(connection, grants, name, "case", moves)
        try:
            yield
        except BaseException:
            with self._database.write() as connection:
                self._put(connection, grants, held)
            raise
        with self._database.write() as connection:
            # A reading is the record of a moment, which no later table outdates.
            standing = () if succession.new_card.time else posted - moves.keys()
            outdated = [id for id in standing if id in succession.new.index and succession.has_changed(id)]
            keep(connection, name, outdated, posted_again=False)
            for id in outdated:
                connection.execute(posted_cases.delete().filter_by(model=name, id=id))
            past = _taken(connection, replaced_cases, name, "id", moves)
            self._put(connection, replaced_cases, [row | {"id": new} for row in past if (new := moves[row["id"]])])
            cases = _taken(connection, posted_cases, name, "id", moves)
            self._put(connection, posted_cases, [row | {"id": moves[row["id"]]} for row in cases])
            self._put(connection, grants, [row | {"case": new} for row in held if (new := moves[row["case"]])])
            for dispute, id in connection.execute(select(disputes.c.id, disputes.c.case).filter_by(model=name)).all():
                if id in moves:
                    connection.execute(disputes.update().filter_by(id=dispute).values(case=moves[id] or f"former {id}"))
        _tell(held, cases, moves)

    def _put(self, connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
        if rows:
            connection.execute(self._database.upsert(table), rows)


def _new_id(id: str, succession: "Succession", posted: set[str]) -> str | None:
    if id in succession.old.index:
        new = succession.new_id(id)
    elif id in posted:
        new = id if succession.ids_hold else None
    else:  # Granted before its case arrived.
        new = id if succession.ids_hold or (succession.has_one_scheme and len(succession.old)) else None
    if new is not None or id not in posted:
        return new
    while id in succession.new.index or (new is not None and id in posted):
        new = id = f"posted-{id}"
    return id


def _taken(connection: Connection, table: Table, model: str, column: str, ids: Moves) -> list[dict[str, Any]]:
    """Deletes these ids' rows, and gives them back. All go before any returns, as one may take another's id."""
    rows = [
        row._asdict() for row in connection.execute(select(table).filter_by(model=model)) if row._mapping[column] in ids
    ]
    for id in {row[column] for row in rows}:
        connection.execute(table.delete().filter_by(model=model, **{column: id}))
    return rows


def _tell(held: list[dict[str, Any]], cases: list[dict[str, Any]], moves: Moves) -> None:
    from howcome.models.adding.notes import note

    def some(items: list[str]) -> str:
        return ", ".join(items[:MOST_NAMED]) + (f" and {len(items) - MOST_NAMED:,} more" * (len(items) > MOST_NAMED))

    if moved := [f"{row['user']} ({row['case']} is now {new})" for row in held if (new := moves[row["case"]])]:
        note(f"The ids have changed, and members' access follows their cases: {some(moved)}.")
    if lost := [f"{row['user']} ({row['case']})" for row in held if not moves[row["case"]]]:
        note(
            f"These members' cases can't be told in the new table, so their access is withdrawn: {some(lost)}. "
            "Grant it again with `howcome user add`. A column of lasting ids, passed with --id, prevents this."
        )
    if cases:
        renamed = [f"{row['id']} is now {moves[row['id']]}" for row in cases]
        note(f"Posted cases have new ids, as the table's rows have theirs: {some(renamed)}.")
