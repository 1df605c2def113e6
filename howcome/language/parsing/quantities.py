"""A number with the words around it: "over 30", "between 20 and 30", "by 10%", "three years older"."""

from collections.abc import Iterator
from dataclasses import dataclass

from howcome.core.question import Comparison, Operation
from howcome.language.parsing.numbers import plain
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.words import grammar

NEGATED: dict[Comparison, Comparison] = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
FURTHEST_VERB = 14


@dataclass(frozen=True)
class Quantity:
    at: int
    start: int
    end: int
    bounds: tuple[tuple[Comparison, float], ...] = ()
    """Empty for a change."""
    operation: Operation | None = None
    amount: float = 0
    verb: int | None = None
    """Where the word that makes it a change stands."""
    between: bool = False
    waited: bool = False
    """It is time that passes: "if I wait five years"."""

    @property
    def is_bare(self) -> bool:
        """Only a value, which may pick rows, be supposed or be stated."""
        return [comparison for comparison, _ in self.bounds] == ["="]


def find_quantities(reading: Reading, skipped: set[int]) -> Iterator[Quantity]:
    named = {at for mention in reading.mentions for at in mention.places}
    done = 0
    for at, token in enumerate(reading.tokens):
        if token.number is not None and at >= done and at not in skipped and at not in reading.slots:
            around = _Surroundings(reading, named, at, token.number, done)
            quantity = around.wait() or around.range() or around.factor() or around.shift() or around.target()
            quantity = quantity or around.comparison()
            done = quantity.end
            yield quantity


