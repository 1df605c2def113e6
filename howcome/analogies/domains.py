"""Which everyday domain some words belong to."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from howcome.analogies.words import FOLDER, stems
from howcome.core.files import read_yaml

SURE_MENTIONS = 3


class Topic(NamedTuple):
    domain: str
    name: str | None
    """None where the words name the domain as a whole."""


@cache
def vocabulary() -> dict[str, dict[str, list[str]]]:
    """For each domain, its topics and the words for them."""
    listed = read_yaml(FOLDER / "domains.yml")
    return {domain: {name: words.split(", ") for name, words in topics.items()} for domain, topics in listed.items()}


@cache
def _topics() -> dict[tuple[str, ...], Topic]:
    narrow = {
        tuple(stems(word)): Topic(domain, name)
        for domain, topics in vocabulary().items()
        for name, words in topics.items()
        for word in words
    }
    return narrow | {tuple(stems(domain)): Topic(domain, None) for domain in vocabulary()}


def mentioned(text: str) -> list[Topic]:
    """The topic of each listed word or phrase in `text`, longest phrases first."""
    words = stems(text)
    runs = (tuple(words[start : start + size]) for size in (3, 2, 1) for start in range(len(words) - size + 1))
    return [_topics()[run] for run in dict.fromkeys(runs) if run in _topics()]


@lru_cache(maxsize=1024)
def topic_named(words: str) -> Topic | None:
    return next(iter(mentioned(words)), None)


def domain_named(words: str) -> str | None:
    """The domain of an interest or a field in anyone's words: "soccer" is sports, and "medicine" is health."""
    topic = topic_named(words)
    return topic.domain if topic else None


@lru_cache(maxsize=256)
def task_domains(field: str | None, words: str) -> frozenset[str]:
    """The domains that a task is about. A loan table with a column for cars is not about transport."""
    counts = Counter(topic.domain for topic in mentioned(words))
    own = {domain for domain, count in counts.items() if count >= SURE_MENTIONS}
    if field and (named := domain_named(field)):
        return frozenset({named, *own})
    return frozenset(own | {domain for domain, count in counts.items() if count == max(counts.values())})
