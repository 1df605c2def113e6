"""Which of a home's columns some words name, whether they name its result, and what they name that it lacks."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from howcome.core.question import SCORE, Condition, Reference, Where
from howcome.language.parsing.lexicon import Lexicon, words_of
from howcome.language.parsing.times.clause import Clause
from howcome.language.parsing.words import is_content, listed, stem
from howcome.language.times.topics import happening, having, holding, is_generated, resting
from howcome.language.times.words import cue, home_data, home_words

Stems = frozenset[str]


def _stems(*names: str | None) -> Stems:
    return frozenset(stem(word) for name in names for word in words_of(name or ""))


@cache
def _things() -> list[tuple[Stems, Stems]]:
    """The nouns for each, and the words that hint at it."""
    things = home_data()["things"] | dict.fromkeys(home_words("other things"), "")
    return [(_stems(nouns), _stems(*listed(hints))) for nouns, hints in things.items()]


@cache
def _listed(name: str) -> Stems:
    return _stems(*home_words(name))


def _with_kin(own: Stems) -> tuple[Stems, Stems]:
    alike = [thing for thing in _things() if thing[0] & own]
    outside = _listed("outside") - {"weather"} if own & _listed("outside") else frozenset()
    hints = frozenset().union(*(hints for _, hints in alike))
    return (own | outside).union(*(nouns for nouns, _ in alike)) - (hints - own), hints


@dataclass(frozen=True)
class Subject:
    clause: Clause
    lexicon: Lexicon

    @cached_property
    def said(self) -> dict[str, str]:
        """The words by their stems. "Coldest" is "cold", and "dryer" no "dry"."""
        known = {*self.lexicon.by_term, *(noun for nouns, _ in _things() for noun in nouns)}
        hints = {hint for _, hints in _things() for hint in hints}

        def root(word: str) -> str:
            base = stem(re.sub(r"(.)\1?(?:er|est)$", r"\1", word))
            return base if base in hints and stem(word) not in known else stem(word)

        return {root(word): word for word in self.clause.words if word.islower() and is_content(word)}

    @cached_property
    def _result(self) -> tuple[Stems, Stems]:
        card = self.lexicon.card
        own = _stems(card.target.unit if card.target else None, card.subject.decided) | self.lexicon.target_terms
        return _with_kin(own - _listed("plain"))

    @cached_property
    def _names(self) -> dict[str, tuple[Stems, Stems]]:
        card = self.lexicon.card
        own = {
            key: _stems(key, one.name, one.unit) | (_stems(*one.synonyms) if one.given else set())
            for key, one in card.all_columns.items()
            if card.time and key != card.time.place
        }
        return {key: _with_kin(names) for key, names in own.items()}

    @cached_property
    def names_the_result(self) -> bool:
        card, (nouns, hints) = self.lexicon.card, self._result
        if card.outcomes and not card.target_column:
            return self.clause.says("an alarm")
        return not (nouns if card.outcomes else nouns | hints).isdisjoint(self.said) or bool(self._class)

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """Those whose words include all that name any rival. A hint counts alone only where nothing is named."""
        said = self.said.keys() - {"time"} | ({"time"} if self.clause.says("how long") else set())
        weak = _listed("plain") | self._result[0]
        fits = {
            key: (nouns - _listed("plain") | hints | self._own(key)) & said
            for key, (nouns, hints) in self._names.items()
        }
        whole = {key for key in fits if len(own := self._own(key)) > 1 and own <= said and own - self._result[0]}
        whole -= {key for key in whole if self._own(key) <= weak and len(self._own(key)) < 3}
        whole |= {
            key
            for key in fits
            if fits[key] & self._own(key) - _listed("plain")
            and fits[key] - _listed("plain") - self._names[key][0].union(*self._result)
        }
        named = [key for key in fits if (fits[key] & self._names[key][0]) - weak or key in whole]
        if not (named or (self.names_the_result and not self.clause.says("how much")) or self._hints_at_the_result):
            named = [key for key in fits if fits[key] & self._names[key][1] - self._result[0]]

        def rank(key: str) -> tuple[int, bool, bool, int]:
            is_outside = bool(self._own(key) & (_listed("outside") | _listed("weather")))
            return len(fits[key]), key in whole, not is_outside, -len(self._own(key) - said)

        named = self._in_the_measure(named)
        return tuple(key for key in named if not any(fits[key] & fits[it] and rank(it) > rank(key) for it in named))

    def _in_the_measure(self, named: list[str]) -> list[str]:
        """ "How many litres" is of a column in litres, and "how much electricity" is of none, whatever used it."""
        card, found = self.lexicon.card, re.search(r"how (?:much|many) (\w+)", self.clause.text)
        if not (found and card.target and card.target.unit) or self.limit:
            return named
        units = {key: _with_kin(_stems(card.all_columns[key].unit)) for key in self._names}
        meters = [key for key, (_, hints) in units.items() if "use" in hints]
        fitting = [key for key in meters if stem(found[1]) in units[key][0]]
        if stem(found[1]) in _with_kin(_stems(card.target.unit))[0]:
            return [key for key in named if key in fitting or key not in meters]
        return named or fitting

    @property
    def touched(self) -> list[str]:
        """All that any of the words may name."""
        return [key for key, (nouns, hints) in self._names.items() if not (nouns | hints).isdisjoint(self.said)]

    @property
    def is_hinted(self) -> bool:
        """ "Colder" may be said of whichever temperature is in view."""
        return all(self._names[key][0].isdisjoint(self.said) for key in self.columns)

    def _own(self, key: str) -> Stems:
        return _stems(self.lexicon.columns[key].name)

    @property
    def _hints_at_the_result(self) -> bool:
        return self.names_the_result and not self.lexicon.card.outcomes

    @cached_property
    def values(self) -> tuple[Condition, ...]:
        """Of categories: "while we were away"."""
        card, text = self.lexicon.card, f" {self.clause.text} "
        entries = (one for one in self.lexicon.entries if one.sort == "value" and one.key in self._names)
        return tuple(
            Condition(one.key, "=", one.value)
            for one in entries
            if f" {one.phrases[0]} " in text and not holding(one.key, card) and not one.phrases[0].isdigit()
            if one.key in self.columns or one.phrases[0] not in home_words("plain") or self.clause.says("an aside")
        )

    @cached_property
    def limit(self) -> Condition | None:
        """ "Above 20", of the result until it is known of what."""
        for name, sign in (("below", "<"), ("above", ">")):
            if found := re.search(rf"({cue(name).pattern}) (?:the |a )?(minus )?(-?[\d.]+|one)", self.clause.text):
                size = float(found[3].replace("one", "1")) * (-1 if found[2] else 1)
                is_met = re.match("at least|hit|reach|.=", found[1])
                return Condition(SCORE, sign + "=" * bool(is_met), size)  # type: ignore[arg-type]
        found = cue("an excess").search(self.clause.text) if self.clause.says("when", "how long") else None
        return Condition(SCORE, "<" if found[1] == "low" else ">", Reference(mean=True)) if found else None

    @cached_property
    def _class(self) -> str | None:
        """One that has a name of its own, as "charging" and "boost" have."""
        card = self.lexicon.card
        names = {label: _stems(one.name) - self.lexicon.target_terms for label, one in card.outcomes.items()}
        named = [label for label, own in names.items() if own and own <= self.said.keys() and card.target_column]
        if self.clause.says("full speed"):
            named = [label for label, one in card.outcomes.items() if one.name in home_words("at full speed")]
        is_plain = len(named) == 1 and cue("on").match(name := card.outcomes[named[0]].name.lower())
        return named[0] if len(named) == 1 and not (is_plain or cue("off").match(name)) else None

    @cached_property
    def state(self) -> Where:
        """The result that the words take, such as "on" for "kick in"."""
        card, rest = self.lexicon.card, resting(self.lexicon.card)
        if rest is None or not card.target_column:
            return happening(card, rest) if rest and self.clause.says("an alarm", "unusual") else ()
        if self.clause.says("off"):
            return having(rest)
        if self._class:
            return having(self._class)
        return happening(card, rest) if self.clause.says("on") else ()

    @property
    def event(self) -> Where:
        """All that the words say is so."""
        card, is_off = self.lexicon.card, self.clause.says("off")
        parts = [one for key in self.columns for group in holding(key, card, denied=is_off) for one in group]
        if self.limit:
            parts.append(self.limit._replace(column=next(iter(self.columns), SCORE)))
        parts += self.values
        return (tuple(parts),) if parts else self.state

    @property
    def lacking(self) -> str | None:
        """A thing that the table has nothing on, or else a hint at one."""
        known = self._result[0].union(*(nouns for nouns, _ in self._names.values()), self.lexicon.by_term)
        hinted = self._result[1].union(*(hints for _, hints in self._names.values()))
        is_made = is_generated(self.lexicon.card)
        missing = {noun for nouns, _ in _things() for noun in nouns if noun[2:]} - known - hinted
        if not (self.columns or self.values or self.names_the_result or self.state):
            missing |= {hint for _, hints in _things() for hint in hints} - known - hinted - _listed("plain")
        if (
            (is_made or not self.columns)
            and self.clause.says("how much", "the top")
            and (is_made or self.lexicon.card.outcomes)
        ):
            missing |= {"use", "usag", "consum", "consumpt"} - self.lexicon.by_term.keys()
        if self.columns and all(self._own(key) & _listed("outside") for key in self.columns):
            missing |= (
                _stems(*(name.split()[-1] for line in home_words("rooms") for name in line.split("/")))
                - known
                - {"garden", "yard"}
            )
        user = next(filter(None, found.groups())) if (found := cue("a user").search(self.clause.text)) else ""
        if user in self.strange and not (self.columns or any(one.startswith(user) for one in self.lexicon.words)):
            return user
        return next((word for root, word in self.said.items() if root in missing), None)

    @property
    def strange(self) -> list[str]:
        """The words that have no part in the question."""
        known = _listed("plain").union(*self._result, *(nouns | hints for nouns, hints in self._names.values()))
        words = (word for root, word in self.said.items() if root not in known and root not in self.lexicon.by_term)
        return [word for word in words if word in self.clause.uncued]
