"""What was understood of a model, for whoever added it to check."""

from collections.abc import Iterable

from howcome.core.card import Card
from howcome.models.base import Model

MOST_LISTED = 12


def summary(model: Model) -> dict[str, str]:
    """Lines by their heading. Empty ones are left out."""
    lines = {"Predicts": _predicts(model.card), "Rule": _rule(model)} if model.has_cases else {}
    lines |= model.summary()
    return {heading: line for heading, line in lines.items() if line}


def _predicts(card: Card) -> str:
    if card.outcomes:
        return some((f'"{outcome.name}"' for outcome in card.outcomes.values()), between=" or ")
    return card.target.name if card.target else "a number"


def questions_to_try(model: Model) -> list[str]:
    if model.first_questions:
        return list(model.first_questions)
    if model.card.time:
        return ["Why?", "What happened yesterday?", "Is that normal?"]
    case = model.card.default_case or next(iter(model.case_ids), None)
    if case is None:
        return ["What does this model do?"]
    change = "get a different result" if model.card.outcomes else "get a higher result"
    return [
        f"Why did {model.card.subject.one} {case} get this result?",
        f"What would have to change for {model.card.subject.one} {case} to {change}?",
        "What matters most overall?",
    ]


def _rule(model: Model) -> str:
    card = model.card
    if not card.outcomes:
        return ""
    names = [outcome.name for outcome in card.outcomes.values()]
    if model.gives_scores:
        rule = f'"{names[1]}" where its anomaly score passes its own threshold'
    elif not model.gives_probabilities:
        rule = "the model's own choice; it gives no probabilities"
    elif len(names) == 2:
        rule = f'"{names[1]}" from {100 * (card.threshold or 0.5):.4g}%, else "{names[0]}"'
    else:
        rule = "the likeliest class"
    if card.favourable is None:
        return f"{rule}. The wording is neutral, as no --favourable outcome is set"
    return f'{rule}. "{card.outcomes[card.favourable].name}" is the favourable outcome'


def unreadable(card: Card) -> str:
    keys = [key for key, column in card.columns.items() if not (column.readable or column.given)]
    if card.target and card.target_column and not card.target.readable and not card.outcomes:
        keys.append(f"{card.target_column} (the target)")
    return (
        f"{some(keys)}. Give {'them names' if len(keys) > 1 else 'it a name'} in the card or a --dictionary"
        if keys
        else ""
    )


def some(items: Iterable[str], *, most: int = MOST_LISTED, between: str = ", ") -> str:
    listed = list(items)
    if len(listed) <= most + 1:
        return between.join(listed)
    return f"{between.join(listed[:most])} and {len(listed) - most} more"
