"""Drafts the card's entry for each column."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, permutations
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.card import Column, Subject, value_key
from howcome.kinds.tables.model.drafting.changes import changes_of
from howcome.kinds.tables.model.drafting.one_hot import Group
from howcome.kinds.tables.model.inputs import MOST_CATEGORIES, looks_like_id
from howcome.language.english import is_plural, plural, singular
from howcome.language.grammar import can_be, lemmas
from howcome.models.adding.notes import note
from howcome.models.cells import as_cell
from howcome.models.naming.clauses import clauses_of, saying_for
from howcome.models.naming.dictionary import Entry
from howcome.models.naming.english import head_of, is_participle, is_word, unglued
from howcome.models.naming.facts import DENIAL, Fact, facts_by_value
from howcome.models.naming.given import as_definition, has_all, plain
from howcome.models.naming.lists import found_in, listed, pairs, shipped
from howcome.models.naming.names import Name, NameReader
from howcome.models.naming.predicates import AUXILIARIES, filled, in_the_book, predicate_of
from howcome.models.naming.setting import is_of_another
from howcome.models.naming.stand_ins import with_missing_zeros
from howcome.models.naming.terms import terms_for, told_apart
from howcome.models.naming.values import band_words, category_words, value_synonyms, yes_and_no
from howcome.models.naming.yes_no import yes_no_fields

MOST_CODES = 30
LARGEST_UNLISTED_COUNT = 20
GROWN = 17
"""An age that stays below this may be in decades."""
FIRST_LOOK = 2000
NUMBER = r"-?\d+(\.\d+)?"
ABSTRACT = re.compile(r"\w{3}(ness|ity|ance|ence|tion|ment|ledge)$")
IDENTIFIES = re.compile(r"(?i)(the |an? )?(identif\w+|(\w+ )?(code|id)\b(?! ?[(=]))")
MEANS_MISSING = re.compile(r"(?i)missing|unknown|not (known|given|recorded|available|measured|stated)|no data|n/a")

Fields = dict[str, Any]


def draft_columns(
    table: pd.DataFrame, unused: pd.DataFrame, groups: Sequence[Group], reader: NameReader, categories: Collection[str]
) -> dict[str, Column]:
    """For the model's columns, and then for the others."""
    starts = {next(iter(members)): (prefix, members) for prefix, members in groups}
    grouped = {source for _, members in groups for source in members}
    columns = {}
    for source, cells in (*table.items(), *unused.items()):
        key = str(source)
        if key in starts:
            name, fields = _one_hot(*starts[key], table, reader)
            key = name.key
            while key in table or key in unused or key in columns:
                key += "_group"
            columns[key] = _finished(name, fields, reader)
        elif key not in grouped:
            columns[key] = draft_column(cells, reader, is_category=key in categories)
    return told_apart(with_missing_zeros(columns) if reader.subject.personal else columns)


def draft_column(cells: pd.Series, reader: NameReader, *, is_category: bool = False) -> Column:
    return _finished(*_described(cells, reader, is_category=is_category), reader)


def draft_target(labels: pd.Series, reader: NameReader, words: Mapping[str, str]) -> Column:
    name = reader.read(str(labels.name), numeric=not words)
    fields = {"name": name.text, "kind": "category", "values": words} if words else _number(labels, name)
    if not words and (counted := _as_a_count(labels, name)):
        fields["name"], name = f"number of {counted['name']}", replace(name, counts=True)
    elif not words and name.phrase and name.phrase.startswith("{value} of "):
        fields["name"] = name.phrase.replace("{value}", str(name.unit))
    column = Column(**fields, readable=name.readable and name.text not in listed("plain_targets", "outcomes"))
    if not (words or name.counts):
        named, name = _as_in_the_book(column, name, reader.subject)
        column = column.changed(name="number of " * (named.kind == "count") + named.name, unit=named.unit)
    column = column.changed(**terms_for(column, name.text), owned=_is_owned(name, reader))
    return _as_given(_quoted_unless_sure(column, name), name, reader)


