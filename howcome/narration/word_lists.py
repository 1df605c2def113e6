"""The word lists of data/answers.yml."""

from functools import cache

from howcome.analogies.words import content_stems
from howcome.core.files import DATA, read_yaml


@cache
def stems_of(name: str) -> frozenset[str]:
    return content_stems(read_yaml(DATA / "answers.yml")[name])


@cache
def words_of(name: str) -> frozenset[str]:
    return frozenset(read_yaml(DATA / "answers.yml")[name].split())


def mentions(text: str, name: str) -> bool:
    return not stems_of(name).isdisjoint(content_stems(text))
