"""What a class is a kind of, and what belongs to it: from the operator's own file, or else from WordNet."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import RootModel

from howcome.core.card import Card, Part
from howcome.core.errors import HowcomeError
from howcome.core.files import DATA, read_yaml
from howcome.core.typed_yaml import read_typed
from howcome.kinds.deep.model.folders import typed_in
from howcome.kinds.deep.model.wordnet import Sense, is_adjective, sense_of, senses
from howcome.language.parsing.words import is_content, listed, stem

OWN_FILE = "knowledge.yml"


class Facts(Part):
    kind: str | None = None
    has: tuple[str, ...] | None = None


@cache
def word_list(name: str) -> list[str]:
    return listed(read_yaml(DATA / "deep" / "words.yml")[name])


def own_knowledge(folder: Path | None, class_called: Callable[[str], str | None]) -> dict[str, Any]:
    """By class, from knowledge.yml among the concepts."""
    if folder is None or (path := typed_in(folder, OWN_FILE)) is None:
        return {}
    stated = read_typed(RootModel[dict[str, Facts]], path).root
    if unknown := [name for name in stated if class_called(name) is None]:
        raise HowcomeError(f'{path} names "{unknown[0]}", which is none of the model\'s classes. Correct it.')
    return {str(class_called(name)): facts.model_dump() for name, facts in stated.items()}


def stems(words: str) -> list[str]:
    return [stem(word) for word in re.findall(r"[^\W_]+", words.casefold())]


def same_word(one: str, other: str) -> bool:
    return stems(one) == stems(other)


class Knowledge:
    def __init__(self, card: Card, own: Mapping[str, Any], *, of_things: bool) -> None:
        """WordNet is asked only where the classes are things that can be seen."""
        self._of_things = of_things
        self._card, self._own = card, {label: Facts(**facts) for label, facts in own.items()}

    def kinds(self, label: str) -> list[str]:
        """What the class is a kind of, the narrowest first."""
        if kind := self._own.get(label, Facts()).kind:
            return [kind]
        vague = word_list("vague_kinds")
        return [sense.names[0] for sense in self._lineage(label)[1:] if sense.names[0] not in vague]

    def foreign(self, key: str, label: str) -> Literal["own file", "WordNet"] | None:
        """Which source holds that the concept is no part of the class, if any does."""
        names = [key, self._card.columns[key].name, *self._card.columns[key].synonyms]
        if (has := self._own.get(label, Facts()).has) is not None:
            return None if any(same_word(name, part) for name in names for part in has) else "own file"
        lineage = self._lineage(label)
        words = [word for word in re.findall(r"[^\W\d_]+", names[1].casefold()) if is_content(word)]
        if not lineage or not words:
            return None
        told = {term for sense in lineage for term in stems(" ".join([*sense.names, *sense.parts]))}
        told.update(term for sense in lineage[:2] for term in stems(sense.gloss))
        return "WordNet" if stem(words[-1]) not in told and _stands_alone(words[-1]) else None

    def _lineage(self, label: str) -> list[Sense]:
        outcome = self._card.outcomes[label]
        labels = list(self._card.outcomes)
        near = labels[max(0, labels.index(label) - 2) : labels.index(label) + 3]
        neighbours = [self._card.outcomes[other].name for other in near if other != label]
        sense = sense_of([outcome.name, *outcome.synonyms], neighbours) if self._of_things else None
        return list(sense.lineage()) if sense else []


def _stands_alone(word: str) -> bool:
    """A thing of its own. WordNet lists few looks and parts, so its silence about one of those shows nothing."""
    if any(same_word(word, mark) for mark in word_list("marks_on_pictures")):
        return True
    if is_adjective(word) or any(same_word(word, look) for look in word_list("looks")):
        return False
    kinds = {kind.names[0] for sense in senses(word)[:2] for kind in sense.lineage()}
    return bool(kinds) and kinds.isdisjoint(word_list("kinds_of_part"))
