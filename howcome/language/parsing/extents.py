"""Where a span begins and ends: one that holds two names is parted, and the parts of one name are joined."""

from dataclasses import replace

from howcome.language.parsing.lexicon import Lexicon, terms_in
from howcome.language.parsing.reading import WORTH_OFFERING, Mention, Reading, is_clear, is_spelt
from howcome.language.parsing.words import is_content

NEAR = 2
"""In words, between two spans that may be one."""
VERSUS = {"than", "vs", "versus", "against", "compared"}


def parted_at_and(reading: Reading) -> list[Mention]:
    """One span may run over two places, or two names on the card."""
    mended = []
    for one in reading.mentions:
        places = one.span.places
        at = next((at for at in places[1:-1] if reading.message.word(at) in ("and", "or")), None)
        sides = (range(places.start, at), range(at + 1, places.stop)) if at else ()
        halves = [replace(one, span=replace(one.span, places=side)) for side in sides]
        are_named = one.span.role in ("a", "by", "keep") and one.is_on_card and all(map(is_spelt, halves))
        are_two = one.span.role == "place" or (are_named and not _is_of_one_name(one.terms, reading.lexicon))
        mended += halves if halves and are_two else [one]
    return mended


def with_whole_names(reading: Reading) -> list[Mention]:
    """A span takes in the words beside it that are the rest of one name, "used" and "car", and a denial among them."""
    message, mended = reading.message, list[Mention]()
    others = {at: one for one in reading.mentions for at in one.span.places}
    for one in reading.mentions:
        start, stop = one.span.places.start, one.span.places.stop
        if mended and start < mended[-1].span.places.stop:
            continue
        ends = range(stop + 1, min(len(message.tokens), stop + NEAR) + 1) if one.is_on_card and not one.number else ()
        for end in ends:
            joined = {others[at] for at in range(stop, end) if at in others}
            is_free = all(_may_be_one(one, part, is_one_name=True) and part.span.places.stop <= end for part in joined)
            denials = [token for token in message.tokens[stop : end - 1] if token.word.endswith(("n't", "never"))]
            terms = set(terms_in([token for token in message.tokens[start:end] if token not in denials]))
            if is_free and _is_of_one_name(terms, reading.lexicon) and is_content(message.word(end - 1)):
                signs = [part.span.sign for part in (one, *joined) if part.span.sign not in ("", "=")]
                sign = "!=" if denials else next(iter(signs), one.span.sign)
                sure = max(part.span.sure for part in (one, *joined))
                one = one.changed(places=range(start, end), sign=sign, sure=sure)
        mended.append(one)
    return mended


def without_echoes(reading: Reading) -> list[Mention]:
    """In "a shorter commute", both words may be tagged. The vaguer is a part of the other, and lends it its sign."""
    mended: list[Mention] = []
    for one in reading.mentions:
        last = mended[-1] if mended else None
        if last is None or not _may_be_one(last, one):
            mended.append(one)
            continue
        strong, weak = sorted([last, one], key=lambda m: (is_spelt(m), is_clear(m), m.link.sure), reverse=True)
        is_same = weak.link.entry is not None and strong.link.entry is not None
        is_same = is_same and (_is_one_thing(weak, strong) or _names_its_column(weak, strong, reading))
        if is_same and weak.link.entry and weak.link.entry.sort == "no":
            strong, weak = weak, strong
        if is_same or _is_an_echo(weak, strong):
            sign = weak.span.sign if strong.span.sign in ("", "=") and weak.span.sign else strong.span.sign
            if last.span.places.stop == one.span.places.start and not is_clear(strong):
                strong = strong.changed(places=range(last.span.places.start, one.span.places.stop))
            strong.span.sign, mended[-1] = sign, strong
            reading.absorbed.update(weak.span.places)
        else:
            mended.append(one)
    return mended


def _is_of_one_name(terms: set[str], lexicon: Lexicon) -> bool:
    """An outcome's may have the target's with it: "high risk"."""
    names = ((entry, set(name)) for term in terms for entry in lexicon.by_term.get(term, ()) for name in entry.terms)
    return any(terms <= (name | lexicon.target_terms if entry.sort == "outcome" else name) for entry, name in names)


def _may_be_one(first: Mention, second: Mention, *, is_one_name: bool = False) -> bool:
    between = first.message.words[first.span.places.stop : second.span.places.start]
    roles = {first.span.role, second.span.role}
    is_alike = (is_one_name or len(roles) == 1) and "name" not in roles and first.is_on_card and second.is_on_card
    is_listed = not {"and", "or", "nor", "but", *VERSUS}.isdisjoint(between)
    return is_alike and len(between) <= NEAR and not (first.number or second.number or is_listed)


def _is_one_thing(weak: Mention, strong: Mention) -> bool:
    """One entry twice, or "negative" beside "test"."""
    one, other = weak.link.entry, strong.link.entry
    return one is not None and other is not None and one.key == other.key and (one is other or one.sort != "value")


def _names_its_column(weak: Mention, strong: Mention, reading: Reading) -> bool:
    named = reading.lexicon.named(strong.link.entry.key) if strong.link.entry else None
    return named is not None and any(weak.terms <= set(name) for name in named.terms)


def _is_an_echo(weak: Mention, strong: Mention) -> bool:
    """It names nothing of its own. A second condition is never taken for one, since rows would be added in silence."""
    may_be_its = strong.link.entry is not None and weak.link.columns.get(strong.link.entry.key, 0) > WORTH_OFFERING
    if (own := weak.link.entry) and own.sort == "value" and own is not strong.link.entry:
        may_be_its = False
    is_unknown = weak.link.entry is None and weak.link.sure > 0.85
    is_a_condition = weak.span.role == "f" and weak.span.sign in ("=", "!=") and is_clear(strong) and not may_be_its
    return not (is_spelt(weak) or is_clear(weak) or is_unknown or is_a_condition)
