"""Words that fit two columns need no question back where one short answer can cover both."""

from dataclasses import replace

from howcome.bot.readers import Reader
from howcome.bot.replies import settled
from howcome.core.card import Card
from howcome.core.question import Question

OF_SEVERAL_COLUMNS = ("dependence", "tipping_point", "statistic", "importance", "show")


def of_both_columns(question: Question, card: Card, reader: Reader) -> Question | None:
    """None where the column would pick rows, be changed or sort a list, as each would then be an answer of its own."""
    doubt = question.doubt
    if doubt is None or doubt.kind != "which_column" or len(doubt.options) != 2:
        return None
    one, other = (settled(question, card.all_columns[key].name, card, reader) for key in doubt.options)
    if not (one and other) or one.doubt or _without_columns(one) != _without_columns(other) or one.asks == other.asks:
        return None
    (first, *more), second = one.asks, other.asks[0]
    if more or first.kind not in OF_SEVERAL_COLUMNS:
        return None
    features, about = (
        tuple(dict.fromkeys(a + b)) for a, b in ((first.features, second.features), (first.about, second.about))
    )
    return replace(one, asks=(replace(first, features=features, about=about),), text=question.text)


def _without_columns(question: Question) -> Question:
    return replace(question, asks=tuple(replace(ask, features=(), about=()) for ask in question.asks), text="")
