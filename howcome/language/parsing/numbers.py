"""Numbers as people say them: "twenty-five", "1.5k", "the thirty-second", "10%", "half"."""

import re
from collections.abc import Sequence

from howcome.language.parsing.tokens import Token
from howcome.language.parsing.words import stem, word_lists, word_set

DIGITS = re.compile(r"-?[\d,]*\.?\d+")
CURRENCIES = {"$", "€", "£"}
ORDINAL_ENDINGS = {"st", "nd", "rd", "th"}

_WORDS = word_lists()
CARDINALS: dict[str, int] = _WORDS["cardinals"]
ORDINALS: dict[str, int] = _WORDS["ordinals"]
DECADES: dict[str, int] = _WORDS["decades"]
SCALES: dict[str, int] = _WORDS["scales"]
SUFFIXES: dict[str, int] = _WORDS["suffixes"]
SPECIAL = {word: (value, form) for form in ("times", "factor", "share") for word, value in _WORDS[form].items()}
SPECIAL |= {word: (value, "decade") for word, value in DECADES.items()}
NUMBER_WORDS = frozenset([*CARDINALS, *ORDINALS, *SCALES, *SUFFIXES, *SPECIAL])
ARTICLES, UNITS = {"a", "an"}, {unit for family in _WORDS["units"] for unit in family}
WRITTEN = {"ordinal": "{}th", "percent": "{} %", "money": "$ {}", "decade": "{}s"}


def with_numbers(tokens: Sequence[Token]) -> list[Token]:
    """With each number as one token, whose word is the same whether it was typed or spoken."""
    words, result, at = [token.word for token in tokens], [], 0
    while at < len(tokens):
        money = words[at] in CURRENCIES
        if found := _number(tokens, words, at + money):
            value, form, end = found
            form = "money" if money else form
            is_more_than_a_number = end == at + 1 and words[at].isalpha() and (form or words[at] == "one")
            word = words[at] if is_more_than_a_number else WRITTEN.get(form, "{}").format(plain(value))
            result.append(Token(word, tokens[at].start, tokens[end - 1].end, value, form))
            at = end
        else:
            result.append(tokens[at])
            at += 1
    return result


def plain(number: float) -> int | float:
    number = round(number, 10)
    return int(number) if float(number).is_integer() else number


def _number(tokens: Sequence[Token], words: Sequence[str], at: int) -> tuple[float, str, int] | None:
    word, following = _at(words, at), _at(words, at + 1)
    if word == "half" and following == "a" and _at(words, at + 2) in SCALES:
        return SCALES[words[at + 2]] / 2, "", at + 3
    if word == "half" and following in ARTICLES and stem(_at(words, at + 2)) in UNITS:
        return 0.5, "", at + 2
    if word in ARTICLES and stem(following) in UNITS and _is_measured(words, at):
        return 1, "", at + 1
    if word in SPECIAL:
        return *SPECIAL[word], at + 1
    if DIGITS.fullmatch(word):
        return _with_endings(tokens, words, float(word.replace(",", "")), at + 1)
    sign = -1 if word == "minus" else 1
    value, end = _spoken(words, at + (sign < 0 or (word == "a" and following in SCALES)))
    if value is None:
        return None
    return (value, "ordinal", end) if words[end - 1] in ORDINALS else _with_endings(tokens, words, sign * value, end)


def _is_measured(words: Sequence[str], at: int) -> bool:
    """ "Over a week" and "a year longer", but not "twice a week"."""
    before = _at(words, at - 1)
    is_a_rate = before[-1:].isdigit() or before in SPECIAL or before.endswith("s")
    return before in word_set("bounding") or (not is_a_rate and _at(words, at + 2) in word_set("differing"))


def _spoken(words: Sequence[str], start: int) -> tuple[float | None, int]:
    total, part, room, at = 0, 0, 101, start
    while at < len(words) and at - start < 12:
        word = words[at]
        small = CARDINALS.get(word, ORDINALS.get(word))
        if small is not None and small < room:
            part, room = part + small, 10 if small >= 20 else 0
        elif word in CARDINALS and CARDINALS[word] >= 10 and at == start + 1 and 0 < part <= 20:
            # "Nineteen seventy", "one twenty".
            part, room = part * 100 + CARDINALS[word], 10 if CARDINALS[word] >= 20 else 0
        elif word in SCALES:
            part, room = (part or 1) * SCALES[word], 100
            total, part = (total + part, 0) if SCALES[word] > 100 else (total, part)
        elif not (word == "and" and at > start and words[at - 1] in SCALES and _at(words, at + 1) in CARDINALS):
            break
        at += 1
        if word in ORDINALS:
            break
    return (total + part if at > start else None), at


def _with_endings(tokens: Sequence[Token], words: Sequence[str], value: float, at: int) -> tuple[float, str, int]:
    if _at(words, at) == "point" and CARDINALS.get(_at(words, at + 1), 10) < 10:
        at, place = at + 1, 0.1
        while CARDINALS.get(_at(words, at), 10) < 10:
            value, place, at = value + CARDINALS[words[at]] * place, place / 10, at + 1
    if list(words[at : at + 3]) == ["and", "a", "half"]:
        value, at = value + 0.5, at + 3
    word = _at(words, at)
    joined = at < len(tokens) and tokens[at].start == tokens[at - 1].end
    if joined and word in ORDINAL_ENDINGS:
        return value, "ordinal", at + 1
    if joined and word == "s":
        return value, "decade", at + 1
    if word in SCALES or (word in SUFFIXES and (joined or len(word) > 1 or word == "k")):
        value, at = value * (SCALES | SUFFIXES)[word], at + 1
    if size := (_at(words, at) in ("percent", "pct")) + 2 * (list(words[at : at + 2]) == ["per", "cent"]):
        return value, "percent", at + size
    return value, "", at


def _at(words: Sequence[str], at: int) -> str:
    return words[at] if 0 <= at < len(words) else ""
