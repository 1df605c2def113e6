"""A card's columns, values and outcomes as a message's arguments."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from howcome.core.card import in_two, value_key
from howcome.core.case import Cell
from howcome.language.english import head, in_the_past, subjunctive
from howcome.language.grammar import base_of, inflections
from howcome.narration import details
from howcome.narration.messages import Phrase, Worded, listed, quoted, render, say
from howcome.narration.speaker import Noun, Speaker, Who
from howcome.narration.word_lists import words_of


@dataclass(frozen=True)
class Name(Phrase):
    """A column by itself: "debt"."""

    feature: str

    def words(self, speaker: Speaker) -> Phrase | str:
        return details.name_of(self.feature, speaker)


@dataclass(frozen=True)
class Topic(Name):
    """A column as the subject of a sentence about no one case: "debt", "the number of rooms"."""

    def words(self, speaker: Speaker) -> Phrase | str:
        column = details.column_of(self.feature, speaker)
        if column.yes in column.clauses and column.name.endswith(" status") and not speaker.technical:
            return Value(self.feature, column.yes)
        if speaker.technical or not column.readable:
            return Name(self.feature)
        if column.kind == "count":
            return say("phrases.number_of", name=Name(self.feature))
        is_definite = not (column.owned and (speaker.card.subject.personal or speaker.clock))
        is_definite |= head(column.name) in words_of("counted")
        takes_the = column.kind != "yes_no" and (is_definite or re.search(r"['’]s | of ", column.name))
        return say("phrases.the", name=Name(self.feature)) if takes_the else Name(self.feature)


@dataclass(frozen=True)
class Matter(Name):
    """As `Topic`, but a yes or no is a question: "whether a customer has tech support"."""

    def words(self, speaker: Speaker) -> Phrase | str:
        column = details.column_of(self.feature, speaker)
        is_asked = column.kind == "yes_no" and not speaker.technical
        clause = speaker.plainly(column.clause_for(column.yes) or "") if is_asked else None
        if (stated := column.statements.get(str(column.yes))) and not (speaker.technical or speaker.clock):
            return say("phrases.whether_so", statement=stated)
        if clause and column.name != "sex" and not speaker.card.subject.decided:
            return say(
                "phrases.whether", clause=clause if speaker.card.subject.personal else clause.replace("their", "its")
            )
        return Topic(self.feature)


@dataclass(frozen=True)
class Their(Phrase):
    """A column of the case in view: "your debt", "the number of rooms"."""

    feature: str

    def words(self, speaker: Speaker) -> str:
        return details.your(self.feature, speaker)


@dataclass(frozen=True)
class Value(Phrase):
    """ "$18,400", "month-to-month". For a one-hot group, `value` is the table column that is set."""

    feature: str
    value: Cell
    exact: bool = True

    def words(self, speaker: Speaker) -> str:
        return details.value_words(self.feature, self.value, speaker, exact=self.exact)


@dataclass(frozen=True)
class Entry(Value):
    """For a list or a chart: "debt: $18,400"."""

    def words(self, speaker: Speaker) -> str:
        return details.entry(self.feature, self.value, speaker)


@dataclass(frozen=True)
class Facts(Phrase):
    """Values as clauses: "he works overtime and has no stock options", "your debt is $18,400"."""

    values: Mapping[str, Cell]
    """By the card's columns, or by the table's."""
    case: str | None = None
    """Where it is not the case in view."""
    supposed: bool = False
    """To follow "if": "he didn't work overtime", "your debt were $9,000"."""
    named: bool = False
    """The first clause says which case it is, where the others have a pronoun."""
    instead_of: Mapping[str, Cell] = field(default_factory=dict)
    """The values that supposed ones replace."""

    def is_apart(self, speaker: Speaker) -> bool:
        """Whether the case is better named before the first clause than in it, as that is about something else."""
        who, values = speaker.who(self.case), details.by_column(self.values, speaker)
        if not (self.named and values) or who.when or speaker.technical or (speaker.own_case and not self.case):
            return False
        key, value = next(iter(values.items()))
        is_own = details.is_own(key, who, speaker) and not _statement(key, value, speaker)
        return not (is_own or clause_of(key, value, who, speaker, exact=False)[0])

    def words(self, speaker: Speaker) -> Phrase | str:
        who, values = speaker.who(self.case), details.by_column(self.values, speaker)
        if self.is_apart(speaker):
            return say("phrases.for_case", case=who, words=replace(self, named=False))
        if speaker.technical:
            when = f" {render(who.when, speaker)}" if self.named and who.when and not self.supposed else ""
            return listed(details.detail(key, value, speaker) for key, value in values.items()) + when
        clauses = [(key, *clause_of(key, value, who, speaker, exact=self.supposed)) for key, value in values.items()]
        parts: list[str] = []
        for key, group in groupby(clauses, key=lambda clause: None if clause[1] else clause[0]):
            named = self.named and not parts and (self.case is not None or not speaker.own_case)
            subject = details.their(key, who, speaker, named=named) if key else who if named else _they(who, speaker)
            if key and (stated := _statement(key, values[key], speaker)):
                when = f" {render(who.when, speaker)}" if named and who.when else ""
                subject = Noun(stated[0], stated[1].startswith("are "))
                group = iter([(key, False, stated[1].replace("are ", "is ", subject.plural) + when)])
            said = [self._predicate(key, subject, clause, speaker) for key, _, clause in group]
            said[1:] = [_after(first, then) for first, then in pairwise(said)]
            parts.append(f"{subject.text if named else render(subject, speaker)} {listed(said)}")
        # After "if", a comma would pass for the end of the condition.
        return Worded(" and ".join(parts) if self.supposed else listed(parts))

    def _predicate(self, key: str, subject: Noun, clause: str, speaker: Speaker) -> str:
        clause = subjunctive(clause) if self.supposed else subject.verb(clause)
        if (
            not self.supposed
            and speaker.clock
            and (when := speaker.who(self.case).when)
            and speaker.clock.is_over(when)
        ):
            clause = in_the_past(clause)
        clause = render(clause, speaker)
        if old := self._replaced(key, speaker):
            old = (
                details.in_a_sentence(old, column)
                if (column := details.column_of(key, speaker)).values and not column.clause_for(self.values.get(key))
                else old
            )
            clause = render(say("phrases.instead_of", clause=Worded(clause), old=Worded(old)), speaker)
        return clause

    def _replaced(self, key: str, speaker: Speaker) -> str | None:
        """The words after "instead of". None where they are no news, or wouldn't fit the clause before them."""
        column, replaced = details.column_of(key, speaker), details.by_column(self.instead_of, speaker)
        if key not in replaced or len(column.values) == 2 or column.is_missing(replaced[key]) or speaker.aloud:
            return None
        old = details.value_words(key, replaced[key], speaker)
        if not column.values:
            return old.removesuffix(f" {column.unit}")
        if not column.clause_for(self.values.get(key)):
            return old
        found = re.search(
            rf"(\ban? )?{re.escape(old)}(?(1)$)", (column.clause_for(replaced[key]) or old).replace("{value}", old)
        )
        return found[0] if found else None


