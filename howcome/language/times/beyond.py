"""What a household asks that no table of readings can give."""

import re
from collections.abc import Collection, Sequence

from howcome.language.parsing.words import stem, word_set

POLITE = r"(?:(?:can|could|would|will) (?:you|u)|i (?:want|need|would like) you to|i'd like you to|please)"
LEAD = r"(?:(?:ok|okay|so|then|now|just|well|and|hey|please|kindly|,) )*"


def is_a_command(words: Sequence[str], *, supposes: bool) -> bool:
    """ "Turn it up", "could you put it on?". A bare "set it to 21" is how some put a what-if."""
    found = re.match(rf"{LEAD}({POLITE} )?{LEAD}(\w+) (\w+)", " ".join(words))
    if not found or found[3] not in word_set("after a device's verb") or not word_set("asking").isdisjoint(words):
        return False
    is_polite = bool(found[1]) or "please" in words
    return found[2] in word_set("working a device") or (
        found[2] in word_set("setting a device") and (is_polite or not supposes)
    )


def is_of_money(words: Sequence[str], known: Collection[str]) -> bool:
    """`known` are the card's own words and units."""
    money = set(map(stem, word_set("money")))
    is_asked = not money.isdisjoint(map(stem, words)) and "attention" not in words
    return is_asked and money.union(map(stem, word_set("takings"))).isdisjoint(map(stem, known))


def is_of_a_person(words: Sequence[str]) -> bool:
    """ "Who left it on?"."""
    return bool(re.match(rf"{LEAD}who (?!(?:is|was|are|were|'s)\b)", " ".join(words)))
