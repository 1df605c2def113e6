"""Drafts the card's entry for each column."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.card import Change, Column, Subject, value_key
from howcome.models.cells import as_cell
from howcome.models.drafting.english import head_of, is_participle, many_of, one_of
from howcome.models.drafting.lists import found_in, listed, pairs, shipped, split
from howcome.models.drafting.names import Name, NameReader
from howcome.models.drafting.one_hot import one_hot_groups
from howcome.models.drafting.stand_ins import with_missing_zeros
from howcome.models.drafting.values import category_words, value_synonyms, yes_and_no, yes_no_words
from howcome.models.inputs import MOST_CATEGORIES, looks_like_id

MOST_CODES = 30
LARGEST_SINGULAR_COUNT = 20
FIRST_LOOK = 2000

Fields = dict[str, Any]


def draft_columns(
    table: pd.DataFrame,
    reader: NameReader,
    subject: Subject,
    *,
    unused: pd.DataFrame | None,
    categories: Collection[str],
) -> tuple[dict[str, Column], dict[str, Name]]:
    """The card's columns, and the name that each was read from."""
    groups = {next(iter(members)): (prefix, members) for prefix, members in one_hot_groups(table)}
    grouped = {source for _, members in groups.values() for source in members}
    columns, names = {}, {}
    others = {} if unused is None else dict(unused.items())
    for source, cells in (*table.items(), *others.items()):
        key = str(source)
        if key in groups:
            name, fields = _one_hot(*groups[key], table, reader)
            key = name.key
            while key in table or key in others or key in columns:
                key += "_group"
        elif key in grouped:
            continue
        else:
            name, fields = _described(cells, reader, is_category=key in categories)
        names[key] = name
        columns[key] = Column(**(_limits(name, fields, subject, reader.fixed) | _wording(name, fields) | fields))
    return _told_apart(with_missing_zeros(columns) if subject.personal else columns), names


def draft_target(labels: pd.Series, reader: NameReader, words: Mapping[str, str]) -> Column:
    name = reader.read(str(labels.name), numeric=not words)
    fields = {"name": name.text, "kind": "category", "values": words} if words else _number(labels, name, counts=False)
    says_something = name.readable and name.text not in listed("plain_targets")
    return Column(**(_wording(name, fields) | fields | {"readable": says_something}))


def _described(cells: pd.Series, reader: NameReader, *, is_category: bool) -> tuple[Name, Fields]:
    key, numeric = str(cells.name), cells.dtype.kind in "iuf" and not is_category
    name = reader.read(key, numeric=numeric)
    if cells.dtype.kind == "M":
        return name, {"name": name.text, "kind": "date"}
    if looks_like_id(cells) and not is_category:
        fields = _number(cells, name, counts=False) if numeric else {"name": name.text, "kind": "text"}
        return name, fields | {"quantity": False, "change": "never"}
    most = MOST_CODES if numeric else MOST_CATEGORIES
    keys = _distinct(cells, most)
    if keys is not None and (answers := yes_and_no(keys)) and not (numeric and (name.counts or name.unit)):
        return _two_valued(key, answers, reader)
    if not numeric:
        if keys is None or (len(keys) > max(MOST_CODES, cells.count() / 2) and not is_category):
            return name, {"name": name.text, "kind": "text"}
        if len(name.words) > 1 and name.words[-1] in listed("adjectives") and name.words[-1] in map(str.lower, keys):
            name = replace(name, words=name.words[:-1])  # A door_open that is "open" or "closed" is the door.
        return name, _category(name, category_words(keys, name, reader.short))
    if keys and all(re.fullmatch(r"-?\d+", each) for each in keys) and not (name.unit or name.counts):
        if name.head == "month" and set(keys) <= set(map(str, range(1, 13))) and "12" in keys:
            return name, _category(name, {each: listed("months")[int(each) - 1] for each in keys})
        if _is_nominal(name):
            return name, _category(name, {each: each for each in keys})
    return name, _number(cells, name, counts=True)


