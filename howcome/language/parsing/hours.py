"""In a table with no moments, a time of day is a value of its column of hours."""

from collections.abc import Sequence
from dataclasses import replace

from howcome.language.parsing.lexicon import Lexicon
from howcome.language.parsing.tokens import Token
from howcome.language.parsing.words import listed, word_lists

NOON = 12


def column_of_hours(lexicon: Lexicon) -> str | None:
    """Its name, where there is just one: it runs past noon, and is called an hour and not hours."""
    names = (
        name
        for key in lexicon.card.all_columns
        if NOON < (lexicon.span(key) or (0, 0))[1] <= 2 * NOON
        and not {"hour", "hr"}.isdisjoint((name := lexicon.named(key).phrases[0]).split())
    )
    found = [] if lexicon.card.time else list(names)
    return found[0] if len(found) == 1 else None


def with_hours(tokens: Sequence[Token], name: str) -> list[Token]:
    """With "7 in the evening" as the column's name and 19, which the tagger reads as any other figure."""
    words, clock, found, at = [token.word for token in tokens], word_lists()["clock"], list[Token](), 0
    while at < len(tokens):
        token, hour, end = tokens[at], clock["hours"].get(words[at]), at + 1
        for start, endings in clock["halves"].items() if token.number in range(1, NOON + 1) else ():
            for ending in (one.split() for one in listed(endings)):
                if words[at + 1 : at + 1 + len(ending)] == ending:
                    hour, end = (token.number or 0) % NOON + start, at + 1 + len(ending)
        if hour is None:
            found.append(token)
        else:
            whole = replace(token, end=tokens[end - 1].end, number=None, case=None)
            found += [
                *(replace(whole, word=word) for word in name.split()),
                replace(whole, word=f"{hour:g}", number=hour),
            ]
        at = end
    return found