def _finished(name: Name, fields: Fields, reader: NameReader) -> Column:
    defaults: Fields = {"readable": name.readable, "owned": _is_owned(name, reader)}
    column = Column(**defaults | fields)
    if column.kind != "yes_no" and not column.clause:
        column, name = _as_in_the_book(column, name, reader.subject)
    if column.kind == "count" and not column.clause and reader.subject == Subject():
        column = column.changed(owned=False)
    changes = changes_of(column, list(name.words), reader.subject, reader.fixed)
    column = _quoted_unless_sure(column.changed(**changes, **terms_for(column, name.text)), name)
    if column.kind == "category" and (note := reader.entries.get(name.key, Entry()).description):
        facts = facts_by_value(note, column.values.values(), reader.subject)
        if said := {key: facts[text].text for key, text in column.values.items() if text in facts}:
            column = column.changed(**{"statements" if any(fact.of for fact in facts.values()) else "clauses": said})
    return _as_given(column, name, reader)


def _as_in_the_book(column: Column, name: Name, subject: Subject) -> tuple[Column, Name]:
    """With its clauses, and any better name or unit that the phrasebook has."""
    saying = saying_for(column, subject, name.written) if name.readable else None
    column = column.changed(**clauses_of(column, subject, name.written))
    if saying is None:
        return column, replace(name, unknown=name.words) if name.is_guess else name
    text = filled(saying.name, saying) if saying.name and (name.phrase or not name.given) else column.name
    if saying.needs == "count":
        column = column.changed(kind="count", unit=None, phrase=None)
        text = text.removeprefix("number of ")
    elif saying.unit:
        column = column.changed(unit=saying.unit, quantity=True)
    return column.changed(name=text), replace(name, words=tuple(text.split()), is_known=True)


def _is_owned(name: Name, reader: NameReader) -> bool:
    description = reader.entries.get(name.key, Entry()).description
    return not (description and is_of_another(description, name.text, reader.subject))


def _quoted_unless_sure(column: Column, name: Name) -> Column:
    """A name that might not fit "your …", or might mean something else there, is said as it was written."""
    # "the diseases are 11.8" would not say what was measured.
    are_things = (
        column.kind == "number" and is_plural(name.head) and not (column.unit or name.head in listed("amounts"))
    )
    is_vouched_for = column.kind == "yes_no" or name.is_known or (name.given and not are_things)
    if column.readable and (is_vouched_for or (name.readable and _is_sure(column, name))):
        return column
    if column.kind in ("category", "one_hot") and name.readable and _is_a_plain_noun(name):
        return column.changed(owned=False)
    label = column.name if column.kind == "yes_no" else name.label
    in_words = name.given or all(map(_is_ordinary, label.lower().split()))
    as_written = label if column.statements or label != name.label else name.key.replace("_", " ").strip()
    spelled_out = [name.text] if (name.readable or name.is_guess) and name.text != label.lower() else []
    return column.changed(
        name=plain(label) if in_words and (" " in label or name.given) else as_written or label,
        readable=False,
        in_words=in_words or name.readable,
        easy_name=None,
        definition=None,
        synonyms=[*spelled_out, *column.synonyms],
        **({} if name.readable or column.kind == "yes_no" else {"clause": None, "clauses": {}}),
        kind="number" if column.kind == "count" else column.kind,
    )


def _is_a_plain_noun(name: Name) -> bool:
    """It fits "the … is", though it may not be the row's."""
    last, are_words = name.words[-1], all(map(_is_ordinary, name.label.lower().split()))
    is_a_noun = can_be(name.head, "NOUN") and name.head not in listed("no_sorts")
    return are_words and is_a_noun and not is_participle(last) and last not in listed("links")


