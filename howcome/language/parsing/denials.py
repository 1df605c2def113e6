"""Holds each span's denial to the words around it, since a wrong one turns a question into its opposite."""

import re
from itertools import takewhile

from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.words import word_set

REACH = 2
DENYING = re.compile(r"n'?t$|^un|^non|less$")
OPPOSITE_PREFIXES = ("un", "non", "non-")
DETERMINERS = {"a", "an", "the", "my", "our", "his", "her", "their"}
KEEPING = {"keep", "keeps", "kept", "keeping"}


def place_denials(reading: Reading) -> None:
    for one in reading.having("o"):
        one.span.sign = "!=" if _word_before(one) == "not" else one.span.sign
    for one in (one for one in reading.having("f", "c") if one.is_on_card):
        # A change has too many ways to say that something goes, so only a word for its staying can overrule it.
        may_be_had = one.span.role == "f" or _word_before(one) in KEEPING
        if one.span.sign == "!=" and may_be_had and not _has_a_denial(one):
            one.span.sign = "="
        elif one.span.sign == "=" and _is_its_opposite(one):
            one.span.sign = "!="


def _word_before(mention: Mention) -> str:
    before = mention.message.words[: mention.span.places.start][-REACH:]
    return next((word for word in reversed(before) if word not in DETERMINERS), "")


def _has_a_denial(mention: Mention) -> bool:
    """A denial belongs to what follows it. The "no" of "a car but no garage" can spill over to the word before."""
    words, stop = mention.message.words, mention.span.places.stop
    after = takewhile(lambda word: word not in ("and", "but", "or", "with"), words[stop:][:REACH])
    return any(word in word_set("denying") or DENYING.search(word) for word in (*words[:stop], *after))


def _is_its_opposite(mention: Mention) -> bool:
    entry, said = mention.link.entry, mention.words.lower()
    return entry is not None and entry.sort == "value" and said in {one + entry.phrases[0] for one in OPPOSITE_PREFIXES}