def _they(who: Who, speaker: Speaker) -> Noun:
    """Beside "the model" and "the chance", an "it" could be anything."""
    return Noun(f"the {speaker.card.subject.one}") if who.pronoun == "it" and not who.when else who.they


def _after(first: str, then: str) -> str:
    """ "has 2 cars and a bike", where both clauses are of having."""
    one, other = (re.match(r"(has|have|had) (?=an? |no |\d)", clause) for clause in (first, then))
    return then[other.end() :] if one and other and one[1] == other[1] else then


def clause_of(key: str, value: Cell, who: Who, speaker: Speaker, *, exact: bool) -> tuple[bool, str]:
    """Whether the subject is the case and not its column, and what is said of it as if it were "he"."""
    column, words = details.column_of(key, speaker), details.value_words(key, value, speaker, exact=exact)
    if column.is_missing(value) and not column.otherwise:
        return False, render(say("phrases.not_given"), speaker)
    if stated := _statement(key, value, speaker):
        return False, stated[1]
    if written := column.clause_for(value):
        words = words.removesuffix(f" {column.unit}") if column.kind == "count" else words
        return True, re.sub(r"\btheir\b", who.their, speaker.plainly(written)).replace("{value}", words)
    of_case, message = _without_a_clause(key, value, words, speaker)
    return of_case, re.sub(r"(?<=\w )their\b", who.their, render(message, speaker))


def _statement(key: str, value: Cell, speaker: Speaker) -> tuple[str, str] | None:
    column = details.column_of(key, speaker)
    if stated := in_two(speaker.plainly(column.statements.get(value_key(value), ""))):
        return stated
    answer = details.value_words(key, value, speaker).casefold()
    if answer in ("yes", "no") and not (column.clause_for(value) or speaker.card.subject.decided):
        # True whatever the name means.
        return quoted(render(Name(key), speaker)), render(say("phrases.is", value=quoted(answer)), speaker)
    return None


def _without_a_clause(key: str, value: Cell, words: str, speaker: Speaker) -> tuple[bool, Phrase | str]:
    column = details.column_of(key, speaker)
    can_have = column.readable and column.owned and not speaker.card.subject.decided
    if can_have and column.kind == "count" and isinstance(value, int | float) and can_be_had(key, speaker):
        return True, say("phrases.has", what=details.counted(value, key, speaker))
    if can_have and details.is_none(value, column) and not column.phrase:
        return True, say("phrases.has_no", name=Name(key))
    if can_have and column.phrase:
        return True, say("phrases.has", what=column.phrase.replace("{value}", words))
    if column.kind in ("number", "count", "date"):
        return False, say("phrases.is", value=details.beside_its_name(words, key, speaker))
    if column.kind == "yes_no" and column.yes is not None and column.readable and words not in details.BARE_WORDS:
        if doing := re.fullmatch(r"(not )?(\w+ing\b.*)", words):
            return True, _finite(doing[2], negated=bool(doing[1]))
        if can_have and not words.startswith("it "):
            return True, say("phrases.has", what=words)
    return False, say("phrases.is", value=details.in_a_sentence(words, column))