def _is_ordinary(word: str) -> bool:
    is_listed = word in listed("small_words") or (len(word) > 2 and word in pairs("units"))
    return is_listed or (bool(lemmas(word)) and is_word(word))


def _is_sure(column: Column, name: Name) -> bool:
    if not name.words or set(name.words) & set(AUXILIARIES) or (column.kind == "count" and name.words[-1].isdigit()):
        return False
    if name.head == "age" and (column.range or (0, 0))[0] < -1:
        return False  # It is counted from some other age.
    label = name.label.lower()
    is_run_together = len(unglued(label, pairs("abbreviations"))) > 1
    if column.kind in ("date", "text") or column.clause or name.counts:
        return True
    if column.kind == "count" or any(word == after for word, after in pairwise(name.words)):
        return column.kind == "count" and not is_run_together
    # Both where it splits and what it is short for would be guesses.
    is_guessed = (is_run_together or name.words[-1].isdigit()) and label.replace(" ", "") != "".join(name.words).lower()
    if name.words[1:] and is_guessed and not (column.unit and " " in label):
        return False
    if column.unit and name.text not in listed("times"):
        return True
    if name.text in listed("vague") or (column.kind != "number" and is_participle(name.words[-1])):
        return False
    if column.kind == "number":
        is_in_decades = name.text == "age" and not column.whole and (column.range or (0, 0))[1] < GROWN
        is_an_amount = singular(name.head) in listed("quantities") or name.head in listed("amounts")
        are_marks = column.whole and (column.range or (0, 0))[1] <= LARGEST_UNLISTED_COUNT
        is_an_amount |= bool(ABSTRACT.search(name.head)) and _is_a_plain_noun(name) and not are_marks
        return is_an_amount and not is_in_decades and name.text not in listed("times")
    return name.is_nominal or name.head in listed("sorts") or len(column.clauses) == len(column.values)


def _as_given(column: Column, name: Name, reader: NameReader) -> Column:
    """With the user's description. A column that they have renamed is still known by its own name."""
    if (entry := reader.entries.get(name.key)) is None:
        return column
    own = reader.read_key(name.key, numeric=column.range is not None)
    is_renamed = bool(name.other and entry.name and has_all(name.other.split(), entry.name))
    says_it_all = column.clauses or column.statements if name.fact else name.given and not entry.name
    says_it_all = says_it_all or (is_renamed and not re.search(r"[,;(]", entry.description or ""))
    told = replace(entry, description=None) if says_it_all else entry
    definition = as_definition(told, column.name, scale=column.range is not None)
    others = [own.text] * own.readable + [str(name.other)] * is_renamed
    column = column.changed(
        definition=definition
        or (None if entry.description and column.name not in shipped("terms") else column.definition),
        easy_name=column.easy_name or (name.other if column.readable and not is_renamed else None),
        synonyms=list(dict.fromkeys(filter(column.name.__ne__, [*column.synonyms, *others]))),
        given=True,
    )
    # No name of the user's makes a column less sensitive than its own does.
    by_key = changes_of(column.changed(kind="number"), list(own.words), reader.subject, ())
    return column.changed(**by_key) if by_key.get("sensitive") else column


