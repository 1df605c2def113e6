"""Numbers as a message's arguments. Each knows what it is, and so how to be written and said."""

from dataclasses import dataclass
from typing import ClassVar

from howcome.core.card import Column
from howcome.language.english import plural, singular
from howcome.narration import numbers
from howcome.narration.messages import Phrase, Worded, say
from howcome.narration.speaker import Speaker
from howcome.narration.tracing import stated, untraced

POINTS = Column(name="points", unit="percentage points")


@dataclass(frozen=True)
class Figure(Phrase):
    number: float
    role: ClassVar[str] = "figure"

    def said(self, speaker: Speaker) -> str:
        with untraced():
            words = super().said(speaker)
        return stated(words, self.role, self.number)

    @property
    def is_a_point(self) -> bool:
        """False where it is told as "under 1%" or "over 99%"."""
        return True

    def rounded(self, speaker: Speaker) -> float:
        """As exactly as it is told. Two figures that agree in this sound the same."""
        return self.number


@dataclass(frozen=True)
class Amount(Figure):
    """With the column's unit: "$18,400"."""

    column: Column | None = None
    figures: int | None = None
    """The significant figures to round it to."""

    def words(self, speaker: Speaker) -> str:
        is_raw = speaker.technical and self.column and self.column.scale != 1  # As the effects beside it are.
        return numbers.amount(self.rounded(speaker), None if is_raw else self.column)

    def spoken(self, speaker: Speaker) -> str:
        return Worded(numbers.spoken_amount(self.rounded(speaker), self.column))

    def rounded(self, speaker: Speaker) -> float:
        return self.number if self.figures is None else numbers.rough(self.number, self.column, self.figures)


@dataclass(frozen=True)
class Estimate(Figure):
    """What a regressor gives, in its unit and as exactly as the reader needs."""

    def rounded(self, speaker: Speaker) -> float:
        target, value = speaker.card.target, self.number
        if not speaker.technical:
            is_counted = speaker.young and target and target.whole and abs(value) >= 10
            value = round(value) if is_counted else numbers.within_reason(value, target)
        return numbers.rough(value, target, 4 if speaker.technical else 3)

    def words(self, speaker: Speaker) -> Phrase:
        return Amount(self.rounded(speaker), speaker.card.target)


@dataclass(frozen=True)
class Shift(Figure):
    """Roughly how far an estimate moves. Of a percentage, "5% more" would be read as a share of it."""

    def words(self, speaker: Speaker) -> Phrase:
        target = speaker.card.target
        is_a_percentage = target is not None and target.unit == "%"
        return Amount(numbers.within_reason(abs(self.number), target), POINTS if is_a_percentage else target, 2)


@dataclass(frozen=True)
class Chance(Figure):
    """A probability: "71%", or "0.71" for a specialist."""

    line: float | None = None
    """A threshold that it is never rounded across."""

    @property
    def is_a_point(self) -> bool:
        return 0.005 <= self.number < 0.995

    def rounded(self, speaker: Speaker) -> float:
        if speaker.technical:
            return float(numbers.beside(self.number, self.line or 2.0, scale=1))
        if self.line is not None and abs(self.number - self.line) <= 0.01:
            return float(numbers.beside(self.number, self.line))
        return round(100 * self.number) + (0.5 if 0 < self.number < 0.005 else -0.5 if 0.995 <= self.number < 1 else 0)

    def words(self, speaker: Speaker) -> str:
        line = self.line or 2.0
        if speaker.technical:
            return numbers.beside(self.number, line, scale=1)
        close = abs(self.number - line) <= 0.01
        return f"{numbers.beside(self.number, line)}%" if close else numbers.percent(self.number)


@dataclass(frozen=True)
class Share(Figure):
    """A part of some rows: "16%"."""

    def words(self, speaker: Speaker) -> str:
        return numbers.percent(self.number)

    def is_told_as(self, other: "Share") -> bool:
        return numbers.percent(self.number) == numbers.percent(other.number)

    @property
    def in_ten(self) -> Figure:
        return InTen(self.number)

    @property
    def in_words(self) -> str:
        """Fits "… of them": "most", "only a few"."""
        return numbers.how_many(self.number)


@dataclass(frozen=True)
class InHundred(Share):
    """For a reader who may not know percentages: "16 out of 100"."""

    def words(self, speaker: Speaker) -> str:
        hundredths = round(100 * self.number)
        return f"{hundredths} out of 100" if 0 < hundredths < 100 else numbers.in_ten(self.number)


@dataclass(frozen=True)
class InTen(Figure):
    """Fits "… of them": "7 in 10", "about half"."""

    def words(self, speaker: Speaker) -> str:
        return numbers.in_ten(self.number)


@dataclass(frozen=True)
class Percentage(Figure):
    """A threshold, which is told exactly: "32.5%"."""

    def words(self, speaker: Speaker) -> str:
        return f"{round(100 * self.number, 2):g}%"


@dataclass(frozen=True)
class Count(Figure):
    """ "no cases", "1 case", "1,027 cases". With no noun, of the table's rows."""

    noun: str | None = None
    role = "count"

    def words(self, speaker: Speaker) -> str:
        subject = speaker.card.subject
        one, many = (singular(self.noun), plural(self.noun)) if self.noun else (subject.one, subject.many)
        return f"{numbers.written(self.number) if self.number else 'no'} {one if self.number == 1 else many}"

    def __int__(self) -> int:
        return round(self.number)


@dataclass(frozen=True)
class Small(Figure):
    """A count that is spelled out up to ten: "three"."""

    role = "count"

    def words(self, speaker: Speaker) -> str:
        return numbers.small(int(self))

    def __int__(self) -> int:
        return round(self.number)


@dataclass(frozen=True)
class Rank(Figure):
    """ "third", "21st"."""

    role = "count"

    def words(self, speaker: Speaker) -> str:
        return numbers.ordinal(round(self.number))


@dataclass(frozen=True)
class Points(Figure):
    """The size of a difference between two probabilities: "31 points"."""

    in_full: bool = False
    """With "percentage", for the first in an answer."""

    def words(self, speaker: Speaker) -> Phrase | str:
        points = round(abs(self.number) * 100)
        noun = "percentage point" if self.in_full and not speaker.card.decides else "point"
        return Count(points, noun) if points else f"under one {noun}"


@dataclass(frozen=True)
class Times(Figure):
    """A ratio that is near a half or a whole number: "about twice"."""

    role = "ratio"

    def words(self, speaker: Speaker) -> Phrase:
        return say("phrases.times", times=Small(round(self.number)), half=self.number < 1, over=self.number > 10.5)


@dataclass(frozen=True)
class Signed(Figure):
    """An effect, for a specialist: "+0.28", "−1,200"."""

    is_chance: bool = True
    """False for a classifier's effect that is not on the probability."""

    def words(self, speaker: Speaker) -> str:
        return numbers.signed(self.number, probability=self.is_chance and bool(speaker.card.outcomes))


@dataclass(frozen=True)
class Fixed(Figure):
    """A metric or a statistic, to so many decimals: "0.87"."""

    decimals: int = 2

    def words(self, speaker: Speaker) -> str:
        return f"{self.number:,.{self.decimals}f}".replace("-", "−")
