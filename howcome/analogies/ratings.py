"""People's ratings of facts on the nine dimensions, and how far they agree."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import select

from howcome.analogies.agreement import alpha
from howcome.analogies.contributions import Contributions
from howcome.analogies.quality import LIKERT, SCALES, Dimension
from howcome.analogies.words import split
from howcome.core.errors import HowcomeError, NotFound, suggest
from howcome.store.database import Database
from howcome.store.names import checked_name
from howcome.store.schema import UNSTORABLE, now
from howcome.store.tables.analogies import analogy_ratings

QUESTIONS = {
    Dimension.STRUCTURAL_CORRESPONDENCE: "How well do its two parts line up with the concept and the result?",
    Dimension.RELATIONAL_SIMILARITY: "How alike are its link and the model's?",
    Dimension.TRANSFERABILITY: "How well would it serve for other tasks?",
    Dimension.HELPFULNESS: "How much does it help you understand?",
    Dimension.SYNTACTIC_CORRECTNESS: "Is its grammar right?",
    Dimension.FACTUAL_CORRECTNESS: "Is it true, or true only with its two parts switched?",
    Dimension.FAMILIARITY: "How well do you know the things in it?",
    Dimension.SIMPLICITY: "How easy would others find it?",
    Dimension.MISUNDERSTANDING: "Can it be read in more than one way?",
}
# Negative, neutral and positive, by an answer's position.
ATTITUDES = (0, 0, 1, 2, 2)


@dataclass(frozen=True)
class Agreement:
    dimension: Dimension
    alpha: float | None
    """None where no fact has two ratings, or all ratings are the same."""
    facts: int
    """How many have at least two ratings."""
    raters: int


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._contributions = Contributions(database)

    def rate(self, user: str, fact_id: str, answers: Mapping[str, str | int], *, operator: bool = False) -> None:
        """`answers` are from SCALES, by dimension. They replace the user's earlier ones on those dimensions.

        Only an operator may rate a fact that is not approved.
        """
        if not answers:
            raise HowcomeError("There is no rating. Give at least one, such as helpfulness=4.")
        rating = {"user": checked_name(user), "fact_id": fact_id, "time": now()}
        positions = dict(_checked_answer(name, answer) for name, answer in answers.items())
        if fact_id not in self._contributions.library.current().by_id and not (
            operator and fact_id in self._contributions.ids()
        ):
            raise NotFound(f'No analogy has the id "{fact_id}". `howcome analogy list` gives the ids.')
        rows = [rating | {"dimension": dimension.value, "value": value} for dimension, value in positions.items()]
        with self._database.write() as connection:
            connection.execute(self._database.upsert(analogy_ratings), rows)

    def given_by(self, user: str, fact_id: str) -> dict[str, str]:
        """As `rate` takes them."""
        rows = self._database.rows(select(analogy_ratings).filter_by(user=user, fact_id=UNSTORABLE.sub("?", fact_id)))
        return {row.dimension: list(SCALES[Dimension(row.dimension)])[row.value] for row in rows}

    def agreement(self, *, merged: bool = False) -> list[Agreement]:
        """Ordinal for five-point scales, else nominal. `merged` makes five points three, as the paper does."""
        rated: dict[str, dict[str, dict[str, int]]] = defaultdict(lambda: defaultdict(dict))
        for row in self._database.rows(select(analogy_ratings)):
            rated[row.dimension][row.fact_id][row.user] = row.value
        report = []
        for dimension in Dimension:
            shared = [by_user for by_user in rated[dimension].values() if len(by_user) > 1]
            likert = SCALES[dimension] == LIKERT
            units = [[ATTITUDES[value] if merged and likert else value for value in unit.values()] for unit in shared]
            raters = {user for by_user in shared for user in by_user}
            report.append(
                Agreement(dimension, alpha(units, "ordinal" if likert else "nominal"), len(units), len(raters))
            )
        return report


def _checked_answer(name: str, answer: str | int) -> tuple[Dimension, int]:
    try:
        dimension = Dimension("_".join(split(name)))
    except ValueError:
        raise HowcomeError(f'There is no dimension "{name}". {suggest(name, Dimension)}') from None
    scale, given = list(SCALES[dimension]), str(answer).strip().lower()
    if given not in scale:
        raise HowcomeError(f'"{answer}" is no answer for {dimension}. The choices are {", ".join(scale)}.')
    return dimension, scale.index(given)
