"""The columns and operands that mentions stand for, as a Question names them."""

from howcome.core.card import Card
from howcome.core.question import (
    CALENDAR,
    CONFIDENCE,
    ERROR,
    MARGIN,
    PREDICTED_LABEL,
    RESIDUAL,
    SCORE,
    TIME,
    TRUE_LABEL,
    WRONG,
    score_of,
)
from howcome.language.parsing.lexicon import Entry
from howcome.language.parsing.reading import Mention, Reading

FIXED = {"@conf": CONFIDENCE, "@err": ERROR, "@time": TIME, "@close": MARGIN, "@wrong": WRONG, "@right": WRONG}


def columns_of(mention: Mention, reading: Reading) -> tuple[str, ...]:
    """Table columns, or one operand. None where the words are unclear."""
    if not mention.is_on_card:
        return (operand_of(mention, reading),)
    entry = reading.entry(mention)
    return () if entry is None else sources_of(entry, reading.card)


def sources_of(entry: Entry, card: Card) -> tuple[str, ...]:
    if entry.sort == "concept":
        return tuple(source for key in card.concepts[entry.key].columns for source in card.sources[key])
    if card.all_columns[entry.key].kind == "one_hot":
        return (str(entry.value),) if entry.sort == "value" else tuple(card.all_columns[entry.key].values)
    return (entry.key,)


def key_of(mention: Mention, reading: Reading) -> str | None:
    """As `columns_of`, but a one-hot group is one."""
    if not mention.is_on_card:
        return operand_of(mention, reading)
    entry = reading.entry(mention)
    return entry.key if entry else None


def operand_of(mention: Mention, reading: Reading) -> str:
    card, source = reading.card, mention.span.source
    if source in CALENDAR:
        return source
    if source == "@true" and card.target_column:
        return TRUE_LABEL
    if source in ("@true", "@pred"):
        return PREDICTED_LABEL if card.outcomes else SCORE
    if source in ("@score", "@risk") or (source == "@conf" and spoken_outcome(reading)[0]):
        return score_operand(reading, risky=source == "@risk")
    return RESIDUAL if source == "@over" and not card.outcomes else FIXED.get(source, ERROR)


def spoken_outcome(reading: Reading) -> tuple[str | None, bool]:
    """The class that is spoken of. Of "A and not B", that is B."""
    found = list(filter(None, map(reading.outcome, reading.having("o"))))
    return next((one for one in found if one[1]), found[0] if found else (None, False))


def feared(card: Card) -> str | None:
    """The class that a risk is the chance of."""
    others = [label for label in card.outcomes if label != card.favourable]
    return others[-1] if len(card.outcomes) == 2 else None


def scored_class(reading: Reading, *, risky: bool) -> str | None:
    card, (label, negated) = reading.card, spoken_outcome(reading)
    if label and len(card.outcomes) == 2:
        return next(one for one in card.outcomes if (one == label) != negated)
    if label or not card.outcomes:
        return label
    if risky:
        return feared(card)
    # Where the model decides, the score that its answers give is that of the good outcome.
    return (
        card.favourable
        if card.decides and card.favourable
        else list(card.outcomes)[1]
        if len(card.outcomes) == 2
        else None
    )


def score_operand(reading: Reading, *, risky: bool) -> str:
    classes, label = list(reading.card.outcomes), scored_class(reading, risky=risky)
    if not classes or classes[1:] == [label]:
        return SCORE
    return score_of(label) if label else CONFIDENCE
