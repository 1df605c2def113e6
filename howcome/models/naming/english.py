"""Splitting names into English words, and the little grammar that cards need."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from howcome.language.frequencies import commonest, zipf
from howcome.models.naming.lists import listed, paired, pairs, shipped, split

# How frequent, on the Zipf scale, a string of each length must be to count as a word. Codes are short.
LEAST_FREQUENCY = {3: 3.4, 4: 3.0, 5: 2.4, 6: 2.0}
LEAST_FREQUENCY_OF_A_PART = 3.3
LONGEST_WORD = 30
WORDS_SEARCHED = 40_000


@lru_cache(maxsize=1)
def acronyms() -> dict[str, str]:
    return {acronym.lower(): acronym for acronym in listed("acronyms")}


@lru_cache(maxsize=1)
def _cues() -> set[str]:
    """The fields' own words, some of which are too rare to pass for words by their frequency."""
    fields = shipped("fields")["fields"].values()
    return {
        cue for field in fields for cue in split(field["cues"]) if cue not in paired(field.get("abbreviations", ""))
    }


def tokens(name: str) -> list[str]:
    """ "TotalRooms_2" as Total, Rooms, 2."""
    found: list[str] = []
    for chunk in re.findall(r"[<>]=?\d\w*|\d+[.-]\d+|(?:(?!\d+-\d)[^\W_])+(?:['’]s)?|[%$€£&]|#(?!\d)", name):
        if chunk.lower() in acronyms() or chunk.lower() in pairs("units") or not (chunk.isascii() and chunk.isalnum()):
            found.append(chunk)
        else:
            parts = re.findall(
                r"\d+(?:st|nd|rd|th|am|pm)(?![a-z])|[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", chunk
            )
            if len(parts) > 1 and parts[0].lower() in listed("prefixes") and zipf(parts[0] + parts[1]) > 2:
                parts[:2] = [parts[0] + parts[1]]
            found += parts
    return found


def is_word(token: str) -> bool:
    word = token.lower()
    if word in acronyms() or word in listed("short_words") or not (word.isascii() and word.isalpha()):
        return True
    if len(word) < 3 or word in listed("codes") or not re.search("[aeiouy]", word):
        return False
    if word in _cues():
        return True
    if len(word) in LEAST_FREQUENCY:
        return zipf(word) >= LEAST_FREQUENCY[len(word)]
    return zipf(word) > 1 or (len(word) > 8 and not re.search("[^aeiouy]{4}", word))


def unglued(token: str, short: Mapping[str, str]) -> list[str]:
    """ "windspeed" as wind, speed. A word in its own right, or one with no good split, stays whole."""
    word = token.lower()
    if not 6 <= len(word) <= LONGEST_WORD or word in short or not word.isalpha() or zipf(word) >= 2.2:
        return [token]

    if word.startswith(listed("bound")):
        return [token]

    def worth(part: str) -> float:
        if part in listed("suffixes"):
            return 0
        if part in short or part in acronyms():
            return 4 if len(part) > 2 else 0
        return zipf(part) if len(part) > 2 and is_word(part) else 0

    cuts = [(word[:at], word[at:]) for at in range(3, len(word) - 2)]
    thirds = [(head, tail[:at], tail[at:]) for head, tail in cuts for at in range(2, len(tail) - 2)]
    for options in (cuts, thirds):
        scored = [
            (min(5 if part in ("of", "to", "per") else worth(part) for part in parts), parts) for parts in options
        ]
        score, parts = max(scored, default=(0, ()))
        # A short part turns up by chance inside a rare word, so it must be a very common one.
        if score >= LEAST_FREQUENCY_OF_A_PART + (0.7 if min(map(len, parts), default=0) < 4 else 0):
            return list(parts)
    return [token]


def with_vowels(token: str) -> str | None:
    """The common word that a token is with some vowels left out, where one word clearly is: "Stdnt", "Attchd"."""
    word = token.lower()
    if len(word) < 4 or token.isupper() or not re.search("[^aeiouy]{3}", word) or is_word(word) or commonest_from(word):
        return None
    pattern = re.compile("[aeiou]{0,2}".join(map(re.escape, word)))
    fitting = [full for full in _by_consonants().get(re.sub("[aeiou]", "", word), ()) if pattern.fullmatch(full)]
    best, second, *_ = [*fitting, "", ""]
    return best if zipf(best) >= max(LEAST_FREQUENCY_OF_A_PART, zipf(second) + 1) else None


@lru_cache(maxsize=1024)
def commonest_from(letters: str) -> str:
    return next((word for word in commonest(WORDS_SEARCHED) if word.startswith(letters) and word != letters), "")


@lru_cache(maxsize=1)
def _by_consonants() -> dict[str, list[str]]:
    words = defaultdict(list)
    for word in commonest(WORDS_SEARCHED):
        words[re.sub("[aeiou]", "", word)].append(word)
    return words


def head_of(words: Sequence[str]) -> int:
    """The position of the noun that a phrase is about: "bedrooms above ground", "open accounts", "visits made"."""
    end = next((at for at, word in enumerate(words) if at and word in (*listed("links"), "last")), len(words))
    while end > 1 and (is_participle(words[end - 1]) or not words[end - 1].isalpha()):
        end -= 1
    return end - 1


def is_participle(word: str) -> bool:
    regular = len(word) > 4 and word.endswith("ed") and not word.endswith(("eed", "hundred"))
    return regular or word in listed("participles")
