"""Messages that mean the same for every model, and can be read with no card and no encoder."""

from functools import cache

from howcome.core.question import Ask, Question
from howcome.language.parsing.examples import templates_of
from howcome.language.parsing.tokens import LONGEST_MESSAGE, split

KINDS = ("greet", "thanks", "goodbye", "help", "yes", "no", "okay", "helpful")


def read_pleasantry(text: str) -> Question | None:
    """For a message that is, but for capitals and punctuation, an example sentence of one of `KINDS`."""
    is_plain = len(text) <= LONGEST_MESSAGE and text.replace("’", "'").isascii()
    kind = _kinds_by_wording().get(_wording(text)) if is_plain else None
    return Question((Ask(kind),), text=text) if kind else None


@cache
def _kinds_by_wording() -> dict[tuple[str, ...], str]:
    examples = ((line, kind) for kind in KINDS for line in templates_of(kind))
    return {_wording(said): kind for line, kind in examples for said in (line, line.removesuffix(" again"))}


def _wording(text: str) -> tuple[str, ...]:
    return tuple(token.word.replace("'", "") for token in split(text) if token.word not in ".,;!?")