def _distinct(cells: pd.Series, most: int) -> list[str] | None:
    """The values as keys, in order, unless there are too many."""
    if cells.iloc[:FIRST_LOOK].nunique() > most or len(values := cells.dropna().unique()) > most:
        return None
    plain = [as_cell(value) for value in values]
    return list(dict.fromkeys(map(value_key, sorted(plain, key=lambda cell: (isinstance(cell, str), cell)))))


def _is_nominal(name: Name) -> bool:
    return name.head in listed("nominal") or "".join(name.words[-2:]) in listed("nominal")


def _category(name: Name, words: dict[str, str]) -> Fields:
    return {"name": name.text, "kind": "category", "values": words, "value_synonyms": value_synonyms(words)}


def _two_valued(key: str, answers: tuple[str, str], reader: NameReader) -> tuple[Name, Fields]:
    yes, no = answers
    name = reader.read(key, numeric=False)
    prefix, _, suffix = key.rpartition("_")
    if prefix and yes in ("1", "True"):  # What is left of a category of two when its first value is dropped.
        whole = reader.read(prefix, numeric=False)
        if suffix.lower() in ("yes", "y", "true"):
            name = whole
        elif _is_nominal(whole) and suffix.lower() not in listed("leftovers"):
            value = category_words([suffix], whole)[suffix]
            return whole, _category(whole, {yes: value, no: f"not {value}"})
    is_code = name.head in ("sex", "gender") or (yes == "1" and (_is_nominal(name) or name.head in listed("no_amount")))
    if is_code and not _states_a_fact(name):
        return name, _category(name, category_words([no, yes], name))
    text, says_yes, says_no = yes_no_words(name)
    return name, {"name": text, "kind": "yes_no", "yes": yes, "values": {yes: says_yes, no: says_no}}


def _states_a_fact(name: Name) -> bool:
    """ "has_type", "part_time_job" and "repeated_year" are true or false, where "job" and "year" are codes."""
    first, *rest = name.words
    is_one = bool(rest) and (name.head in listed("things") or name.text in pairs("occasions"))
    return is_one or first in ("is", "has", "own", "owns") or first in pairs("deeds")


def _one_hot(prefix: str, members: dict[str, str], table: pd.DataFrame, reader: NameReader) -> tuple[Name, Fields]:
    suffixes = {source: re.sub(r"^[_=:. ]+|^-(?!\d)|(?<=\d)\.0$", "", rest) for source, rest in members.items()}
    name = reader.read(prefix, numeric=False)
    said = category_words(list(suffixes.values()), name, reader.short)
    words = {source: "not given" if suffix == "nan" else said[suffix] for source, suffix in suffixes.items()}
    if not prefix:
        first = [text.lower() for text in words.values()]
        text = "sex" if sorted(first) == ["female", "male"] else " or ".join(first[:3]) + " or other" * (len(first) > 3)
        name = Name(text.replace(" ", "_"), tuple(text.split()))
    covered = sum(int(table[source].sum()) for source in members) == len(table)
    return name, _category(name, words) | {"kind": "one_hot", "otherwise": None if covered else "other"}


def _number(cells: pd.Series, name: Name, *, counts: bool) -> Fields:
    numbers = cells.to_numpy(dtype=float, na_value=np.nan)
    numbers = numbers[np.isfinite(numbers)]
    fields: Fields = {"name": name.text, "unit": name.unit, "phrase": name.phrase}
    if name.counts and name.readable:
        fields["name"] = f"number of {_counted(name)}"
    if not len(numbers):
        return fields
    low, high, whole = float(numbers.min()), float(numbers.max()), bool((numbers == np.rint(numbers)).all())
    is_year = whole and low > 1500 and high < 2200 and bool(found_in(name.words, ("year", "built", "born")))
    is_scale = name.head in listed("no_amount") and name.unit not in listed("times") and not name.counts
    fields |= {"range": (low, high), "whole": whole, "quantity": not (is_year or is_scale or _is_nominal(name))}
    if counts and _is_nominal(name):  # A postcode can't be lowered.
        fields["change"] = "never"
    if counts and whole and low >= 0 and name.readable and fields["quantity"] and not name.unit:
        plural = one_of(name.head) != name.head and name.head not in listed("amounts")
        if name.counts or plural or (name.head in listed("countable") and high <= LARGEST_SINGULAR_COUNT):
            fields |= {"name": _counted(name), "kind": "count"}
    if name.head in listed("times") and name.head == name.text.split()[-1] and not ("kind" in fields or name.counts):
        fields["unit"] = name.unit or name.head
    return fields


