"""Joining conditions with their "and"s and "or"s."""

from itertools import islice, product

from howcome.core.question import Condition, Doubt, Where
from howcome.language.parsing.reading import Reading, Term

MOST_GROUPS = 64


def where(reading: Reading, filters: list[Term]) -> Where:
    """ "or" binds loosely, but tightly between two values of one column: "women who rent or own"."""
    alternatives: list[list[list[tuple[Condition, ...]]]] = []
    last: Term | None = None
    for term in sorted(filters, key=lambda term: term.start):
        options: list[tuple[Condition, ...]] = (
            [(condition,) for condition in term.conditions] if term.either else [term.conditions]
        )
        link = reading.words[last.end : term.start] if last else []
        if last and _are_choices(reading, last, term, link):
            alternatives[-1][-1] += options
        elif last and not _says_or(reading, link, last):
            alternatives[-1].append(options)
        else:
            alternatives.append([options])
        last = term
    groups = (
        tuple(dict.fromkeys(condition for part in parts for condition in part))
        for factors in alternatives
        for parts in product(*factors)
    )
    kept = tuple(dict.fromkeys(islice(groups, MOST_GROUPS)))
    if next(groups, None):
        reading.doubts.append(Doubt("unclear", reading.text))
    return kept


def _says_or(reading: Reading, link: list[str], last: Term) -> bool:
    if "or" in link:
        # "without a phone or a guarantor" has neither.
        return not (_is_denial(reading, last) and set(link) <= {"or", "a", "an", "any"})
    opening = next((at for at, word in enumerate(link) if word not in {"and", "the", "all", "also", "then"}), 0)
    names_others = reading.people.starting(link, opening) or link[opening : opening + 1] == ["for"]
    return link[:1] == ["and"] and bool(names_others) and len(link) < 7


def _is_denial(reading: Reading, term: Term) -> bool:
    return (
        bool({"without", "no", "not"} & set(reading.words[max(0, term.start - 3) : term.start]))
        and len(term.conditions) == 1
        and term.conditions[0].comparison in {"=", "!="}
    )


def _are_choices(reading: Reading, last: Term, term: Term, link: list[str]) -> bool:
    """Both are about one column, and no row can meet both."""
    one, other = last.conditions[0], term.conditions[0]
    owner = reading.lexicon.card.owner
    if owner.get(one.column) != owner.get(other.column):
        return False
    if one.comparison == other.comparison == "=":
        return one != other and (one.column == other.column or one.value == other.value == 1)
    if len(last.conditions) > 1 or len(term.conditions) > 1 or "!=" in {one.comparison, other.comparison}:
        return False
    return "or" in link and len(link) <= 2
