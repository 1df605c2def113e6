"""Giving each number its column, which makes it a condition or a change."""

from dataclasses import replace

from howcome.core.question import TRUE_LABEL, Change, Condition, Doubt
from howcome.language.parsing.inference import infer_column, is_age
from howcome.language.parsing.lexicon import IMPLIED
from howcome.language.parsing.mentions import Mention
from howcome.language.parsing.numbers import plain
from howcome.language.parsing.quantities import NEGATED, Quantity, find_quantities
from howcome.language.parsing.reading import CHANGE, COLUMN, GROUP, Reading, Term
from howcome.language.parsing.roles import follows_people, role_at
from howcome.language.parsing.words import grammar, is_content, stem, word_file

DEAREST = 7.0
"""The cost of a pairing is roughly the number of words that part the number from the column."""
MOST_QUANTITIES = 16
MOST_YEARS = 50


def read_amounts(reading: Reading, skipped: set[int]) -> None:
    """Reads every number but those at the `skipped` places."""
    in_names = {at for mention in reading.mentions if not mention.plain for at in mention.places}
    quantities = list(find_quantities(reading, skipped | in_names))[:MOST_QUANTITIES]
    paired = _pair(reading, quantities)
    previous: tuple[Quantity, str] | None = None
    for quantity in quantities:
        mention = paired.get(quantity)
        key = (
            mention.entry.key
            if mention
            else _carried_over(reading, quantity, previous) or infer_column(reading, quantity)
        )
        if key is None:
            is_old_value = previous is not None and reading.word(quantity.at - 1) == "not"
            reading.loose += [] if is_old_value else [quantity.at]
            continue
        if mention:
            reading.ask_back(mention)
        _add_term(reading, quantity, key, mention)
        previous = quantity, key
    used = {at for mention in paired.values() for at in mention.places}
    reading.mentions = [
        mention
        for mention in reading.mentions
        if used.isdisjoint(mention.places) and not all(at in reading.slots for at in mention.places)
    ]


def _pair(reading: Reading, quantities: list[Quantity]) -> dict[Quantity, Mention]:
    pairings = [
        (cost, order, quantity, narrowed)
        for order, quantity in enumerate(quantities)
        for mention in reading.mentions
        if abs(mention.start - quantity.at) < 25
        and (narrowed := _narrowed(reading, mention, quantity))
        and (cost := _cost(reading, quantity, narrowed, quantities)) < DEAREST
    ]
    paired: dict[Quantity, Mention] = {}
    for _, _, quantity, mention in sorted(pairings, key=lambda pairing: pairing[:2]):
        if quantity not in paired and all(other.places != mention.places for other in paired.values()):
            paired[quantity] = mention
    return paired


def _narrowed(reading: Reading, mention: Mention, quantity: Quantity) -> Mention | None:
    """The mention with only those columns that this number could be a value of, the best fitting first."""
    lexicon = reading.lexicon
    options = [
        replace(option, score=option.score + _fit(reading, option.entry.key, quantity))
        for option in mention.options
        if option.entry.role == "column" and lexicon.takes_numbers(option.entry.key)
    ]
    if not options or quantity.at in mention.places:
        return None
    if mention.entry.role != "column" and mention.match.complete and not mention.plain:
        counted = 0 <= mention.start - quantity.end <= 1 or 0 <= quantity.start - mention.end <= 2
        if not counted or not any(option.literal and option.score > mention.match.score - 0.5 for option in options):
            return None
    return mention.only(sorted(options, key=lambda option: -option.score))


def _fit(reading: Reading, key: str, quantity: Quantity) -> float:
    """How well the number's size and unit suit the column."""
    column, fit = reading.lexicon.columns[key], 0.0
    if column.range and quantity.operation != "scale":
        low, high = column.range
        value = quantity.bounds[0][1] if quantity.bounds else quantity.amount
        inside = (high - low) / 500 <= abs(value) <= high - low if quantity.operation == "add" else low <= value <= high
        # A value a little outside the table's range may still be meant, so it settles no tie.
        is_near = quantity.operation != "add" and low - 2 * (high - low) <= value <= 3 * high and value >= low / 3
        fit += 0 if inside else -0.03 if is_near else -0.2
    unit = reading.word(quantity.at + 1) if reading.tokens[quantity.at].form != "percent" else "percent"
    if unit in grammar("unit") or unit == "percent":
        named = not reading.lexicon.terms[key].isdisjoint(reading.lexicon.matches(unit))
        fit += 0.1 * (named or stem(column.unit or "") == stem(unit))
    return fit


