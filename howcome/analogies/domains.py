"""Which everyday domain some words belong to."""

from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from howcome.analogies.words import FOLDER, stems
from howcome.core.audience import DOMAINS
from howcome.core.errors import NotFound
from howcome.core.files import read_yaml

CLOSE_SPELLING = 0.85
# One letter away from a word this short is mostly another word.
SHORT_WORD = 5
# Below this the encoder's nearest word is often wrong: "love" is 0.61 from "heart".
CLOSE_MEANING = 0.65
LONGEST_NAME = 200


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
    words, topics = stems(text), _topics()
    runs = (tuple(words[start : start + size]) for size in (3, 2, 1) for start in range(len(words) - size + 1))
    return [topics[run] for run in dict.fromkeys(runs) if run in topics]


@lru_cache(maxsize=1024)
def topic_named(words: str) -> Topic | None:
    """By a listed word, else by one that is spelled nearly the same, else by one that means nearly the same."""
    words = words[:LONGEST_NAME]
    if found := mentioned(words):
        return found[0]
    if not (spelled := " ".join(stems(words))):
        return None
    listed = {" ".join(run): topic for run, topic in _topics().items()}
    close = get_close_matches(spelled, listed, n=1, cutoff=CLOSE_SPELLING) if len(spelled) > SHORT_WORD else []
    return listed[close[0]] if close else _nearest_in_meaning(words)


def _nearest_in_meaning(words: str) -> Topic | None:
    from howcome.language.embeddings import encoder

    listed = [word for topics in vocabulary().values() for names in topics.values() for word in names]
    closeness = encoder().embed_shipped(listed) @ encoder().embed([words])[0]
    return mentioned(listed[closeness.argmax()])[0] if closeness.max() >= CLOSE_MEANING else None


def domain_named(words: str) -> str | None:
    """The domain of an interest or a field in anyone's words: "soccer" is sports, and "medicine" is health."""
    topic = topic_named(words)
    return topic.domain if topic else None


def checked_topic(words: str) -> Topic:
    if topic := topic_named(words):
        return topic
    raise NotFound(f'There is no domain "{words[:LONGEST_NAME]}". The choices are {", ".join(DOMAINS)}.')
