"""The card's words for a table on a page or in a file, where a number keeps far more digits than in a sentence."""

from datetime import datetime
from decimal import Decimal

from howcome.core.audience import Audience, Style
from howcome.core.card import Card, value_key
from howcome.core.case import Cell
from howcome.core.question import SCORE, TIME, TRUE_LABEL
from howcome.narration.details import column_of, value_words
from howcome.narration.figures import Chance
from howcome.narration.messages import capitalised, render
from howcome.narration.operands import CLASSES, Called, Valued
from howcome.narration.results import line_for
from howcome.narration.speaker import Speaker

ADULT = Audience(12, Style.PLAIN)
FIGURES = 7


class Cells:
    def __init__(self, card: Card) -> None:
        self._card, self._speaker = card, Speaker(card, ADULT)

    def heading(self, name: str) -> str:
        """Of a column or an operand."""
        column = self._card.all_columns.get(name)
        words = column.name if column else render(Called(name), self._speaker).replace("“", "").replace("”", "")
        unit = column and column.unit
        return capitalised(f"{words} ({unit})" if unit and unit not in words.split() else words)

    def words(self, name: str, value: Cell) -> str:
        """Empty for a missing value. A column's unit is left to its heading."""
        card, column = self._card, column_of(name, self._speaker)
        if value is None:
            return column.otherwise or ""
        if name == TIME:
            return datetime.fromisoformat(str(value)).strftime("%Y-%m-%d %H:%M")
        if name in CLASSES and card.outcomes:
            return card.outcomes[str(value)].name if str(value) in card.outcomes else str(value)
        if name.startswith(f"{SCORE}:") and isinstance(value, float):
            return render(Chance(value, line_for(name.partition(":")[2], self._speaker)), self._speaker)
        if name.startswith("@") and name != TRUE_LABEL:
            return render(Valued(name, value, exact=False), self._speaker)
        if column.kind in ("number", "count") and isinstance(value, int | float):
            return _in_full(value, grouped=column.quantity)
        if column.kind == "yes_no" and column.yes is not None:
            return "yes" if value_key(value) == column.yes else "no"
        return value_words(name, value, self._speaker)


def _in_full(number: float, *, grouped: bool) -> str:
    """To seven figures, and never to less than the cent."""
    exact = Decimal(str(number))
    decimals = max(2, FIGURES - 1 - exact.adjusted())
    text = f"{exact:{',' if grouped else ''}.{decimals}f}"
    return text.rstrip("0").rstrip(".").replace("-", "−")
