"""Giving each number its column, which makes it a condition or a change."""

from dataclasses import replace
from itertools import islice

from howcome.core.question import TRUE_LABEL, Change, Condition, Doubt
from howcome.language.parsing.inference import infer_column, is_age
from howcome.language.parsing.kinship import IMPLIED, RELATED
from howcome.language.parsing.mentions import Mention
from howcome.language.parsing.numbers import plain
from howcome.language.parsing.quantities import NEGATED, Quantity, find_quantities
from howcome.language.parsing.reading import CHANGE, COLUMN, GROUP, Reading, Term
from howcome.language.parsing.roles import follows_people, is_supposed, role_at
from howcome.language.parsing.suitability import FAR_OUTSIDE, could_hold, size_fit, unit_fit, unit_is_open, unit_ratio
from howcome.language.parsing.words import grammar, is_content

DEAREST = 7.0
"""The cost of a pairing is roughly the number of words that part the number from the column."""
MOST_QUANTITIES = 16
LEADS_TO_COLUMN = {"in", "of", "for", "their", "the", "as", "my", "both"}


def read_amounts(reading: Reading, skipped: set[int]) -> None:
    """Reads every number but those at the `skipped` places."""
    in_names = {at for mention in reading.mentions if not mention.plain for at in mention.places}
    quantities = list(islice(find_quantities(reading, skipped | in_names), MOST_QUANTITIES + 1))
    if len(quantities) > MOST_QUANTITIES:
        reading.doubts.append(Doubt("unclear", reading.text))
    paired = _pair(reading, quantities)
    used = {at for mention in paired.values() for at in mention.places}
    previous: tuple[Quantity, str] | None = None
    for quantity in quantities:
        mention = paired.get(quantity)
        key = (
            mention.entry.key
            if mention
            else _carried_over(reading, quantity, previous)
            or _referred_to(reading, quantity)
            or infer_column(reading, quantity)
        )
        if key is None:
            is_old_value = previous is not None and reading.word(quantity.at - 1) == "not"
            reading.loose += [] if is_old_value else [quantity.at]
            continue
        if mention:
            reading.ask_back(mention)
        _add_term(reading, quantity, key, mention)
        if mention and (partner := _partner(reading, quantity, mention, used)):
            _add_term(reading, quantity, partner.entry.key, partner)
            used.update(partner.places)
        previous = quantity, key
    spent = {*reading.slots, *(one.at + 1 for one in quantities if reading.word(one.at + 1) in grammar("unit"))}
    reading.mentions = [
        mention
        for mention in reading.mentions
        if used.isdisjoint(mention.places) and not spent.issuperset(mention.places)
    ]


def _pair(reading: Reading, quantities: list[Quantity]) -> dict[Quantity, Mention]:
    pairings = [
        (cost, order, quantity, narrowed)
        for order, quantity in enumerate(quantities)
        for mention in reading.mentions
        if abs(mention.start - quantity.at) < 25
        and not quantity.waited
        and (narrowed := _narrowed(reading, mention, quantity))
        and (cost := _cost(reading, quantity, narrowed, quantities)) < DEAREST
    ]
    paired: dict[Quantity, Mention] = {}
    for _, _, quantity, mention in sorted(pairings, key=lambda pairing: pairing[:2]):
        if quantity not in paired and all(other.places != mention.places for other in paired.values()):
            paired[quantity] = mention
    return paired


def _partner(reading: Reading, quantity: Quantity, mention: Mention, used: set[int]) -> Mention | None:
    """The other column of "raise age and weight by 5" and "over 90 in both maths and reading"."""
    for other in reading.mentions:
        first, second = (mention, other) if quantity.at < mention.start else (other, mention)
        link = [word for word in reading.words[first.end : second.start] if word not in {"my", "their", "the"}]
        is_listed = first.end < second.start and link == ["and"] and used.isdisjoint(other.places)
        if is_listed and other.match.literal and len(other.rivals) == 1 and other.entry.role == "column":
            lead = grammar("link").skip_back(reading.words, first.start)
            is_shared = "both" in reading.words[lead : first.start] or reading.word(lead - 1) in grammar(
                "raise", "lower", "set"
            )
            is_shared = is_shared or reading.word(lead - 1) in {"if", "with", "whose"}
            if is_shared and reading.lexicon.is_numeric(other.entry.key):
                return other
    return None


