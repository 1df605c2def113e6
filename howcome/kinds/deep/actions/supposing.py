"""The case in view with all that has been taken away in what-ifs so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from howcome.core.claims.decision import output_of
from howcome.core.errors import HowcomeError
from howcome.core.evidence import Result
from howcome.kinds.deep.actions.scope import DeepContext
from howcome.kinds.deep.claims import Removal
from howcome.kinds.deep.evidence.forward_pass import ForwardPass, forward_pass
from howcome.kinds.deep.evidence.words import phrases, spans_of, without
from howcome.kinds.deep.model.networks import Item
from howcome.language.parsing.contents import MAIN, PLACE, WORDS
from howcome.narration.messages import quoted


@dataclass(frozen=True)
class Supposition:
    item: Item
    """With the places blurred or the words deleted. Concepts are taken out later, inside the model."""
    places: tuple[str, ...] = ()
    area: float | None = None
    words: tuple[str, ...] = ()
    concepts: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.places or self.words or self.concepts)

    def giving(self, result: Result) -> Removal:
        return Removal(
            concepts=self.concepts, words=self.words, places=self.places, area=self.area, **output_of(result)
        )


def supposition(context: DeepContext, run: ForwardPass) -> Supposition:
    changes = context.question.changes
    named = [str(change.value) for change in changes if change.column in (PLACE, WORDS)]
    taking = _hiding if context.model.kind == "image" else _deleting
    concepts = tuple(dict.fromkeys(change.column for change in changes if change.column in context.card.columns))
    return replace(taking(run, named) if named else Supposition(run.item), concepts=concepts)


def _hiding(run: ForwardPass, named: Sequence[str]) -> Supposition:
    from howcome.kinds.deep.evidence.places import hidden, hottest, mask_of
    from howcome.kinds.deep.evidence.where import MAIN_SHARE, where

    mask, places = np.zeros(run.item.shape[:2], dtype=bool), []
    for place in named:
        if place != MAIN:
            mask |= mask_of(place, mask.shape)
        elif (found := where(forward_pass(run.model, hidden(run.item, mask)))).heat is not None and found.region:
            mask, place = mask | hottest(found.heat, MAIN_SHARE), found.region.place
        else:
            raise HowcomeError("No part of this picture counted most. Name one, such as the top left.")
        places.append(place)
    return Supposition(hidden(run.item, mask), places=tuple(dict.fromkeys(places)), area=float(mask.mean()))


def _deleting(run: ForwardPass, named: Sequence[str]) -> Supposition:
    text, deleted = run.item, []
    for words in named:
        if words == MAIN:
            words = max(phrases(forward_pass(run.model, text)), key=lambda one: one.effect).feature
        elif not spans_of(run.item, words):
            raise HowcomeError(f"This text doesn't have {quoted(words)} in it. Put its own words in quotation marks.")
        text = without(text, spans_of(text, words))
        deleted.append(words)
    return Supposition(text, words=tuple(dict.fromkeys(deleted)))
