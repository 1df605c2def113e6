"""Words for the values of categories and of yes/no columns."""

import re
from collections.abc import Mapping, Sequence

from howcome.core.card import spelling
from howcome.language.frequencies import zipf
from howcome.language.grammar import lemmas
from howcome.models.naming.english import acronyms, is_word, tokens, unglued, with_vowels
from howcome.models.naming.lists import found_in, listed, pairs, pairs_for, shipped, split
from howcome.models.naming.names import Name

LEAST_SHARE_OF_WORDS = 0.8
VALUES_READ = 50
NUMBERED = re.compile(r"^\d+(?:[.)] (?=\S)|_(?=(?i:yes|no)$))")
BAND = re.compile(
    r"(?:(?:(>=|<=|>|<) ?|(\d[\d.,]*) ?[-–] ?)(\d[\d.,]*)|(\d[\d.,]*)\+) ?((?:year|month|week|day|hour)s?|km/h|mph)?"
)


def yes_and_no(keys: Sequence[str]) -> tuple[str, str] | None:
    """Which of two values means yes, and which no."""
    by_spelling = {spelling(NUMBERED.sub("", str(key))): key for key in keys}
    for yes, no in (pair.split("=") for pair in listed("yes_no")):
        if len(keys) == 2 and by_spelling.keys() == {spelling(yes), spelling(no)}:
            return by_spelling[spelling(yes)], by_spelling[spelling(no)]
    return None


def category_words(keys: Sequence[str], name: Name, abbreviations: Mapping[str, str] | None = None) -> dict[str, str]:
    if all(map(NUMBERED.match, keys)) and len(set(bare := [NUMBERED.sub("", key) for key in keys])) == len(keys):
        return dict(zip(keys, category_words(bare, name, abbreviations).values(), strict=True))
    short = pairs_for("short_values", name.words)
    if {"y", "n"} <= {key.lower() for key in keys} and len(keys) == 3:
        short = {**short, "y": "yes", "n": "no"}
    proper = bool(found_in(name.words, listed("proper")))
    # Among codes and proper names, what looks like a word is most likely one of those too.
    parts = [part for key in keys[:VALUES_READ] for part in tokens(key) if part.isalpha()]
    are_words = sum(map(is_word, parts)) >= LEAST_SHARE_OF_WORDS * len(parts)
    plain = {
        key: _spaced(key) if are_words or re.fullmatch(r"[a-z]{3,}(_[a-z]+)+", key) else key.strip() for key in keys
    }
    common = are_words and not proper
    if proper and all(key.isupper() for key in keys) and any(len(part) > 5 for part in parts):
        plain = {key: _spaced(key).title() if len(key) > 3 else key for key in keys}
    if proper and all(key.isalpha() and key.islower() and is_word(key) and not lemmas(key) for key in keys):
        plain = {key: key.title() for key in keys}
    if common:
        plain = {key: " ".join(unglued(text, {})) if text.islower() else text for key, text in plain.items()}
    words = {key: short.get(text.lower()) or (_lowered(text) if common else text) for key, text in plain.items()}
    if abbreviations and not proper:
        words |= {key: full for key, text in words.items() if (full := _written_out(text, abbreviations))}
        clipped = {
            key: full for key, full in abbreviations.items() if full in (*listed("times"), *pairs("rates").values())
        }
        clipped |= pairs("short_in_values") | short
        words |= {key: _unclipped(text, clipped) for key, text in words.items() if " " in text}
    return words if len(set(words.values())) == len(words) else {key: key for key in keys}


def band_words(text: str, unit: str | None) -> str:
    """ "<=20" as "20 mm or less", and "20-50" as "20 to 50 mm". Any other text is kept."""
    if found := re.fullmatch(r"([<>])= ?([a-z ]+)", text):
        return f"{found[2]} or {'above' if found[1] == '>' else 'below'}"
    found = BAND.fullmatch(re.sub(r"^[(\[]([\d.]+)[-,] ?([\d.]+)[)\]]$", r"\1-\2", text))
    unit = (found and found[5]) or unit
    if not found or (found[2] and not unit and (len(found[2]) > 3 or len(found[2]) > len(found[3]))):
        return text  # "2019-20" is no band.

    def amount(number: str) -> str:
        return (
            f"{unit}{number}" if unit in listed("currencies") else f"{number} {unit or ''}".replace(" %", "%").strip()
        )

    if found[2]:
        return f"{amount(found[2]) if unit in listed('currencies') else found[2]} to {amount(found[3])}"
    forms = {">": "over {}", "<": "under {}", ">=": "{} or more", "<=": "{} or less"}
    return forms[found[1] or ">="].format(amount(found[3] or found[4]))


def value_synonyms(words: dict[str, str]) -> dict[str, tuple[str, ...]]:
    known = shipped("names")["value_synonyms"]
    return {key: split(known[text.lower()]) for key, text in words.items() if text.lower() in known}


def is_code(value: str) -> bool:
    """ "NridgHt", "RL" and "3", but not "Torgersen", "2 years" or "BMW X5"."""
    parts = [part for part in tokens(value) if part.isalpha()]
    if not parts or " " in value.strip():
        return value.strip().lstrip("-").isdigit()
    is_name = re.fullmatch(r"[A-Za-z][a-z]{3,}", value) and not re.search("[^aeiouyAEIOUY]{4}", value)
    return not is_name and not all(map(is_word, parts))


def _written_out(text: str, abbreviations: Mapping[str, str]) -> str | None:
    """ "BrkWall" as "brick wall". A value's "Min" may be "minor", so only what lacks its vowels is trusted."""
    if not text.isalpha() or text.isupper():
        return None
    parts = tokens(text)
    longer = [
        with_vowels(part) if re.search("(?i)[aeiouy]", part) else abbreviations.get(part.lower()) or with_vowels(part)
        for part in parts
    ]
    words = [
        full or part.lower()
        for full, part in zip(longer, parts, strict=True)
        if full or (len(part) > 3 and is_word(part))
    ]
    return " ".join(words) if any(longer) and len(words) == len(parts) and "|" not in "".join(words) else None


def _unclipped(text: str, clipped: Mapping[str, str]) -> str:
    """ "sevrl times a yr" as "several times a year"."""
    return " ".join(
        clipped.get(word.lower()) or (word.islower() and with_vowels(word)) or word for word in text.split()
    )


def _spaced(key: str) -> str:
    """Without the underscores and humps of a program's constants."""
    return re.sub(r"_+|(?<=[a-z]{2})(?=[A-Z][a-z])|(?<=\d)(?=[a-z]{4})", " ", key).strip() or key


def _is_common(word: str) -> bool:
    """False for a code, and for a name with its capital: "Perth"."""
    return is_word(word) and len(word) > 1 and (not word.istitle() or bool(lemmas(word)) or zipf(word) > 5.2)


def _lowered(text: str) -> str:
    def lower(found: re.Match[str]) -> str:
        word = found.group()
        if word.title() in listed("months") and word == text:
            return word.title()
        return acronyms().get(word.lower()) or (word.lower() if _is_common(word) else word)

    return re.sub(r"[A-Za-z]+", lower, text) if any(len(part) > 1 and is_word(part) for part in tokens(text)) else text
