"""Numbers as people say them: "twenty-five", "1.5k", "the thirty-second", "10%", "half"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from howcome.language.parsing.tokens import Token, split
from howcome.language.parsing.words import grammar, word_file

DIGITS = re.compile(r"-?[\d,]*\.?\d+")
CURRENCIES = {"$", "€", "£"}
ORDINAL_ENDINGS = {"st", "nd", "rd", "th"}

_WORDS = word_file("numbers")
CARDINALS: dict[str, int] = _WORDS["cardinals"]
ORDINALS: dict[str, int] = _WORDS["ordinals"]
DECADES: dict[str, int] = _WORDS["decades"]
SCALES: dict[str, int] = _WORDS["scales"]
SUFFIXES: dict[str, int] = _WORDS["suffixes"]
SPECIAL = {word: (value, form) for form in ("times", "factor", "share") for word, value in _WORDS[form].items()}
NUMBER_WORDS = frozenset([*CARDINALS, *ORDINALS, *DECADES, *SCALES, *SUFFIXES, *SPECIAL])


def tokenise(text: str, mend: Callable[[str], str] = str) -> list[Token]:
    """The words of `text`, with each number as one token."""
    tokens, result, at = [replace(token, word=mend(token.word)) for token in split(text)], [], 0
    words = [token.word for token in tokens]
    while at < len(tokens):
        money = words[at] in CURRENCIES
        if _is_list_marker(words, at):
            at += 3
        elif found := _number(tokens, words, at + money):
            value, form, end = found
            form = "money" if money else form
            word = words[at] if words[at] in SPECIAL else str(plain(value))
            result.append(Token(word, tokens[at].start, tokens[end - 1].end, value, form))
            at = end
        else:
            result += [] if money else [tokens[at]]
            at += 1
    return result


def plain(number: float) -> int | float:
    number = round(number, 10)
    return int(number) if float(number).is_integer() else number


def _is_list_marker(words: Sequence[str], at: int) -> bool:
    return words[at : at + 3 : 2] == ["(", ")"] and words[at + 1] in {"1", "2", "3", "a", "b", "c"}


def _number(tokens: Sequence[Token], words: Sequence[str], at: int) -> tuple[float, str, int] | None:
    word, following = _at(words, at), _at(words, at + 1)
    if word == "a" and following in {"third", "quarter", "half"}:
        return (100 / 3 if following == "third" else SPECIAL[following][0]), "share", at + 2
    if word in SPECIAL:
        return *SPECIAL[word], at + 1
    if word in DECADES:
        return DECADES[word], "decade", at + 1
    if word in {"a", "an"} and _means_one(words, at):
        return 1, "", at + 1
    if word == "one" and _is_pronoun(_at(words, at - 1), following):
        return None
    if DIGITS.fullmatch(word):
        return _with_endings(tokens, words, float(word.replace(",", "")), at + 1)
    value, end = _spoken(words, at + (word == "a" and following in SCALES))
    if value is None:
        return None
    return (value, "ordinal", end) if words[end - 1] in ORDINALS else _with_endings(tokens, words, value, end)


def _is_pronoun(before: str, after: str) -> bool:
    """The "one" of "which one", "how would one" and "one another"."""
    counts = after in grammar("factor", "ranking", "more", "less", "unit") or after in SCALES
    return after == "another" or (before in grammar("before_one") and not counts)


def _means_one(words: Sequence[str], at: int) -> bool:
    """As in "by a year" and "a year older", but not "30,000 a year"."""
    if _at(words, at + 1) not in grammar("unit"):
        return False
    before = _at(words, at - 1)
    is_compared = before in {"by", "than", "under", "over", "least"} or before in grammar("raise", "lower", "waiting")
    return is_compared or (_at(words, at + 2) in grammar("more", "less") and _at(words, at + 2) != "off")


def _spoken(words: Sequence[str], start: int) -> tuple[float | None, int]:
    total, part, room, at = 0, 0, 101, start
    while at < len(words) and at - start < 12:
        word = words[at]
        small = CARDINALS.get(word, ORDINALS.get(word))
        if small is not None and small < room:
            part, room = part + small, 10 if small >= 20 else 0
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
    if words[at : at + 3] == ["and", "a", "half"]:
        value, at = value + 0.5, at + 3
    word = _at(words, at)
    joined = at < len(tokens) and tokens[at].start == tokens[at - 1].end
    if joined and word in ORDINAL_ENDINGS:
        return value, "ordinal", at + 1
    if joined and word == "s" and (value % 10 == 0 or _at(words, at - 2) in {"over", "under"}):
        return value, "decade", at + 1
    if word in SCALES or (word in SUFFIXES and (joined or len(word) > 1 or word == "k")):
        value, at = value * (SCALES | SUFFIXES)[word], at + 1
    if _at(words, at) == "percent":
        return value, "percent", at + 1
    return value, "money" if _at(words, at) in {"dollars", "euros", "bucks"} else "", at


def _at(words: Sequence[str], at: int) -> str:
    return words[at] if 0 <= at < len(words) else ""
