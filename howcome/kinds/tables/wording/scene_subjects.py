"""Reasons and outcomes as short nouns, which can be given a part in a scene."""

import re
from dataclasses import dataclass
from itertools import takewhile

from howcome.core.claims.decision import Reason
from howcome.kinds.tables.wording import why
from howcome.language.grammar import MODALS, conjugated
from howcome.narration.comparing import UNREMARKABLE, beside_usual, fact_and_comparison, facts_of
from howcome.narration.details import by_column, column_of, scale_of, their
from howcome.narration.messages import Message, Phrase, Worded, quoted, render, say
from howcome.narration.phrases import Facts, Name, Outcome, clause_of
from howcome.narration.speaker import Speaker
from howcome.narration.story import Point
from howcome.narration.tracing import untraced

LONGEST_SIDE = 5
"""In words. A longer noun gives way to the outcome's name, if that is shorter."""
OFF_THE_USUAL = ("usual.side", "usual.times", "usual.unseen")
FAR = 0.4
"""In percentiles from the median."""


@dataclass(frozen=True)
class Side(Phrase):
    """An outcome as the name of a team, without the verb that all outcomes start with: "“turned down”"."""

    label: str

    def words(self, speaker: Speaker) -> str:
        nouns = {label: render(Outcome(label).noun, speaker).split() for label in speaker.card.outcomes}
        by_place = zip(*(words[:-1] for words in nouns.values()), strict=False)
        shared = len([*takewhile(lambda words: len(set(words)) == 1, by_place)])
        shared *= nouns[self.label][0].endswith("ing")
        own = re.sub(r"^(an?|the) (?=\w)", "", " ".join(nouns[self.label][shared:]))
        name = render(Outcome(self.label), speaker)
        return Worded(quoted(name if len(own.split()) > max(LONGEST_SIDE, len(name.split())) else own))


@dataclass(frozen=True)
class Doing(Phrase):
    """ "working overtime". Empty where the case is not the subject of the reason's clause."""

    reason: Reason

    def words(self, speaker: Speaker) -> str:
        ((key, value),) = by_column({self.reason.feature: self.reason.value}, speaker).items()
        of_case, clause = clause_of(key, value, speaker.who(), speaker, exact=False)
        return conjugated(clause, "ing") if of_case and clause.split()[0] not in MODALS else ""


def as_a_subject(point: Point, speaker: Speaker, *, is_main: bool, exactly: bool) -> dict[str, object]:
    """A `noun` where the reason can be one, and else the `fact` as a clause. `compared` may follow either."""
    reason = point.reasons[0]
    if point.name:
        name = why.name_of(point, speaker)
        return {"noun": name, "plural": name.plural, "compared": why.details_of(point, speaker)}
    if exactly:
        return {"noun": None, "plural": False, "fact": facts_of([reason]), "compared": None}
    fact, compared = fact_and_comparison(reason, speaker)
    with untraced():
        is_doing = isinstance(fact, Facts) and bool(render(Doing(reason), speaker))
    if not is_doing and (measure := _measure(reason, speaker)):
        return {"noun": measure, "plural": their(reason.feature, speaker.who(), speaker).plural, "compared": None}
    compared = compared if _is_off(compared) and (is_main or not is_doing) else None
    noun = Doing(reason) if is_doing and not compared else None
    return {"noun": noun, "plural": False, "fact": fact, "compared": compared}


def is_unremarkable(point: Point, speaker: Speaker) -> bool:
    compared = None if point.name else beside_usual(point.reasons[0], speaker)
    return compared is not None and compared.key in UNREMARKABLE


def _is_off(compared: Message | None) -> bool:
    """A picture would make a hair's breadth from the usual amount look like the reason."""
    return compared is not None and compared.key in OFF_THE_USUAL and not compared.arguments.get("near")


def _measure(reason: Reason, speaker: Speaker) -> Message | None:
    """ "their low income", for an amount that is off the usual one."""
    column = column_of(reason.feature, speaker)
    scale = scale_of(column)
    takes_an_adjective = scale not in ("year", "rank", "count") and not re.search(
        r"\b(of|per|age|height|length|width|depth)\b|ing .|['’]s", column.name
    )
    if not (_is_off(beside_usual(reason, speaker)) and reason.seen_before and column.readable and takes_an_adjective):
        return None
    side = (reason.percentile or 0) - 0.5
    return say("scene.measure", name=Name(reason.feature), scale=scale, higher=side > 0, far=abs(side) > FAR)
