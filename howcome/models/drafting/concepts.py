"""Groups columns into ideas that a person would name. A wrong group is worse than none, so each rule is strict."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.card import Column, Concept, Subject
from howcome.models.drafting.english import frequency, is_participle, is_word, one_of
from howcome.models.drafting.lists import found_in, listed, shipped, split
from howcome.models.drafting.names import Name

ROWS_COMPARED = 2000
# A column with no cue joins an idea if it is this close to one of its columns, both in meaning and in the data.
LEAST_SIMILARITY = 0.4
LEAST_CORRELATION = 0.5
# Words more frequent than this ("new", "first", "time") name no one thing.
MOST_FREQUENCY_OF_A_THING = 5.4
QUALIFIERS = ("overall", "full", "half", "low", "high", "net", "miscellaneous", "other")
SIDES = ("size", "shape", "quality")

Idea = Mapping[str, Any]


def draft_concepts(
    table: pd.DataFrame, columns: Mapping[str, Column], names: Mapping[str, Name], field: str | None, subject: Subject
) -> dict[str, Concept]:
    ideas = {name: idea for name, idea in shipped("concepts").items() if _applies(idea, field, subject)}
    words = {key: [word.lower() for word in name.words if word not in name.unknown] for key, name in names.items()}
    chosen = {key: idea for key in columns if (idea := _by_cue(words[key], ideas, "cues", columns[key]))}
    chosen |= _by_shared_thing({key: words[key] for key in columns if key not in chosen}, ideas, subject)
    hinted = {key: _by_cue(words[key], ideas, "hints", columns[key]) for key in columns if key not in chosen}
    # "condition 2" is one of a list, and could be any sort of condition.
    chosen |= {key: idea for key, idea in hinted.items() if idea and columns[key].readable and words[key][-1].isalpha()}
    chosen |= _by_likeness(table, columns, chosen)

    members = defaultdict(list)
    for key in columns:
        if key in chosen:
            members[chosen[key]].append(key)
    return {
        name: Concept(
            columns=tuple(keys), easy_name=ideas.get(name, {}).get("easy"), definition=ideas.get(name, {}).get("means")
        )
        for name, keys in members.items()
        if _adds_something(name, [columns[key] for key in keys], len(columns))
    }


def _applies(idea: Idea, field: str | None, subject: Subject) -> bool:
    in_field = field in split(idea["in"]) if "in" in idea else field not in split(idea.get("not_in", ""))
    return in_field and idea.get("personal", subject.personal) == subject.personal


def _by_cue(words: Sequence[str], ideas: Mapping[str, Idea], kind: str, column: Column) -> str | None:
    singular = [one_of(word) for word in words]
    lengths = {}
    for name, idea in ideas.items():
        cues = split(idea.get(kind, ""))
        found = [*found_in(words, cues), *found_in(singular, cues)]
        if name == "personal details" and not column.sensitive:  # The age of an account is none.
            continue
        if found and "in" in idea and words[0] == name:  # Whatever else it says, "garage …" is about the garage.
            return name
        if found or " ".join(words) in split(idea.get("alone", "")):
            lengths[name] = max((len(cue.split()) for cue in found), default=1)
    return max(lengths, key=lengths.__getitem__, default=None)


def _by_shared_thing(words: Mapping[str, Sequence[str]], ideas: Mapping[str, Idea], subject: Subject) -> dict[str, str]:
    """Columns whose names start with the same thing: "bill length" and "bill depth"."""
    sides = {hint for idea in ideas.values() for hint in split(idea.get("hints", ""))}
    skipped = {*listed("statistics"), *listed("links"), *listed("periods"), *QUALIFIERS, "is", "has", "percentage"}
    sharing = defaultdict(list)
    for key, said in words.items():
        first, *rest = [word for word in said if word not in skipped] or [""]
        is_thing = len(first) > 2 and first.isalpha() and is_word(first) and not is_participle(first)
        if is_thing and first not in (*sides, subject.one) and frequency(first) < MOST_FREQUENCY_OF_A_THING:
            sharing[first].append((key, rest))
    chosen: dict[str, str] = {}
    for thing, found in sharing.items():
        if len(found) > 1:
            sides_of_it = {_side(rest) for _, rest in found}
            side = sides_of_it.pop() if len(sides_of_it) == 1 else None
            chosen |= {key: f"{thing} {side}" if side else thing for key, _ in found}
    return chosen


def _side(words: Sequence[str]) -> str | None:
    return next((side for side in SIDES if found_in(words, split(shipped("concepts")[side]["hints"]))), None)


def _by_likeness(table: pd.DataFrame, columns: Mapping[str, Column], chosen: Mapping[str, str]) -> dict[str, str]:
    keys = [key for key, column in columns.items() if column.range and column.readable and not column.sensitive]
    placed, free = [key for key in keys if key in chosen], [key for key in keys if key not in chosen]
    if not (placed and free):
        return {}
    sample = table.iloc[:: max(1, len(table) // ROWS_COMPARED)]
    ranks = sample[[*free, *placed]].astype(float).rank(pct=True).fillna(0.5).to_numpy()
    with np.errstate(invalid="ignore", divide="ignore"):
        scores = (ranks - ranks.mean(axis=0)) / ranks.std(axis=0)
    related = np.abs(scores[:, : len(free)].T @ scores[:, len(free) :]) >= LEAST_CORRELATION * len(scores)
    if not related.any():
        return {}

    from howcome.language.embeddings import encoder

    vectors = encoder().embed([columns[key].name for key in (*free, *placed)])
    likeness = np.where(related, vectors[: len(free)] @ vectors[len(free) :].T, 0)
    return {
        key: chosen[placed[row.argmax()]]
        for key, row in zip(free, likeness, strict=True)
        if row.max() >= LEAST_SIMILARITY
    }


def _adds_something(name: str, members: Sequence[Column], total: int) -> bool:
    """An idea that holds every column explains nothing, and a vague one is no better than its one column's name."""
    if len(members) == 1:
        return name not in (members[0].name, "personal details", "timing", "quality", "work", "home")
    return len(members) < total