def _described(cells: pd.Series, reader: NameReader, *, is_category: bool) -> tuple[Name, Fields]:
    key, numeric = str(cells.name), cells.dtype.kind in "iuf"
    entry, name = reader.entries.get(key, Entry()), reader.read(key, numeric=numeric and not is_category)
    if cells.dtype.kind == "M":
        return name, {"name": name.text, "kind": "date"}
    if looks_like_id(cells) and not is_category:
        fields = _number(cells, name) if numeric else {"name": name.text, "kind": "text"}
        return name, fields | {"quantity": False, "change": "never"}
    keys = _distinct(cells, max(len(entry.values), MOST_CODES if numeric and not is_category else MOST_CATEGORIES))
    is_proper = found_in(name.words, listed("proper"))
    given = {
        code: words if is_proper else reader.as_written(words) for code, words in entry.words_for(keys or ()).items()
    }
    could_be_amounts = numeric and not is_category and all(re.fullmatch(NUMBER, code) for code in entry.values)
    if keys and entry.values and not given and not could_be_amounts:
        note(
            f'The dictionary gives values that "{key}" lacks, such as "{next(iter(entry.values))}". It has "{keys[0]}".'
        )
    fact = reader.read(key, numeric=False, is_yes_no=True).fact if len(keys or ()) == 2 and entry.description else None
    may_be_flags = given or not (numeric and (name.counts or name.unit))
    if keys and may_be_flags and (answers := _answers(keys, given, fact, name)):
        return _two_valued(key, answers, given, reader)
    is_an_id = cells.dtype.kind in "iu" and IDENTIFIES.match(entry.description or "")
    if keys and numeric and (is_category or is_an_id or _are_codes(keys, given, name)):
        name = reader.read(key, numeric=False)
        is_a_month = name.head == "month" and set(keys) <= set(map(str, range(1, 13))) and "12" in keys
        words = {each: listed("months")[int(each) - 1] if is_a_month else each for each in keys}
        return name, _category(name, words, given)
    if numeric:
        stand_ins = [
            code
            for code, words in entry.values.items()
            if MEANS_MISSING.fullmatch(words)
            or re.fullmatch(r"-9+|9{3,}", code)
            or (code == "-1" and len(entry.values) == 1)
        ]
        things = name.head if name.given else name.text
        if is_plural(things) and singular(things) in listed("countable") and not name.unit and things == name.words[0]:
            name = replace(name, counts=True)  # Even where there are halves, as of bathrooms.
        is_a_place = cells.dtype.kind in "iu" and name.head in listed("identifiers") and not (name.unit or name.counts)
        if is_an_id or (is_a_place and not keys):  # A district's number is no amount, though a "school" of 12 may be.
            return name, _number(cells, name) | {"quantity": False, "change": "never"}
        missing = next((float(code) for code in stand_ins if re.fullmatch(NUMBER, code)), None)
        return name, _number(cells, name) | _as_a_count(cells, name) | {"missing": missing}
    if keys is None or (len(keys) > max(MOST_CODES, cells.count() / 2) and not (is_category or given)):
        return name, {"name": name.text, "kind": "text"}
    if len(name.words) > 1 and name.words[-1] in listed("adjectives") and name.words[-1] in map(str.lower, keys):
        name = replace(name, words=name.words[:-1])  # A door_open that is "open" or "closed" is the door.
    words, unit = category_words(keys, name, reader.short), reader.unit_of(entry)
    return name, _category(name, {key: band_words(text, unit) for key, text in words.items()}, given)


def _distinct(cells: pd.Series, most: int) -> list[str] | None:
    """The values as keys, in order, unless there are too many."""
    if cells.iloc[:FIRST_LOOK].nunique() > most or len(values := cells.dropna().unique()) > most:
        return None
    cells_seen = [as_cell(value) for value in values]
    return list(dict.fromkeys(map(value_key, sorted(cells_seen, key=lambda cell: (isinstance(cell, str), cell)))))


def _answers(keys: list[str], given: Mapping[str, str], fact: Fact | None, name: Name) -> tuple[str, str] | None:
    """Which value is a yes and which a no. Where 0 and 1 have words, they may be neither."""
    by_words = {given.get(key, key): key for key in keys}
    if said := (given and yes_and_no(list(by_words))) or (fact and fact.answers(list(by_words), name.text)):
        return by_words[said[0]], by_words[said[1]]
    own = name.key.lower()
    for yes, no in permutations(keys) if len(keys) == 2 and not given else ():  # "remote" and "not remote"
        if yes.lower() == own and re.fullmatch(rf"(?i)none|no[nt]?([ _.-]?{re.escape(own)})?", no):
            return yes, no
    answers = yes_and_no(keys)
    is_denial = answers and DENIAL.search(given.get(answers[1], "no")) and not DENIAL.search(given.get(answers[0], ""))
    return answers if is_denial or (answers and answers[0].lower() in ("yes", "y") and not given) else None


