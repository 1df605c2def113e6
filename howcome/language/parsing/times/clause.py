"""The part of a household's message that asks, with marks in place of its times and rooms."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Self

from howcome.language.parsing.reading import Reading
from howcome.language.parsing.times.rooms import rooms
from howcome.language.parsing.times.spans import places_of
from howcome.language.times.words import cue, home_data, in_full

OWN_LEAD = {
    "today",
    "yesterday",
    "tomorrow",
    "tonight",
    "now",
    "last",
    "this",
    "at",
    "in",
    "all",
    "for",
    "since",
    "from",
    "during",
    "over",
    "overnight",
    "right",
}
SHORTEST_STORY = 3
"""In words. Fewer before a question word are part of the question."""


@dataclass(frozen=True)
class Clause:
    text: str
    story: str = ""
    """What is told before the question, or after it."""

    @classmethod
    def of(cls, reading: Reading) -> Self:
        marks = dict.fromkeys(rooms(reading), "ROOM") | {at: "TIME" for run in places_of(reading) for at in run}
        said = reading.message.words
        # The "on" of "come on today" and the "that" of "is that today" are no part of the time.
        for at in (run.start for run in places_of(reading) if len(run) > 1):
            if said[at] in ("on", "that", "all") and said[at + 1] in OWN_LEAD:
                del marks[at]
        words = (
            marks.get(
                at,
                token.word
                if token.number is None or token.form == "ordinal" or token.word == "one"
                else f"{token.number:.12g}",
            )
            for at, token in enumerate(reading.message.tokens)
        )
        text = in_full(" ".join(word for word, _ in groupby(words) if word not in ',:;()"/'))
        sentences = [one.strip() for one in re.split(r"(?<= )[.?!]", text) if one.strip()] or [""]
        asked = " ".join([one for one in sentences if cue("opening").search(one)] or sentences)
        opening = cue("opening").search(asked)
        if opening and len(asked[: opening.start()].split()) >= SHORTEST_STORY and not cue("why").match(opening[0]):
            asked = asked[opening.start() :]
        return cls(asked, " ".join(sentences).replace(asked, "").strip())

    def says(self, *names: str) -> bool:
        return any(cue(name).search(self.text) for name in names)

    @property
    def whole(self) -> "Clause":
        return Clause(f"{self.story} {self.text}")

    @cached_property
    def words(self) -> list[str]:
        return self.text.split()

    @property
    def uncued(self) -> list[str]:
        """A cue with a gap in it accounts only for its last word."""
        found = (
            one[0].split() for name in home_data()["cues"].keys() - {"a user"} for one in cue(name).finditer(self.text)
        )
        cued = {word for words in found for word in (words if len(words) < 3 else words[-1:])}
        return [word for word in self.words if word not in cued and word.islower()]

    def parted(self) -> tuple["Clause", "Clause"]:
        """ "How warm was it" and "while the window was open"."""
        found = next((one for one in cue("an aside").finditer(self.text) if one.start() > len("and so ")), None)
        at = found.start() if found and not re.match(r"than -?\d", self.text[found.start() :]) else None
        return Clause(self.text[:at].strip()), Clause(self.text[at:] if at else "")