def _narrowed(reading: Reading, mention: Mention, quantity: Quantity) -> Mention | None:
    """The mention with only those columns that this number could be a value of, the best fitting first."""
    # A number's size may choose among the columns of "loans over 1,000". Among those of "wheel", it only suggests.
    weight = 1 if mention.plain else 0.15
    options = [
        replace(one, score=one.score + unit_fit(reading, key, quantity) + weight * size_fit(reading, key, quantity))
        for one in mention.options
        if one.entry.role == "column" and could_hold(reading, key := one.entry.key, quantity)
    ]
    is_comparative = reading.word(mention.start) in grammar("more", "less") and len(mention.places) == 1
    if is_comparative and reading.word(quantity.at + 1) in grammar("period"):
        # "A month earlier" says nothing of a count of prior visits.
        options = [one for one in options if one.strength != RELATED]
    names_a_case = mention.plain and mention.end == quantity.at and quantity.is_bare and not mention.match.complete
    if not options or quantity.at in mention.places or names_a_case:
        return None
    if mention.entry.role != "column" and mention.match.complete and not mention.plain:
        counted = 0 <= mention.start - quantity.end <= 1 or 0 <= quantity.start - mention.end <= 2
        if not counted or not any(option.literal and option.score > mention.match.score - 0.5 for option in options):
            return None
    possible = [one for one in options if size_fit(reading, one.entry.key, quantity) > FAR_OUTSIDE]
    # A column that is named outright keeps an impossible value, so that the reader is told of it.
    is_outright = mention.match.complete and not quantity.at < mention.start < quantity.end
    # A what-if may leave the range on purpose, so there the reader chooses among the columns.
    if not (possible and is_supposed(reading, quantity.at)):
        options = [one for one in options if one in possible or (is_outright and one.complete)]
    return mention.only(sorted(options, key=lambda option: -option.score)) if options else None


def _cost(reading: Reading, quantity: Quantity, mention: Mention, quantities: list[Quantity]) -> float:
    follows = mention.start >= quantity.end
    between = range(quantity.end, mention.start) if follows else range(mention.end, quantity.start)
    others = {other.at for other in quantities}
    cost = sum(_word_cost(reading, at, others, far=quantity.operation is not None) for at in between)
    if follows and between and not quantity.operation:
        cost += 0.5 if LEADS_TO_COLUMN.issuperset(reading.words[between.start : between.stop]) else 2.5
    if follows and not between:
        cost -= 0.3
    if quantity.operation and quantity.verb is not None and quantity.verb < mention.start < quantity.at:
        cost -= 1.5 * (mention.start - quantity.verb <= 3)
    if (between or mention.plain) and is_age(reading, quantity):
        cost += DEAREST
    if mention.plain and not any(quantity.start <= at < quantity.end for at in mention.places):
        is_implied = mention.match.strength == IMPLIED and not reading.is_common(reading.word(mention.start))
        cost += 1 if is_implied else 2 + len(between)
    # "older than" or "months" tell the column only where none is named beside them.
    cost += (
        0 if mention.match.literal else 0.9 if reading.word(mention.start) in grammar("unit", "above", "below") else 0.2
    )
    cost += (
        0
        if mention.match.complete
        else 1.3
        if reading.word(mention.end - 1) in grammar("unit") and len(mention.places) == 1
        else 0.3
    )
    return cost + 1.0 * (len(mention.rivals) > 1) - 6 * size_fit(reading, mention.entry.key, quantity)


def _word_cost(reading: Reading, at: int, numbers: set[int], *, far: bool) -> float:
    word = reading.words[at]
    if word in grammar("punctuation"):
        return DEAREST
    if word in grammar("conjunction") or word == ",":
        return 3 if far else DEAREST
    if at in numbers:
        return 1 if far else 4
    if word in grammar("link", "padding", "raise", "lower", "set") or at in reading.slots:
        return 0.15
    return 0.4 if far else 1.5 if is_content(word) else 1