def _are_codes(keys: Sequence[str], given: Mapping[str, str], name: Name) -> bool:
    """Words for only the ends of a scale, or for a missing value, leave it a number."""
    if 2 * len(given) > len(keys) and (len(given) == len(keys) or len(given) > 2):
        return True
    are_whole = all(re.fullmatch(r"-?\d+", each) for each in keys) and not (name.unit or name.counts)
    return are_whole and (name.is_nominal or (name.head == "month" and "12" in keys and len(keys) <= 12))


def _category(name: Name, words: Mapping[str, str], given: Mapping[str, str]) -> Fields:
    said = {**words, **given}
    if name.head and all(name.head in text.split() and " " in text for text in said.values()):  # "the grade is grade 3"
        said = {
            key: re.sub(rf"^{re.escape(name.head)} | {re.escape(name.head)}$", "", text) for key, text in said.items()
        }
    if len(set(said.values())) < len(said):  # Codes that share their words are told apart.
        said = {key: f"{text} ({key})" if list(said.values()).count(text) > 1 else text for key, text in said.items()}
    synonyms = value_synonyms(said)
    for key in given:
        if others := [text for text in (words.get(key, key), given[key]) if text not in (key, said[key])]:
            synonyms[key] = (*synonyms.get(key, ()), *others)
    return {"name": name.text, "kind": "category", "values": said, "value_synonyms": synonyms}


def _two_valued(
    key: str, answers: tuple[str, str], given: Mapping[str, str], reader: NameReader
) -> tuple[Name, Fields]:
    yes, no = answers
    name = reader.read(key, numeric=False, is_yes_no=True)
    prefix, _, suffix = key.rpartition("_")
    # What is left of a category of two when its first value is dropped.
    if prefix and yes in ("1", "True") and key not in reader.entries:
        whole = reader.read(prefix, numeric=False)
        if suffix.lower() in ("yes", "y", "true"):
            name = whole
        elif whole.is_nominal and suffix.lower() not in listed("leftovers") and not is_plural(suffix):
            value = category_words([suffix], whole)[suffix]
            return whole, _category(whole, {yes: value, no: f"not {value}"}, {})
    is_nominal = (name.is_nominal and not name.words[1:]) or name.head in ("type", "code", "status", "group")
    is_code = name.head in ("sex", "gender") or (yes == "1" and (is_nominal or name.text in listed("no_amount")))
    is_a_fact = (
        predicate_of(name.words, reader.subject) if name.words[1:] else in_the_book("yes_no", name.text, reader.subject)
    )
    if is_code and not (given or name.fact or is_a_fact):
        return name, _category(name, category_words([no, yes], name), {})
    return name, yes_no_fields(name, answers, {} if yes_and_no(list(given.values())) else given, reader.subject)


def _one_hot(prefix: str, members: dict[str, str], table: pd.DataFrame, reader: NameReader) -> tuple[Name, Fields]:
    suffixes = {source: re.sub(r"^[_=:. ]+|^-(?!\d)|(?<=\d)\.0$", "", rest) for source, rest in members.items()}
    name = reader.read(prefix, numeric=False)
    said = category_words(list(suffixes.values()), name, reader.short)
    words = {source: "not given" if suffix == "nan" else said[suffix] for source, suffix in suffixes.items()}
    by_suffix = reader.entries.get(prefix, Entry()).words_for(suffixes.values())
    given = {
        source: by_suffix.get(suffix) or reader.entries.get(source, Entry()).name for source, suffix in suffixes.items()
    }
    if not prefix:
        first = [text.lower() for text in words.values()]
        text = "sex" if sorted(first) == ["female", "male"] else " or ".join(first[:3]) + " or other" * (len(first) > 3)
        shown = list(words.values())
        kind = f"kind ({' or '.join(shown) if len(shown) < 3 else f'{shown[0]}, {shown[1]} and so on'})"
        name = Name(text.replace(" ", "_"), (text if text == "sex" else kind,), given=True)
    covered = sum(int(table[source].sum()) for source in members) == len(table)
    fields = _category(name, words, {source: plain(text) for source, text in given.items() if text})
    fields |= {"clause": "is listed as “{value}”"} if not prefix and name.text != "sex" else {}
    return name, fields | {"kind": "one_hot", "otherwise": None if covered else "other"}


