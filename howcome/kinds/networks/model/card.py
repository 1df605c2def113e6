"""Drafts a network's card from the names of its nodes and states. Each state gets a noun phrase."""

import re
from bisect import bisect_left
from collections import Counter
from functools import cache
from typing import Any

import numpy as np

from howcome.core.card import Card, Column, Subject
from howcome.kinds.networks.model.network import Network
from howcome.language.english import singular, with_article
from howcome.language.frequencies import commonest, zipf
from howcome.language.grammar import base_of, conjugated
from howcome.models.naming.english import LONGEST_WORD, is_participle, is_word, unglued
from howcome.models.naming.lists import listed, pairs, shipped, split
from howcome.models.naming.names import Name, NameReader
from howcome.models.naming.setting import field_of
from howcome.models.naming.terms import known_term
from howcome.models.naming.values import category_words, value_synonyms, yes_and_no

SHORTEST_CUT = 4
LONGEST_CODE = 4
COMMON = 3.5
"""On the Zipf scale."""
CLEAR_LEAD = 1.5


def draft_network_card(name: str, network: Network, target: str | None) -> Card:
    keys = list(network.nodes)
    field = field_of([*keys, name])
    spaced = {key: _spaced(key, NameReader((), field, Subject(), {})) for key in keys}
    reader = NameReader(list(spaced.values()), field, Subject(), {})
    names = {key: _name(key, spaced[key], reader) for key in keys}
    uses = Counter(read.text for read in names.values())
    columns: dict[str, Column] = {}
    for key, read in names.items():
        told_apart = read if uses[read.text] == 1 else Name(key, (), unknown=(key,))
        columns[key] = _as_either(key, network, columns) or _column(told_apart, network.nodes[key].states, reader)
    namesakes = [key for key in keys if names[key].text == name.casefold() and network.nodes[key].parents]
    target = target or next(iter([key for key in keys if names[key].text in _words("targets")] + namesakes), None)
    return Card(name=name, field=field, target_column=target, columns=columns)


def _words(list_name: str) -> tuple[str, ...]:
    return split(shipped("networks")[list_name])


def _spaced(key: str, reader: NameReader) -> str:
    spaced = re.sub(r"([A-Z]{2,})([a-z]{4,})", _after_capitals, key)
    return re.sub(r"[A-Z]{7,}", lambda found: _unglued(found[0], reader), spaced)


def _name(key: str, spaced: str, reader: NameReader) -> Name:
    if re.fullmatch(r"\w\d*", key):
        return Name(key, (), unknown=(key,))
    read = reader.read(spaced, numeric=False)
    whole = {part: word for part in read.unknown if (word := _completed(part.lower()))}
    text = re.sub(r"\b([A-Z]) (?=\d)", r"\1", " ".join(whole.get(word, word) for word in read.words))
    words = tuple(re.sub(r"(?i)\bx ?ray\b", "X-ray", text).split())
    unknown = tuple(part for part in read.unknown if part in words and not (part.islower() and _is_spelled_out(part)))
    return Name(key, words, unknown=unknown)


def _after_capitals(found: re.Match[str]) -> str:
    """ "MRIresult" breaks after its capitals, and "MRIResult" before the last one."""
    capitals, rest = found.groups()
    return f"{capitals} {rest}" if zipf(rest) > COMMON > zipf(capitals[-1] + rest) else found[0]


def _unglued(capitals: str, reader: NameReader) -> str:
    """ "ACFAILURE" as a code and a word, "INSUFFVOLTAGE" as a word that was cut short and a whole one."""
    if zipf(capitals) > 1 or len(unglued(capitals, reader.short)) > 1:
        return capitals

    def worth(part: str) -> float:
        word = reader.short.get(part) or _completed(part) or (part if _is_spelled_out(part) else None)
        return zipf(word) if word else 0

    def score(at: int) -> float:
        head, tail = worth(capitals[:at].lower()), worth(capitals[at:].lower())
        return min(head, tail) or (1 if at <= LONGEST_CODE < len(capitals) - at and tail >= COMMON else 0)

    at = max(range(2, min(len(capitals), LONGEST_WORD) - 3), key=score)
    parts = (part.lower() if worth(part.lower()) else part for part in (capitals[:at], capitals[at:]))
    return " ".join(_completed(part) or part for part in parts) if score(at) else capitals


