"""The case in view with all that has been taken away in what-ifs so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from howcome.actions.deep.scope import DeepContext
from howcome.core.claims.decision import output_of
from howcome.core.claims.deep import Removal
from howcome.core.errors import HowcomeError
from howcome.core.evidence import Result
from howcome.explainers.deep.looking import Look, look_at
from howcome.explainers.deep.words import phrases, spans_of, without
from howcome.language.parsing.contents import MAIN, PLACE, WORDS
from howcome.models.deep.networks import Item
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


def supposition(context: DeepContext, look: Look) -> Supposition:
    changes = context.question.changes
    named = [str(change.value) for change in changes if change.column in (PLACE, WORDS)]
    taking = _hiding if context.model.kind == "image" else _deleting
    concepts = tuple(dict.fromkeys(change.column for change in changes if change.column in context.card.columns))
    return replace(taking(look, named) if named else Supposition(look.item), concepts=concepts)


def _hiding(look: Look, named: Sequence[str]) -> Supposition:
    from howcome.explainers.deep.places import hidden, hottest, mask_of
    from howcome.explainers.deep.where import MAIN_SHARE, where

    mask, places = np.zeros(look.item.shape[:2], dtype=bool), []
    for place in named:
        if place != MAIN:
            mask |= mask_of(place, mask.shape)
        elif (found := where(look_at(look.model, hidden(look.item, mask)))).heat is not None and found.region:
            mask, place = mask | hottest(found.heat, MAIN_SHARE), found.region.place
        else:
            raise HowcomeError("No part of this picture counted most. Name one, such as the top left.")
        places.append(place)
    return Supposition(hidden(look.item, mask), places=tuple(dict.fromkeys(places)), area=float(mask.mean()))


def _deleting(look: Look, named: Sequence[str]) -> Supposition:
    text, deleted = look.item, []
    for words in named:
        if words == MAIN:
            words = max(phrases(look_at(look.model, text)), key=lambda one: one.effect).text
        elif not spans_of(look.item, words):
            raise HowcomeError(f"This text doesn't have {quoted(words)} in it. Put its own words in quotation marks.")
        text = without(text, spans_of(text, words))
        deleted.append(words)
    return Supposition(text, words=tuple(dict.fromkeys(deleted)))
