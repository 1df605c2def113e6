"""Reading the reply to a question that was asked back."""

from howcome.core.case import Cell
from howcome.language.parsing.entries import yes_and_no
from howcome.language.parsing.inference import nearest_column
from howcome.language.parsing.numbers import plain
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.values import is_denied
from howcome.language.parsing.words import grammar, is_content


def columns_in(reading: Reading) -> tuple[str, ...]:
    columns = reading.lexicon.card.columns
    mentions = [one for one in reading.mentions if not one.plain] or [
        one for one in reading.mentions if one.match.literal
    ]
    keys = [rival.entry.key for mention in mentions for rival in mention.rivals if rival.entry.key in columns]
    said = " ".join(word for word in reading.words if is_content(word) and not reading.is_common(word))
    if not keys and said and (nearest := nearest_column(reading.lexicon, said, list(columns))):
        return (nearest,)
    return tuple(dict.fromkeys(keys))


def value_in(reading: Reading, key: str) -> Cell:
    column = reading.lexicon.columns[key]
    if reading.lexicon.is_numeric(key):
        number = next(
            (
                token.number
                for token in reading.tokens
                if token.number is not None and token.form not in {"factor", "share"}
            ),
            None,
        )
        if number is None:
            return 0 if reading.words[:1] in (["none"], ["nothing"], ["never"]) else None
        return plain(number)
    for mention in reading.mentions:
        own = mention.only([one for one in mention.options if one.entry.key == key and one.entry.role != "column"])
        if own.options and len(own.rivals) == 1:
            if is_denied(reading, own):
                return None if column.kind == "one_hot" else own.entry.other
            return own.entry.source if column.kind == "one_hot" else own.entry.value
    yes, no = yes_and_no(column)
    if grammar("denying").within(reading.words):
        return no
    return yes if grammar("affirming").within(reading.words) else None
