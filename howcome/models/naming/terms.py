"""Synonyms, easy names and definitions for common names of columns."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any

from howcome.core.card import Column
from howcome.language.english import with_article
from howcome.models.naming.lists import listed, pairs, shipped, split


def known_term(text: str) -> tuple[tuple[str, ...], str | None, str | None]:
    """A listed term's synonyms, easy name and definition."""
    synonyms, easy_name, definition, *_ = (part.strip() for part in f"{shipped('terms').get(text, '')}||".split("|"))
    return split(synonyms), easy_name or None, definition or None


def in_easy_words(text: str, is_hard: Callable[[str], object] = bool) -> str:
    easy = pairs("easy", "easy")

    def easier(found: re.Match[str]) -> str:
        words = easy[found[2]] if is_hard(found[2]) else found[2]
        return with_article(words) if found[1] else words

    return _hard_words().sub(easier, text)


@cache
def _hard_words() -> re.Pattern[str]:
    """What stands in quotation marks is the table's own."""
    longest_first = sorted(pairs("easy", "easy"), key=len, reverse=True)
    return re.compile(rf"(?<![\w-])(an? )?({'|'.join(longest_first)})(?![\w'-]| \d+ \w+s\b)(?![^“]*”)")


def terms_for(column: Column, said: str) -> dict[str, Any]:
    """The fields `synonyms`, `easy_name` and `definition`. `said` is the name as it was read."""
    words = (said if column.kind == "yes_no" else column.name).split()
    term = next((term for at in range(len(words)) if (term := " ".join(words[at:])) in shipped("terms")), "")
    if not column.readable or (term in listed("measures") and column.kind in ("category", "one_hot")):
        return {}  # A rural area is no size.
    synonyms, easy_name, definition = known_term(term)
    if term != column.name:
        synonyms, easy_name, definition = (term, *synonyms), None, None
    return {
        "synonyms": [other for other in dict.fromkeys(synonyms) if other and other != column.name],
        "easy_name": easy_name or (easier if (easier := in_easy_words(column.name)) != column.name else None),
        "definition": definition,
    }


def told_apart(columns: dict[str, Column]) -> dict[str, Column]:
    """No name, easy name or synonym may fit two columns."""
    names = Counter(column.name.lower() for column in columns.values())
    easy = Counter(column.easy_name for column in columns.values())
    claimed = Counter(other.lower() for column in columns.values() for other in column.synonyms)
    claimed.update(word for name in names for word in {name, *name.split()})
    return {
        key: column.changed(
            name=column.name if names[column.name.lower()] == 1 else key.replace("_", " ").strip(),
            readable=column.readable and names[column.name.lower()] == 1,
            easy_name=column.easy_name if easy[column.easy_name] == 1 and column.easy_name not in names else None,
            synonyms=[
                other
                for other in column.synonyms
                if claimed[other.lower()] - (other.lower() in column.name.lower().split()) == 1
            ],
        )
        for key, column in columns.items()
    }