def _carried_over(reading: Reading, quantity: Quantity, previous: tuple[Quantity, str] | None) -> str | None:
    """The column of the number before: "an income over 10 and under 20", "45, not 54"."""
    if previous is None:
        return None
    last, key = previous
    between = reading.words[last.end : quantity.start]
    is_listed = len(between) <= 3 and all(
        word in grammar("conjunction", "ending") or word in {",", "is", "of", "instead", "rather", "than"}
        for word in between
    )
    if (
        is_listed
        and reading.word(quantity.end - 1) not in {"old", "age"}
        and size_fit(reading, key, quantity) > FAR_OUTSIDE
    ):
        return key
    return None


def _referred_to(reading: Reading, quantity: Quantity) -> str | None:
    """The column that "it" stands for in "my debt is wrong, it should be 900"."""
    if not grammar("restating").ending(reading.words, quantity.start):
        return None
    named = (one for one in reversed(reading.mentions) if one.end < quantity.start and not one.plain)
    return next(
        (one.entry.key for one in named if len(one.rivals) == 1 and could_hold(reading, one.entry.key, quantity)), None
    )


def _add_term(reading: Reading, quantity: Quantity, key: str, mention: Mention | None) -> None:
    places = [*range(quantity.start, quantity.end), *(mention.places if mention else ())]
    start, end = min(places), max(places) + 1
    certain = mention is not None and not mention.plain
    if key != TRUE_LABEL and unit_is_open(reading, quantity, key):
        reading.doubts.append(Doubt("no_value", reading.quote(quantity.at, quantity.at + 2), column=key))
    if quantity.operation:
        reading.changes.append(Term(start, end, change=_change(reading, quantity, key), certain=certain))
        reading.fill(CHANGE, [*places, *([] if quantity.verb is None else [quantity.verb])])
        return
    conditions = _conditions(reading, quantity, key, start)
    role = role_at(reading, start, end)
    is_old_value = reading.words[max(0, quantity.start - 2) : quantity.start] in (["instead", "of"], ["rather", "than"])
    if quantity.is_bare and role == "change":
        if not is_old_value:
            reading.changes.append(Term(start, end, change=Change(key, "set", conditions[0].value), certain=certain))
        reading.fill(CHANGE, places)
    elif role == "fact" or (role == "change" and reading.first_person):
        change = Change(key, "set", conditions[0].value) if quantity.is_bare and not is_old_value else None
        reading.facts.append(
            Term(start, end, conditions, change=change, certain=bool(mention and mention.match.literal))
        )
        # The "years old" of "I'm eight years old" stays, as it tells a reader's age from a disputed figure.
        if mention and mention.match.literal and reading.word(mention.end - 1) != "old":
            reading.fill(COLUMN, mention.places)
    else:
        certain = certain or follows_people(reading, start)
        reading.filters.append(Term(start, end, conditions, certain=certain))
        is_one_phrase = end - start < 12 and "wrong" not in reading.words[start:end]
        reading.fill(GROUP, range(start, end) if is_one_phrase else places)


def _change(reading: Reading, quantity: Quantity, key: str) -> Change:
    assert quantity.operation
    column = reading.lexicon.columns[key]
    in_points = (
        column.unit == "%" or "percent" in reading.lexicon.terms[key] or reading.word(quantity.at + 1) == "points"
    )
    if quantity.operation == "scale" and reading.tokens[quantity.at].form == "percent" and in_points:
        return Change(key, "add", plain((quantity.amount - 1) * 100))
    return Change(key, quantity.operation, plain(quantity.amount * unit_ratio(reading, quantity, key)))


def _conditions(reading: Reading, quantity: Quantity, key: str, start: int) -> tuple[Condition, ...]:
    column, bounds = reading.lexicon.columns[key], quantity.bounds
    if quantity.between and not (column.whole and bounds[1][1] - bounds[0][1] < 5):
        bounds = ((">", bounds[0][1]), ("<", bounds[1][1]))
    lead = reading.words[grammar("link").skip_back(reading.words, start) : start]
    if start < quantity.start and len(bounds) == 1 and "not" in lead:
        bounds = ((NEGATED[bounds[0][0]], bounds[0][1]),)
    values = [plain(value * unit_ratio(reading, quantity, key)) for _, value in bounds]
    return tuple(Condition(key, comparison, value) for (comparison, _), value in zip(bounds, values, strict=True))