def _cost(reading: Reading, quantity: Quantity, mention: Mention, quantities: list[Quantity]) -> float:
    follows = mention.start >= quantity.end
    between = range(quantity.end, mention.start) if follows else range(mention.end, quantity.start)
    others = {other.at for other in quantities}
    cost = sum(_word_cost(reading, at, others, far=quantity.operation is not None) for at in between)
    if follows and between and not quantity.operation:
        cost += (
            0.5
            if set(reading.words[between.start : between.stop]) <= {"in", "of", "for", "their", "the", "as", "my"}
            else 2.5
        )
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
    return cost + 1.0 * (len(mention.rivals) > 1) - 6 * min(0, _fit(reading, mention.entry.key, quantity))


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
    if is_listed and reading.word(quantity.end - 1) not in {"old", "age"} and _fit(reading, key, quantity) > -0.1:
        return key
    return None


def _add_term(reading: Reading, quantity: Quantity, key: str, mention: Mention | None) -> None:
    places = [*range(quantity.start, quantity.end), *(mention.places if mention else ())]
    start, end = min(places), max(places) + 1
    certain = mention is not None and not mention.plain
    if key != TRUE_LABEL and _unit_is_open(reading, quantity, key):
        reading.doubts.append(Doubt("no_value", reading.quote(quantity.at, quantity.at + 2), column=key))
    if quantity.operation:
        change = _change(reading, quantity, key)
        reading.changes.append(Term(start, end, change=change, certain=certain))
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
        if mention and mention.match.literal:
            reading.fill(COLUMN, mention.places)
    else:
        certain = certain or follows_people(reading, start)
        reading.filters.append(Term(start, end, conditions, certain=certain))
        reading.fill(GROUP, range(start, end) if end - start < 12 else places)


def _change(reading: Reading, quantity: Quantity, key: str) -> Change:
    assert quantity.operation
    column = reading.lexicon.columns[key]
    in_points = (
        column.unit == "%" or "percent" in reading.lexicon.terms[key] or reading.word(quantity.at + 1) == "points"
    )
    if quantity.operation == "scale" and reading.tokens[quantity.at].form == "percent" and in_points:
        return Change(key, "add", plain((quantity.amount - 1) * 100))
    return Change(key, quantity.operation, plain(quantity.amount * _unit_ratio(reading, quantity, key)))


def _conditions(reading: Reading, quantity: Quantity, key: str, start: int) -> tuple[Condition, ...]:
    column, bounds = reading.lexicon.columns[key], quantity.bounds
    if quantity.between and not (column.whole and bounds[1][1] - bounds[0][1] < 5):
        bounds = ((">", bounds[0][1]), ("<", bounds[1][1]))
    lead = reading.words[grammar("link").skip_back(reading.words, start) : start]
    if start < quantity.start and len(bounds) == 1 and "not" in lead:
        bounds = ((NEGATED[bounds[0][0]], bounds[0][1]),)
    values = [plain(value * _unit_ratio(reading, quantity, key)) for _, value in bounds]
    return tuple(Condition(key, comparison, value) for (comparison, _), value in zip(bounds, values, strict=True))


def _unit_ratio(reading: Reading, quantity: Quantity, key: str) -> float:
    """12 for "two years" of a column that is known to count months."""
    said = stem(reading.word(quantity.at + 1))
    held = {stem(reading.lexicon.columns[key].unit or ""), *reading.lexicon.terms[key]}
    for sizes in word_file("numbers")["units"]:
        if said in sizes and said not in held and quantity.operation != "scale" and len(own := held & set(sizes)) == 1:
            return sizes[said] / sizes[own.pop()]
    return 1


def _unit_is_open(reading: Reading, quantity: Quantity, key: str) -> bool:
    """The words say years, and the column has no unit but values too large to be years of anything but age."""
    column, terms = reading.lexicon.columns[key], reading.lexicon.terms[key]
    is_unitless = not column.unit and terms.isdisjoint({"age", "year", "month"})
    return is_unitless and stem(reading.word(quantity.at + 1)) == "year" and (column.range or (0, 0))[1] > MOST_YEARS
