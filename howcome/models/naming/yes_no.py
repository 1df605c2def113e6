"""Words for a column of yes and no."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from howcome.core.card import Column, Subject
from howcome.language.grammar import base_of, can_be, conjugated, is_past, negated
from howcome.models.naming.lists import listed, pairs
from howcome.models.naming.names import Name
from howcome.models.naming.predicates import AUXILIARIES, clause_in, predicate_of


def yes_no_fields(name: Name, answers: tuple[str, str], given: Mapping[str, str], subject: Subject) -> dict[str, Any]:
    """`given` has the user's own words for the answers, if any."""
    yes, no = answers
    fact = clause_in(given[yes], subject) if yes in given else None
    fact = fact or (_as_described(name.fact, subject) if name.fact else None)
    fact = fact or (predicate_of(name.words, subject) if name.readable else None)
    fact = fact or (predicate_of(given[yes].split(), subject) if yes in given else None)
    if fact and fact.startswith(("has a ", "has an ")) and fact.split()[-1] in listed("events", "changes"):
        fact = fact.replace("has ", "has had ", 1)
    fields = {
        "name": _noun_for(name, fact),
        "kind": "yes_no",
        "yes": yes,
        "values": {yes: "yes", no: "no"} | dict(given),
    }
    if fact is None:
        return fields
    clauses = {yes: fact, no: (no in given and clause_in(given[no], subject)) or _denied(fact, name)}
    words = {key: re.sub(r"being (?=\w+ing$)", "", conjugated(clause, "ing")) for key, clause in clauses.items()}
    return fields | {"values": words | dict(given), "clauses": clauses}


def _as_described(words: Sequence[str], subject: Subject) -> str | None:
    """What follows "whether the customer" starts with its verb, even one that could be a noun: "programs for fun"."""
    first, *rest = words
    if rest[:1] in (["and"], ["or"]):
        return None
    is_finite = first not in AUXILIARIES and first.endswith("s") and can_be(first, "VERB") and base_of(first) != first
    return " ".join(words) if is_finite and len(rest) > 1 else predicate_of(words, subject)


def renamed_yes_no(column: Column, subject: Subject) -> Column:
    """With the values and clauses that suit its new name."""
    yes = column.yes or next(iter(column.values))
    no = next(key for key in column.values if key != yes)
    said = clause_in(column.name, subject) or column.name
    fields = yes_no_fields(Name(column.name, tuple(said.split())), (yes, no), {}, subject)
    return column.changed(values=fields["values"], clauses=fields.get("clauses", {}))


def states_a_fact(name: Name) -> bool:
    """ "has_type", "part_time_job" and "repeated_year" are true or false, where "job" and "year" are codes."""
    first, *rest = name.words
    is_one = bool(rest) and (name.head in listed("things") or name.text in pairs("occasions"))
    is_one |= bool(name.fact) or (bool(rest) and first in listed("adjectives"))
    is_a_verb = is_past(first) or first == "own" or (first[-1] == "s" and base_of(first) in listed("habits", "grammar"))
    return is_one or first in AUXILIARIES or (bool(rest) and is_a_verb)


def _denied(fact: str, name: Name) -> str:
    return (
        fact.replace("has ", "has never ", 1)
        if name.words[:1] == ("ever",) and fact.startswith("has ")
        else negated(fact)
    )


def _noun_for(name: Name, fact: str | None) -> str:
    """Fits "your …"."""
    if fact is None or not name.readable:
        return name.text
    text = " ".join(name.words[1:] if name.words[0] in (*AUXILIARIES, "with") and name.words[1:] else name.words)
    text = re.sub(r"^(an?|the) ", "", text)
    if fact.startswith("owns "):
        return f"{re.sub(r'^owns? (an? )?', '', text)} ownership"
    if re.match(r"(is|was|has been) ", fact) and not text.endswith(" status") and text not in pairs("occasions"):
        return f"{text} status"
    return conjugated(fact, "ing") if fact.split()[0] == text.split()[0] or fact == f"{text}s" else text