def _is_spelled_out(part: str) -> bool:
    return len(part) > 3 and (is_word(part) or len(part) > 5) and zipf(part) > 1


def _completed(start: str) -> str | None:
    """The word that begins so, where one family of words is far commoner than any other that does."""
    if len(start) < SHORTEST_CUT or not start.isalpha() or is_word(start):
        return None
    words = _vocabulary()
    fitting = sorted(words[bisect_left(words, start) : bisect_left(words, f"{start}~")], key=zipf, reverse=True)
    best = next((word for word in fitting if len(word) > len(start) + 1), None)
    if best is None:
        return None
    rival = max((zipf(word) for word in fitting if not word.startswith(best[: len(start) + 1])), default=0)
    return best if zipf(best) >= max(rival + CLEAR_LEAD, 1.5) else None


@cache
def _vocabulary() -> list[str]:
    return sorted(word for word in commonest(150_000) if word.isalpha())


def _column(name: Name, states: tuple[str, ...], reader: NameReader) -> Column:
    synonyms, easy_name, definition = known_term(name.text)
    fields: dict[str, Any] = {
        "readable": name.readable,
        "synonyms": synonyms,
        "easy_name": easy_name,
        "definition": definition,
    }
    if (answers := yes_and_no(states)) is None:
        values = {state: _state(words) for state, words in category_words(states, name, reader.short).items()}
        values = values if len(set(values.values())) == len(states) else {state: state for state in states}
        phrase = f"{{value}} {name.text}" if set(values.values()) <= set(_words("degrees")) else None
        alike = value_synonyms(values)
        return Column(name=name.text, kind="category", phrase=phrase, values=values, value_synonyms=alike, **fields)
    yes, no = answers
    text, *phrases = _yes_and_no_phrases(name, tested=yes.lower().startswith("pos"))
    return Column(name=text, kind="yes_no", yes=yes, values=dict(zip((yes, no), phrases, strict=True)), **fields)


def _state(words: str) -> str:
    plain = words.lower() if len(words) > 2 and words.isalpha() and zipf(words) >= COMMON else words
    return pairs("abbreviations").get(words.lower(), plain.replace("_", " "))


def _yes_and_no_phrases(name: Name, *, tested: bool) -> tuple[str, str, str]:
    """The node's name, and what its two states are called: "a burglary", "no burglary"."""
    words = name.text.split() or [name.key]
    words = words[1:] if len(words) > 1 and words[0] in ("is", "has", "was", "had") else words
    if len(words) == 2 and words[1] in _words("acts"):
        who, act = words[0].title(), singular(words[1])
        return f"{who}'s {act}", f"{with_article(act)} from {who}", f"no {act} from {who}"
    text = " ".join(words)
    if tested or words[-1] in _words("tests"):
        return text, f"a positive {text}", f"a negative {text}"
    if len(words) == 1 and base_of(text) in listed("habits", "grammar") and not is_participle(text):
        doing = conjugated(text, "ing")
        return doing, doing, f"not {doing}"
    if words[-1] in listed("roles"):
        return text, f"being {with_article(text)}", f"not being {with_article(text)}"
    if len(words) == 1 and (words[0] in (*listed("adjectives"), *_words("conditions")) or is_participle(text)):
        return f"being {text}", f"being {text}", f"not being {text}"
    is_countable = words[-1] in (*listed("things"), *_words("events")) and words[0] not in listed("prefixes")
    return text, with_article(text).replace("an other", "another") if is_countable else text, f"no {text}"


def _as_either(key: str, network: Network, earlier: dict[str, Column]) -> Column | None:
    """A node that is called just "either" or "any", and is true when a parent is, takes its parents' names."""
    node, answers = network.nodes[key], yes_and_no(network.nodes[key].states)
    parents = [earlier[parent] for parent in node.parents]
    if not (answers and parents and all(c.yes for c in parents) and key.casefold() in ("either", "any", "or")):
        return None
    expected = np.ones(node.table.shape[:-1])
    noes = (1 - network.nodes[name].states.index(str(earlier[name].yes)) for name in node.parents)
    expected[tuple(noes)] = 0
    if not np.array_equal(node.table[..., node.states.index(answers[0])], expected):
        return None
    names = [column.name for column in parents]
    values = dict(zip(answers, (" or ".join(names), f"neither {' nor '.join(names)}"), strict=True))
    return Column(name=" or ".join(names), kind="yes_no", yes=answers[0], values=values)
