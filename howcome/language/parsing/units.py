"""A number in the unit that its column has."""

from howcome.language.parsing.lexicon import Lexicon, terms_of
from howcome.language.parsing.message import Message
from howcome.language.parsing.words import stem, word_lists


def unit_after(message: Message, at: int) -> str:
    """The stem of the word after the number there, or after "2 more"."""
    return stem(message.word(at + 1 + (message.word(at + 1) in ("more", "fewer", "less", "extra"))))


def units_of(lexicon: Lexicon, key: str) -> list[str]:
    """The stems among which a column's unit is, if the card has one. In "hours per week" the first counts."""
    column = lexicon.columns[key]
    stated = terms_of(column.unit) if column.unit and column.unit[-1].isalpha() else ()
    # A lone letter is a unit only at the end of a name: "mass g", and not "g output".
    named = (term for terms in lexicon.named(key).terms[:2] for term in terms if len(term) > 1 or term == terms[-1])
    return [*stated, *named]


def conversion(said: str, lexicon: Lexicon, key: str) -> float | None:
    """What to multiply by. None where either unit is unknown, or they are of different things."""
    family: dict[str, float] = next((family for family in word_lists()["units"] if said in family), {})
    own = next((term for term in units_of(lexicon, key) if term in family), None) if family else None
    return None if own is None else family[said] / family[own]
