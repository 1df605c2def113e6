"""Groups columns under a name that is true of each of them. A wrong group is worse than none."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from howcome.core.card import Column, Concept, Subject
from howcome.language.english import singular
from howcome.language.grammar import can_be
from howcome.models.naming.english import is_participle
from howcome.models.naming.lists import listed, shipped, split

Words = Mapping[str, Sequence[str]]


def draft_concepts(columns: Mapping[str, Column], subject: Subject) -> dict[str, Concept]:
    words = {key: _bare(column.name, subject) for key, column in columns.items() if column.readable}
    words = {key: said for key, said in words.items() if said}
    concepts: dict[str, Concept] = {}
    groupings: tuple[Callable[[Words], Mapping[str, Sequence[str]]], ...] = (
        lambda free: _by_list(free, subject),
        _by_measure,
        _by_thing,
    )
    for grouping in groupings:
        for name, keys in grouping(words).items():
            names = {column.name for key, column in columns.items() if key not in keys}
            if 1 < len(keys) < len(columns) and name not in concepts and name not in names:
                listed_as = shipped("concepts")["concepts"].get(name, {})
                concepts[name] = Concept(
                    columns=tuple(keys), easy_name=listed_as.get("easy"), definition=listed_as.get("means")
                )
                words = {key: said for key, said in words.items() if key not in keys}
    return concepts


def _bare(name: str, subject: Subject) -> list[str]:
    """Without the words that leave a column about the same thing: "total", "monthly", "number of"."""
    neutral = {*listed("statistics"), *listed("periods"), *listed("neutral", "concepts"), subject.one}
    return [word for word in name.lower().removeprefix("number of ").split() if word not in neutral]


def _by_list(words: Words, subject: Subject) -> dict[str, list[str]]:
    return {
        name: [
            key for key, said in words.items() if singular(" ".join(said)) in map(singular, split(concept["covers"]))
        ]
        for name, concept in shipped("concepts")["concepts"].items()
        if concept.get("personal", subject.personal) == subject.personal
    }


def _by_measure(words: Words) -> dict[str, list[str]]:
    """One measure of several things: "job satisfaction" and "pay satisfaction"."""
    found = defaultdict(list)
    for key, said in words.items():
        if not set(said) & set(listed("links")) and (name := shipped("concepts")["measures"].get(singular(said[-1]))):
            found[name].append(key)
    return found


def _by_thing(words: Words) -> dict[str, list[str]]:
    """Several sides of one thing: "garage area" and "garage type", or the size in "wing length" and "wing width"."""
    sides = {*listed("sides", "concepts"), *listed("sizes", "concepts")}
    found = defaultdict(list)
    for key, (thing, *rest) in words.items():
        is_a_thing = can_be(thing, "NOUN") and not (can_be(thing, "ADJ") or is_participle(thing) or thing in sides)
        if is_a_thing and thing not in listed("no_things", "concepts") and set(rest) <= sides:
            found[thing].append(key)
    is_size = {
        thing: all(words[key][1:] and set(words[key][1:]) <= set(listed("sizes", "concepts")) for key in keys)
        for thing, keys in found.items()
    }
    return {f"{thing} size" if is_size[thing] else thing: keys for thing, keys in found.items()}
