"""Operands and results as a message's arguments: "chance of leaving", "70%", "are expected to leave"."""

import re
from dataclasses import dataclass
from typing import Literal

from howcome.core import question as operand
from howcome.core.card import Column
from howcome.core.case import Cell
from howcome.language.english import plural
from howcome.language.grammar import conjugated
from howcome.narration.details import column_of
from howcome.narration.figures import Amount, Chance, Share
from howcome.narration.messages import Phrase, say
from howcome.narration.phrases import Name, Outcome, Target, Value
from howcome.narration.speaker import Speaker

PERCENT = Column(name="chance", unit="%")
CLASSES = (operand.TRUE_LABEL, operand.PREDICTED_LABEL)
FLAGS = (operand.WRONG, operand.CLOSE)


@dataclass(frozen=True)
class Called(Phrase):
    """A column or an operand, with no article: "number of rooms", "chance of leaving"."""

    name: str

    def words(self, speaker: Speaker) -> Phrase | str:
        card, (stem, _, label) = speaker.card, self.name.partition(":")
        if not stem.startswith("@"):
            column = column_of(self.name, speaker)
            is_count = column.kind == "count" and column.readable and not speaker.technical
            return say("operands.number_of", name=Name(self.name)) if is_count else Name(self.name)
        if stem in operand.CALENDAR:
            return say("times.calendar", operand=stem)
        if not card.outcomes and stem != operand.CASE:
            return say("operands.of_regressor", operand=stem, target=Target())
        if stem == operand.SCORE:
            return say("operands.chance", outcome=Outcome(label or list(card.outcomes)[1]))
        return say("operands.of_classifier", operand=stem)


@dataclass(frozen=True)
class Valued(Phrase):
    """A value of a column or an operand."""

    name: str
    value: Cell
    exact: bool = True
    """False for a figure that was worked out, such as a mean."""

    def words(self, speaker: Speaker) -> Phrase | str:
        name, value, card = self.name, self.value, speaker.card
        if name == operand.CASE:
            return str(value)
        if value is None:
            return say("operands.unknown") if name.startswith("@") else Value(name, value)
        if name in operand.CALENDAR:
            return value if isinstance(value, str) else Amount(value)
        if name in CLASSES and card.outcomes:
            return Outcome(str(value))
        if name in FLAGS:
            return say("operands.flag", on=value not in (0, "0", "0.0", "False"))
        if not isinstance(value, int | float):
            return Value(name, value)
        if name.startswith("@") and card.outcomes:
            if self.exact:
                return Amount(value) if speaker.technical else Amount(round(100 * value, 6), PERCENT)
            return Chance(value) if 0 <= value <= 1 else Share(value)
        if not self.exact:
            return Amount(value, column_of(name, speaker), 4 if speaker.technical else 3)
        return Amount(value, card.target) if name.startswith("@") else Value(name, value)


@dataclass(frozen=True)
class Fare(Phrase):
    """What rows get, as a clause without its subject: "were approved", "are expected to leave", "really left"."""

    label: str
    mood: Literal["is", "would", "really"] = "is"
    rows: int = 2
    negated: bool = False

    def words(self, speaker: Speaker) -> Phrase:
        card, label, negated = speaker.card, self.label, self.negated
        if negated and len(card.outcomes) == 2:
            label, negated = next(other for other in card.outcomes if other != label), False
        verb = None if card.subject.decided or card.decides else card.outcomes[label].verb
        verb = verb and (verb if self.rows == 1 else of_several(verb))
        about = {"outcome": Outcome(label), "n": self.rows, "negated": negated}
        if self.mood == "really":
            if verb is None or negated:
                return say("operands.has_result", **about)
            return say("operands.really", did=self._past(verb))
        would = self.mood == "would"
        if card.decides and not card.subject.decided:
            return say("operands.decided", would=would, **about)
        if verb is None:
            return say("operands.gets", would=would, **about)
        never = verb.startswith("not ")
        return say("operands.expected", would=would, verb=verb.removeprefix("not "), never=never, **about)

    def _past(self, verb: str) -> str:
        """What something is, it still is."""
        if verb.startswith("not "):
            verb = f"be not {verb[7:]}" if verb.startswith("not be ") else f"does {verb}"
        first, space, rest = verb.partition(" ")
        if first == "be" and not re.search(r"ed\b", rest):
            return ("is" if self.rows == 1 else "are") + space + rest
        return conjugated({"be": "is"}.get(first, first), "past" if self.rows == 1 else "they_past") + space + rest


def of_several(clause: str) -> str:
    """ "be a nurse" becomes "be nurses". A name, such as a species', only loses its article."""
    found = re.fullmatch(r"((?:not )?(?:be|is|are)(?: not)?) an? (.+)", clause)
    return f"{found[1]} {found[2] if found[2][0].isupper() else plural(found[2])}" if found else clause
