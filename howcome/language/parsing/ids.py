"""Finds the parts of a message that may be a case's id. Whether one is meant as an id is the tagger's to say."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from howcome.language.parsing.tokens import Token
from howcome.language.parsing.words import english

CHUNK = re.compile(r"\w+(?:[-/.:]\w+)*")
NAME = re.compile(r"[A-Z][\w'’.-]*(?:,? [A-Z0-9][\w'’-]*){1,3}")
FILE_END = re.compile(r"\.(?:jpe?g|png|webp|gif|bmp|tiff?|avif|txt)\b", re.IGNORECASE)
PLAIN_NUMBER = re.compile(r"0|[1-9]\d{0,8}")
THOUSANDS = re.compile(r"(?<=\d,)\d{3}(?!\d)")
CODE = re.compile(r"[A-Za-z]{1,4}[-_]?\d{3,}\w*|\d{3,}[-_][A-Za-z]{3,}|0\d{2,}|\d{10,}")
"""Taken for an id even where there is no such case, so that the reply can say so."""
ID = "id 7"
"""What the tagger sees in the place of an id that is no plain number."""
MOST_LOOKUPS = 16


def with_ids(text: str, tokens: Sequence[Token], has_case: Callable[[str], bool]) -> list[Token]:
    """With each id that is more than a number as one token."""
    found: list[Token] = []
    for start, end in islice(_candidates(text), 2 * MOST_LOOKUPS):
        if not any(start < id.end and id.start < end for id in found) and (case := spelt(text[start:end], has_case)):
            found.append(Token(ID, start, end, case=case))
    for chunk in _chunks(text):
        is_new = not any(chunk.start() < id.end and id.start < chunk.end() for id in found)
        if is_new and (CODE.fullmatch(chunk[0]) or FILE_END.search(chunk[0])):
            found.append(Token(ID, *chunk.span()))
    rest = [token for token in tokens if not any(token.start < id.end and id.start < token.end for id in found)]
    return sorted([*found, *rest], key=lambda token: token.start)


def with_numbered_ids(tokens: Sequence[Token], has_case: Callable[[str], bool]) -> list[Token]:
    whole = [token for token in tokens if token.number is not None and token.form in ("", "ordinal")]
    ids = {token: f"{token.number:.0f}" for token in whole[:MOST_LOOKUPS] if token.number == int(token.number or 0)}
    return [replace(token, case=ids[token]) if token in ids and has_case(ids[token]) else token for token in tokens]


def spelt(words: str, has_case: Callable[[str], bool]) -> str | None:
    """The id that the words are, but for their capitals."""
    return next(filter(has_case, dict.fromkeys([words, words.upper(), words.lower(), words.title()])), None)


def _chunks(text: str) -> Iterator[re.Match[str]]:
    """Not the "000" of "20,000"."""
    grouped = {match.start() for match in THOUSANDS.finditer(text)}
    return (chunk for chunk in CHUNK.finditer(text) if chunk.start() not in grouped)


def _candidates(text: str) -> Iterator[tuple[int, int]]:
    """Longest first. A file's name may hold spaces and brackets."""
    for end in (match.end() for match in FILE_END.finditer(text)):
        starts = [at for at in range(end) if not text[at].isspace() and not text[at - 1 : at].isalnum()]
        yield from ((start, end) for start in starts[-MOST_LOOKUPS // 2 :])
    for name in NAME.finditer(text):
        starts = [name.start(), *(name.start() + gap.end() for gap in re.finditer(" ", name[0]))]
        yield from ((start, name.end()) for start in starts[:-1])
    for chunk in _chunks(text):
        is_word = chunk[0].lower() in english() and (chunk[0].islower() or not chunk.start() or len(chunk[0]) < 2)
        if not (PLAIN_NUMBER.fullmatch(chunk[0]) or is_word):
            yield chunk.span()
