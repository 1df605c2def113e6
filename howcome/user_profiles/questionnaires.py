"""The questionnaires, and what readers have answered."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache

from sqlalchemy import func, select

from howcome.core.files import DATA, read_yaml
from howcome.store.database import Database
from howcome.store.schema import now
from howcome.store.tables.readers import ratings
from howcome.store.tables.studies import responses

RATING, UNDERSTANDING, PERFORMANCE, TRUST = "rating", "understanding", "performance", "trust"
EXPLAINED, UNEXPLAINED = "explained", "unexplained"
"""The two items of the test of performance."""

DUE_AGAIN_AFTER = timedelta(days=7)
RATINGS_BETWEEN_OFFERS = 3


@dataclass(frozen=True)
class Item:
    name: str
    words: tuple[str, ...] = ()
    """For a child, an adult and a graduate. A test has none, as it shows a case."""
    reversed: bool = False
    """Agreeing counts against."""


@dataclass(frozen=True)
class Questionnaire:
    name: str
    title: str
    items: tuple[Item, ...]
    points: int = 2
    """Yes and no are stored as 1 and 0, and a longer scale from 1."""
    ends: tuple[str, ...] = ()
    """The words for the lowest and the highest point."""
    about_answer: bool = False
    """It can't be taken until something has been explained."""

    @property
    def span(self) -> tuple[int, int]:
        return (0, 1) if self.points == 2 else (1, self.points)

    @property
    def is_test(self) -> bool:
        return not self.items[0].words


@cache
def questionnaires() -> dict[str, Questionnaire]:
    return {
        name: Questionnaire(
            name, **content | {"items": tuple(Item(item, **about) for item, about in content["items"].items())}
        )
        for name, content in read_yaml(DATA / "questionnaires.yml").items()
    }


@dataclass(frozen=True, kw_only=True)
class Response:
    sitting: str
    user: str
    questionnaire: str
    item: str
    value: int
    """As given. Understanding: 1 for a right prediction. Performance: 1 for accepting the model's result."""
    model: str
    answer_id: str | None = None
    """The last explanation that the reader had."""
    model_right: bool | None = None
    time: datetime = field(default_factory=now)


class Responses:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, response: Response) -> None:
        with self._database.write(lock=response.user) as connection:
            connection.execute(self._database.upsert(responses), vars(response))

    def due(self, user: str) -> list[str]:
        """The questionnaires that the reader hasn't taken lately."""
        lately = responses.c.user == user, responses.c.time > now() - DUE_AGAIN_AFTER
        taken = {name for (name,) in self._database.rows(select(responses.c.questionnaire).where(*lately))}
        return [name for name in questionnaires() if name not in taken]

    def is_time_to_offer(self, user: str) -> bool:
        """Asked as an answer is found helpful: true the second time, and every third from then on."""
        [(earlier,)] = self._database.rows(select(func.count()).where(ratings.c.user == user, ratings.c.helpful))
        return bool(earlier % RATINGS_BETWEEN_OFFERS == 1)