def _counted(name: Name) -> str:
    words = list(name.words)
    if name.head in pairs("counted"):
        return " ".join([*words, pairs("counted")[name.head]])
    if not any(one_of(word) != word for word in words[: head_of(words) + 1]):
        words[head_of(words)] = many_of(words[head_of(words)])
    return " ".join(words)


def _limits(name: Name, fields: Fields, subject: Subject, fixed: Sequence[str]) -> Fields:
    """Whether the column is sensitive, and how it can be changed."""
    words = (fields["name"] if fields.get("kind") == "count" else " ".join(name.words)).lower().split()
    own_age = "age" in words and set(words) <= {*listed("about_age"), *split(shipped("fields")["people"])}
    sensitive = bool(found_in(words, listed("sensitive"))) or (own_age and (subject.personal or subject.one == "case"))
    is_year = name.head == "year" and not fields.get("quantity", True)
    is_past = is_year or "age" in words or fields.get("kind") in ("date", "text") or found_in(words, fixed)
    happened = fields.get("kind") in ("category", "one_hot") and len(words) == 1 and is_participle(words[0])
    happened |= name.head in listed("given") or (
        fields.get("kind") == "count" and found_in(words, listed("events")) != []
    )
    change: Change = "free"
    if sensitive or is_past or happened or (subject.personal and words == ["height"]):
        change = "never"
    elif "range" in fields and (found_in(words, listed("only_up")) or (name.phrase and words[0] == "time")):
        change = "up"
    return {"sensitive": sensitive, "change": change, "readable": name.readable}


def _wording(name: Name, fields: Fields) -> Fields:
    """Synonyms, an easy name and a definition, where the name is a common one."""
    if not name.readable:
        return {}
    text, terms = fields["name"], shipped("terms")
    words = name.text.split() if fields.get("kind") == "yes_no" else text.split()
    term = next((term for at in range(len(words)) if (term := " ".join(words[at:])) in terms), "")
    if term in listed("measures") and fields.get("kind") in ("category", "one_hot"):  # A rural area is no size.
        return {}
    others, easy, meaning = (part.strip() for part in f"{terms.get(term, '')}||".split("|")[:3])
    synonyms = list(split(others))
    if term != text:
        synonyms = [term, *synonyms] if term else []
        easy = meaning = ""
    return {
        "synonyms": tuple(dict.fromkeys(other for other in synonyms if other != text)),
        "easy_name": easy if easy and easy != text else None,
        "definition": meaning or None,
    }


def _told_apart(columns: dict[str, Column]) -> dict[str, Column]:
    """No name, easy name or synonym may fit two columns."""
    names = Counter(column.name.lower() for column in columns.values())
    easy = Counter(column.easy_name for column in columns.values())
    claimed = Counter(other.lower() for column in columns.values() for other in column.synonyms)
    claimed.update(word for name in names for word in {name, *name.split()})
    return {
        key: column.changed(
            name=column.name if names[column.name.lower()] == 1 else key.replace("_", " ").strip(),
            easy_name=column.easy_name if easy[column.easy_name] == 1 and column.easy_name not in names else None,
            synonyms=[
                other
                for other in column.synonyms
                if claimed[other.lower()] - (other.lower() in column.name.lower().split()) == 1
            ],
        )
        for key, column in columns.items()
    }
