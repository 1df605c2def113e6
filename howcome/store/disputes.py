"""Figures that users say are wrong."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from howcome.core.case import Cell
from howcome.core.errors import NotFound
from howcome.store.database import Database
from howcome.store.schema import has_id
from howcome.store.tables.cases import disputes


@dataclass(frozen=True)
class Dispute:
    id: int
    user: str
    model: str
    case: str
    column: str | None
    """None where the user disputes the decision, and no one figure."""
    value: Cell
    """What the user says it should be."""
    text: str
    open: bool
    time: datetime


class Disputes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, user: str, model: str, case: str, *, text: str, column: str | None = None, value: Cell = None) -> int:
        row = {"user": user, "model": model, "case": case, "column": column, "value": value, "text": text, "open": True}
        with self._database.write() as connection:
            return connection.execute(disputes.insert().returning(disputes.c.id), row).scalar_one()

    def recent(self, *, model: str | None = None, open: bool | None = None, limit: int = 200) -> list[Dispute]:
        """Newest first."""
        filters = {name: value for name, value in {"model": model, "open": open}.items() if value is not None}
        query = select(disputes).filter_by(**filters).order_by(disputes.c.id.desc()).limit(limit)
        return [Dispute(**row._asdict()) for row in self._database.rows(query)]

    def set_open(self, dispute_id: int, open: bool) -> None:
        with self._database.write() as connection:
            if not connection.execute(disputes.update().where(has_id(disputes, dispute_id)).values(open=open)).rowcount:
                raise NotFound(f"There is no dispute {dispute_id}. Its author may have erased their data.")