def can_be_had(key: str, speaker: Speaker) -> bool:
    """True of "late payments" and "years at the company", but not of "companies worked"."""
    column, name = details.column_of(key, speaker), details.name_of(key, speaker)
    return column.readable and column.owned and not re.search(r"s \w+(ed|ing)\b|['’]s ", name)


def _finite(doing: str, *, negated: bool) -> Phrase | str:
    """A card may word a value as "owning a home" or "not being a smoker"."""
    verb, _, rest = doing.partition(" ")
    if (base := base_of(verb)) == verb:
        return say("phrases.has", what=doing)
    if base == "be":
        return f"is{' not' * negated} {rest}"
    return f"{f'does not {base}' if negated else inflections(base, 'VBZ')[0]} {rest}".strip()


@dataclass(frozen=True)
class _Supposing(Phrase):
    facts: Facts

    def words(self, speaker: Speaker) -> Phrase:
        if self.facts.is_apart(speaker):
            condition = _Supposing(replace(self.facts, named=False))
            return say("phrases.for_case", case=speaker.who(self.facts.case), words=condition)
        return say("phrases.supposing", changes=self.facts, named=self.facts.named)


def supposing(
    changes: Mapping[str, Cell],
    case: str | None = None,
    *,
    named: bool = False,
    instead_of: Mapping[str, Cell] | None = None,
) -> Phrase:
    """ "if your debt were $9,000 and you had no late payments"."""
    return _Supposing(Facts(changes, case, supposed=True, named=named, instead_of=instead_of or {}))


@dataclass(frozen=True)
class Outcome(Phrase):
    """A class by its name: "turned down", "“Adelie”"."""

    label: str

    def words(self, speaker: Speaker) -> Phrase | str:
        described = speaker.card.outcomes.get(self.label)
        name = described.name if described else self.label
        return name if speaker.card.decides else quoted(name)

    @property
    def quoted(self) -> Phrase:
        """Even a decision's name in quotation marks."""
        return say("phrases.quoted", words=self)

    @property
    def verb(self) -> Phrase:
        """Fits "is likely to …": "leave", "be approved", "get the result “Adelie”"."""
        return _OutcomeForm(self.label, "verb")

    @property
    def infinitive(self) -> Phrase:
        """ "to leave", "not to survive"."""
        return _OutcomeForm(self.label, "infinitive")

    @property
    def likely(self) -> Phrase:
        """ "likely to leave", "not likely to survive"."""
        return _OutcomeForm(self.label, "likely")

    @property
    def noun(self) -> Phrase:
        """Fits "a 71% chance of …": "leaving", "being approved", "“Adelie”"."""
        return _OutcomeForm(self.label, "noun")

    @property
    def getting(self) -> Phrase:
        """As `noun`, but fit to stand alone: "leaving", "the result “Adelie”"."""
        return _OutcomeForm(self.label, "getting")

    @property
    def p(self) -> Phrase:
        """For a specialist: "P(declined)"."""
        return _OutcomeForm(self.label, "p")


@dataclass(frozen=True)
class _OutcomeForm(Phrase):
    label: str
    form: str

    def words(self, speaker: Speaker) -> Phrase | str:
        described = speaker.card.outcomes.get(self.label)
        if self.form == "p":
            says_nothing = len(self.label) == 1 or not self.label[:1].isalpha()
            by_name = described and (says_nothing or self.label.casefold() in details.BARE_WORDS)
            return f"P({described.name if described and by_name else self.label})"
        if self.form in ("noun", "getting"):
            alone = self.form == "getting"
            return (described and speaker.plainly(described.noun or "")) or say(
                "phrases.outcome_noun", outcome=Outcome(self.label), alone=alone
            )
        verb = (described and speaker.plainly(described.verb or "")) or say(
            "phrases.outcome_verb", outcome=Outcome(self.label)
        )
        if self.form == "verb":
            return verb
        negated = isinstance(verb, str) and verb.startswith("not ")
        verb = verb.removeprefix("not ") if isinstance(verb, str) else verb
        return say("phrases.to_do", verb=verb, negated=negated, likely=self.form == "likely")


@dataclass(frozen=True)
class Target(Phrase):
    """What a regressor estimates: "sale price"."""

    def words(self, speaker: Speaker) -> str:
        target = speaker.card.target
        if target is None:
            return "value"
        if not target.readable:
            return render(say("phrases.entry", name=quoted(target.name), number=bool(target.range)), speaker)
        return speaker.name(target.name, target.easy_name)


@dataclass(frozen=True)
class Easiest(Phrase):
    """Of several true wordings, the most informative that the reader can grasp."""

    candidates: tuple[Phrase, ...]

    def words(self, speaker: Speaker) -> str:
        return speaker.pick(*(render(candidate, speaker) for candidate in self.candidates))