@dataclass
class _Surroundings:
    reading: Reading
    named: set[int]
    """Where the names of columns stand."""
    at: int
    number: float
    floor: int
    """The words before this belong to an earlier number."""

    def word(self, at: int) -> str:
        return self.reading.word(at) if at >= self.floor else ""

    @property
    def form(self) -> str:
        return self.reading.tokens[self.at].form

    def past_units(self, at: int, *, names: bool = False) -> int:
        compares = grammar("more", "less")
        while (
            self.word(at) in grammar("unit")
            or self.word(at) == "old"
            or (names and at in self.named and self.word(at) not in compares and self.reading.tokens[at].number is None)
        ):
            at += 1
        return at + 2 * (self.reading.words[at : at + 2] == ["of", "age"])

    def lead(self) -> int:
        """Where the word before the number stands, hedges aside."""
        at = self.at - 1
        while self.word(at) in {
            "about",
            "around",
            "roughly",
            "just",
            "only",
            "another",
            "an",
            "a",
            "approximately",
            "say",
        }:
            at -= 1
        return at

    def verb(self, *kinds: str) -> int | None:
        """Where the nearest such word before the number stands, in its sentence."""
        for at in range(self.at - 1, max(-1, self.at - FURTHEST_VERB), -1):
            word = self.reading.word(at)
            if word in grammar("punctuation"):
                break
            is_name = at in self.named and word in self.reading.lexicon.words and word not in grammar("more", "less")
            if word in grammar(*kinds) and not is_name and not self._compares(at):
                return at
        return None

    def _compares(self, at: int) -> bool:
        """The "lower" of "lower than", and the "up" of "with up to"."""
        before, word, after = map(self.reading.word, (at - 1, at, at + 1))
        return after in {"than", "or"} or ((word, after) == ("up", "to") and before in grammar("link", "relative"))

    def sign(self, verb: int | None) -> int:
        return -1 if verb is not None and self.reading.word(verb) in grammar("lower", "less") else 1

    def wait(self) -> Quantity | None:
        words, end = self.reading.words, self.past_units(self.at + 1 + (self.word(self.at + 1) == "more"))
        lead = self.lead() - (self.word(self.lead()) == "for")
        size = grammar("waiting").ending(words, lead + 1)
        is_ahead = words[end : end + 2] == ["from", "now"]
        if self.word(end - 1) not in grammar("period") or not (size or is_ahead) or lead in self.named:
            return None
        start = lead + 1 - size if size else self.at
        return Quantity(self.at, start, end + 2 * is_ahead, operation="add", amount=self.number, waited=True)

    def range(self) -> Quantity | None:
        if self.form == "decade" and self.word(self.at - 1) not in {"over", "under"}:
            return Quantity(self.at, self.at, self.at + 1, ((">=", self.number), ("<", self.number + 10)))
        link = self.past_units(self.at + 1)
        other = self.reading.tokens[link + 1].number if link + 1 < len(self.reading.tokens) else None
        if other is None or self.word(link) not in {"and", "to", "through"}:
            return None
        opening = next((at for at in range(self.at - 1, self.at - 5, -1) if self.word(at) == "between"), None)
        end = self.past_units(link + 2)
        if self.word(link) == "and" and opening is None:
            return None
        if (
            "from" in self.reading.words[max(0, self.at - 4) : self.at]
            and (verb := self.verb("raise", "lower", "set")) is not None
        ):
            return Quantity(link + 1, self.at - 1, end, operation="set", amount=other, verb=verb)
        low, high = sorted([self.number, other])
        between = opening is not None and "inclusive" not in self.reading.words
        return Quantity(
            self.at, self.at if opening is None else opening, end, ((">=", low), ("<=", high)), between=between
        )

    def factor(self) -> Quantity | None:
        """ "doubled", "half as much", "three times higher", "to 80%"."""
        after = self.at + 1 + (self.word(self.at + 1) in {"times", "x"})
        multiplies = self.form == "times" or after > self.at + 1
        says_so = self.word(after) in {"as", "the", "my", "their", "what", "his", "her"} or self.word(after) in grammar(
            "more"
        )
        by_factor = self.reading.words[max(0, self.at - 2) : self.at] == ["factor", "of"] or (
            self.word(self.at - 1) == "by" and any(word.startswith("multipl") for word in self.reading.words)
        )
        if self.form == "factor" or (multiplies and says_so) or by_factor:
            lowers = by_factor and self.number > 1 and self.sign(self.verb("raise", "lower")) < 0
            return Quantity(
                self.at, self.at, after, operation="scale", amount=1 / self.number if lowers else self.number
            )
        if self.form == "share" and self.word(self.lead()) != "by" and self.word(after) not in grammar("more", "less"):
            verb = self.verb("raise", "lower")
            return Quantity(self.at, self.at, after, operation="scale", amount=self.number / 100, verb=verb)
        return None

    def shift(self) -> Quantity | None:
        """ "by 10", "10 points lower", "add 5", "went down 20"."""
        lead, after = self.lead(), self.past_units(self.at + 1, names=True)
        following = self.word(after)
        start, end, verb = self.at, self.past_units(self.at + 1), None
        is_bound = grammar("at_least", "at_most").ending(self.reading.words, self.at)
        is_compared = self.word(after + 1) == "than" and self.word(after + 2)[:1].isdigit()
        if following in grammar("more", "less") and not (is_bound or is_compared):
            end, verb = after + 1, after
        elif self.word(lead) == "by":
            start, verb = lead, self.verb("raise", "lower", "more", "less")
        elif following in {"increase", "decrease", "rise", "drop", "reduction", "cut", "raise"}:
            end, verb = after + 1, after
        elif self.word(lead) in grammar("raise", "lower") or self.word(self.at - 1) == "another":
            start, verb = lead, self.verb("raise", "lower")
        elif (
            self.word(lead) == "if"
            and following in grammar("verb")
            and self.word(after + 1) in grammar("raise", "lower")
        ):
            end, verb = after + 2, after + 1
        elif self.word(lead) in grammar("giving_up") or (
            self.word(lead) in grammar("taking") and following in {"from", "away"}
        ):
            return self._shifted(lead, end, lead, -1)
        else:
            return None
        return self._shifted(start, end, verb, self.sign(verb))

    def _shifted(self, start: int, end: int, verb: int | None, sign: int) -> Quantity:
        step = -abs(self.number) if sign < 0 else self.number
        if self.form in {"percent", "share"}:
            return Quantity(self.at, start, end, operation="scale", amount=plain(1 + step / 100), verb=verb)
        return Quantity(self.at, start, end, operation="add", amount=step, verb=verb)

    def target(self) -> Quantity | None:
        """ "set it to 40", "brought down to 9,000"."""
        lead = self.lead()
        lead -= self.word(lead) == "be"
        verb = self.verb("raise", "lower", "set")
        if self.word(lead) != "to" or verb is None or self.word(lead - 1) in grammar("equal"):
            return None
        return Quantity(self.at, lead, self.past_units(self.at + 1), operation="set", amount=self.number, verb=verb)

    def comparison(self) -> Quantity:
        start, comparison = self._compared_before()
        end = self.past_units(self.at + 1)
        is_period = self.word(self.at - 1) == "over" and self.word(self.at + 1) in {"weeks", "months", "years"}
        if (
            is_period
            and (self.reading.first_person or "we" in self.reading.words)
            and self.verb("spreading") is not None
        ):
            return Quantity(self.at, start, end, (("=", self.number),))
        if comparison == "=":
            end, comparison = self._compared_after(end)
        before = grammar("link", "holding").skip_back(self.reading.words, start)
        negations = [at for at in range(max(before, self.floor), start) if self.word(at) in grammar("negation")]
        if negations or self.word(start - 1) == "without":
            start, comparison = min([start, *negations]), NEGATED[comparison]
        return Quantity(self.at, start, end, ((comparison, self.number),))

    def _compared_before(self) -> tuple[int, Comparison]:
        words, at, start = self.reading.words, self.at, self.at
        direction, equal, joined = 0, False, False
        while at > max(self.floor, self.at - 9):
            word = words[at - 1]
            if size := grammar("at_least", "at_most").ending(words, at):
                return at - size, ">=" if grammar("at_least").ending(words, at) else "<="
            if not direction and word in grammar("above", "below"):
                direction, start = 1 if word in grammar("above") else -1, at - 1
            elif word in grammar("equal") and (not direction or joined):
                equal, start = True, at - 1
            elif (
                word == "or" and (direction or equal) and words[at - 2] in grammar("equal", "above", "below", "to_than")
            ):
                joined = True
            elif not self._is_passed_over(at - 1, direction, joined):
                break
            at -= 1
        if not direction:
            return start, "="
        return start, ((">=", ">"), ("<=", "<"))[direction < 0][not (equal and joined)]

    def _is_passed_over(self, at: int, direction: int, joined: bool) -> bool:
        word = self.reading.word(at)
        if word in grammar("to_than"):
            return joined or not direction
        is_name = at in self.named and self.reading.tokens[at].number is None
        return not direction and (word in {"the", "a", "an", "of", "then"} or word in grammar("padding") or is_name)

    def _compared_after(self, end: int) -> tuple[int, Comparison]:
        if self.word(end) in {"+", "plus"}:
            return self.past_units(end + 1), ">="
        link = self.past_units(end, names=True)
        word = self.word(link + 1)
        opens_another = self.word(link + 2) == "than" or self.word(link + 2)[:1].isdigit()
        if self.word(link) in {"or", "and"} and not opens_another:
            if word in grammar("above") or word == "up":
                return self.past_units(link + 2), ">="
            if word in grammar("below"):
                return self.past_units(link + 2), "<="
        return end, "="
