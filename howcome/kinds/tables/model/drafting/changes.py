"""Whether a column is sensitive, and how advice may change it."""

import re
from collections.abc import Collection
from typing import Any

from howcome.core.card import Column, Subject
from howcome.language.grammar import is_past
from howcome.models.naming.english import head_of, is_participle
from howcome.models.naming.lists import ends_in, found_in, listed, shipped, split

OF_A_CHOICE = ("type", "kind", "level", "name", "length", "frequency", "tier")


def changes_of(column: Column, said: list[str], subject: Subject, fixed: Collection[str]) -> dict[str, Any]:
    """The fields `sensitive`, `change` and `changed_by`. `said` is the name as it was read."""
    words = (
        column.name.lower().split() if column.kind == "count" else [re.sub("'s$", "", word.lower()) for word in said]
    )
    own_age = "age" in words and set(words) <= {*_cues("about_age"), *split(shipped("fields")["people"])}
    by_its_values = any(
        value.lower().replace("-", " ") in _cues("sensitive_values") for value in column.values.values()
    )
    by_its_values |= (
        subject.personal
        and bool({"black", "white"} & {*map(str.lower, column.values.values()), " ".join(words)})
        and (not words[1:])
    )
    if (
        found_in(words, _cues("sensitive"))
        or by_its_values
        or (own_age and (subject.personal or subject.one == "case"))
    ):
        return {"sensitive": True, "change": "never"}
    if not words:
        return {}
    if (
        column.change == "never"
        or found_in(words, (*_cues("fixed"), *fixed, "age"))
        or _is_given(column, words, subject)
    ):
        return {"change": "never"}
    is_a_stretch = bool(column.phrase) and words[0] == "time" and column.unit in ("years", "months", "weeks", "days")
    if column.range and (is_a_stretch or (found_in(words, _cues("with_time")) and "rate" not in words)):
        return {"change": "up", "changed_by": "time"}
    if column.range and found_in(words, _cues("only_up")) and "rate" not in words:
        return {"change": "up"}
    thing = words[:-1] if words[1:] and words[-1] in OF_A_CHOICE else words
    is_chosen = column.kind != "count" and (
        ends_in(thing, _cues("chosen_amounts" if column.range else "choices")) or _is_opted_for(column, subject)
    )
    return {"changed_by": "choice"} if is_chosen else {}


def _cues(name: str) -> tuple[str, ...]:
    return listed(name, "changes")


def _is_given(column: Column, words: list[str], subject: Subject) -> bool:
    """What has happened, what a thing is, and the world around it."""
    upto_head = words[: head_of(words) + 1]
    is_a_year = words[head_of(words)] == "year" and not column.quantity

    if is_a_year or column.kind in ("date", "text") or (subject.personal and words == ["height"]):
        return True
    if column.kind in ("category", "one_hot") and len(words) == 1 and is_participle(words[0]):
        return True
    if ((column.name.startswith("number ") or column.kind == "count") and is_participle(words[-1])) or (
        _clauses(column) and all(map(is_past, _clauses(column)))
    ):
        return column.clause != "joined {value} ago"
    if subject.personal and ends_in(upto_head, _cues("illnesses")):
        return True
    if words[0] == "total" and words[-1] in _cues("running_totals"):
        return True
    return ends_in(upto_head, (*_cues("events"), *_cues("given"))) or ends_in(words, _cues("outside"))


def _clauses(column: Column) -> list[str]:
    return [clause for clause in (column.clause, *column.clauses.values()) if clause and "paid for" not in clause]


def _is_opted_for(column: Column, subject: Subject) -> bool:
    """ "uses the app" and a customer's "has voicemail" are chosen, where "smokes" takes effort."""
    verbs = ("uses ", "pays by ", "accepts ", "allows ", "includes ", *["has no "] * (subject.one in _cues("choosers")))
    return any(clause.startswith(verbs) for clause in _clauses(column))
