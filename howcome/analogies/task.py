"""What a model is about, which its analogies must keep away from."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from howcome.analogies.domains import domain_named, mentioned
from howcome.analogies.fact import Fact
from howcome.analogies.words import content_stems
from howcome.core.card import Card

SURE_MENTIONS = 3


@dataclass(frozen=True)
class Task:
    domains: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()
    """As stems. They are the taboo words."""

    def overlaps(self, fact: Fact) -> bool:
        return not (self.domains.isdisjoint(fact.domains) and self.words.isdisjoint(fact.words))


NO_TASK = Task()


@lru_cache(maxsize=256)
def task_from(field: str | None, words: str) -> Task:
    """One mention doesn't make a field: a loan table with a column for cars is not about transport."""
    counts = Counter(topic.domain for topic in mentioned(words))
    named = domain_named(field) if field else None
    enough = SURE_MENTIONS if named else min(SURE_MENTIONS, max(counts.values(), default=0))
    domains = {domain for domain, count in counts.items() if count >= enough}
    return Task(frozenset(domains | {named} if named else domains), content_stems(words))


def card_words(card: Card) -> str:
    """The names of a model's concepts, columns and outcomes."""
    columns = [*card.columns.values(), *([card.target] if card.target else [])]
    outcomes = [outcome.name for outcome in card.outcomes.values()]
    return ", ".join([card.name, *card.concepts, *(column.name for column in columns), *outcomes])