def _number(cells: pd.Series, name: Name) -> Fields:
    numbers = cells.to_numpy(dtype=float, na_value=np.nan)
    numbers = numbers[np.isfinite(numbers)]
    fields: Fields = {"name": name.text, "unit": name.unit, "scale": name.scale, "phrase": name.phrase}
    if name.counts and name.readable:
        fields["name"] = f"number {name.text}" if _is_of_no_noun(name) else f"number of {_counted(name)}"
    if not len(numbers):
        return fields
    low, high, whole = float(numbers.min()), float(numbers.max()), bool((numbers == np.rint(numbers)).all())
    is_year = whole and low > 1500 and high < 2200 and bool(found_in(name.words, ("year", "built", "born")))
    is_year |= whole and 1900 <= low < high <= 2100 and not (name.unit or name.counts)
    is_scale = name.head in listed("no_amount") and name.unit not in listed("times") and not name.counts
    fields |= {"range": (low, high), "whole": whole, "quantity": not (is_year or is_scale or name.is_nominal)}
    if name.words[:1] in (("percent",), ("percentage",)) and not name.unit and 2 < high <= 100:
        fields["unit"] = "%"
    if is_year:
        fields["unit"] = None
    if name.is_nominal:  # A postcode can't be lowered.
        fields["change"] = "never"
    is_its_unit = name.head == name.text.rpartition(" ")[2] and not re.search(
        r"\d \w+$", name.text
    )  # "overdue 90 days"
    if name.head in listed("times") and is_its_unit and not (name.counts or is_year):
        fields["unit"] = name.unit or name.head
    return fields


def _is_of_no_noun(name: Name) -> bool:
    is_ongoing = name.head.endswith("ing") and not can_be(name.head, "NOUN")
    return len(name.words) == 1 and (is_participle(name.head) or is_ongoing)


def _as_a_count(cells: pd.Series, name: Name) -> Fields:
    """Only where the name says so, or is of things that people count, or the values start at none and stay few."""
    known = cells.dropna()
    if not (name.readable and len(known) and (known % 1 == 0).all() and known.min() >= 0):
        return {}
    if name.unit or name.scale != 1 or name.is_nominal or _is_of_no_noun(name) or name.head in listed("times"):
        return {}
    is_many, are_few = is_plural(name.head), known.max() <= LARGEST_UNLISTED_COUNT
    is_listed = singular(name.head) in listed("countable") and (
        is_many or (are_few and name.text in listed("counted_in_the_singular"))
    )
    looks_so = is_many and name.head not in listed("amounts") and (name.given or (are_few and known.min() == 0))
    is_an_amount = singular(name.head) in (*listed("quantities"), *listed("no_amount"))
    return (
        {"name": _counted(name), "kind": "count"} if name.counts or is_listed or (looks_so and not is_an_amount) else {}
    )


def _counted(name: Name) -> str:
    words, head = list(name.words), head_of(name.words)
    if words[0] == "total" and words[1:]:
        words, head = words[1:], max(head - 1, 0)
    if not any(map(is_plural, words[: head + 1])):
        words[head] = plural(words[head])
    return " ".join(words)
