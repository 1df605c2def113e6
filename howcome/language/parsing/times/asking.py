"""What a household asks, when and where, whatever it is asked of."""

import re
from dataclasses import dataclass
from functools import cached_property

from howcome.core.periods import AHEAD, LATEST
from howcome.core.question import CALENDAR, DATE, HOUR, SCORE, TIME, WEEKEND, Ask, Question, Scope, Where
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.times.clause import Clause
from howcome.language.parsing.times.rooms import in_rooms, place_key
from howcome.language.parsing.times.spans import as_one_time, times_in
from howcome.language.parsing.times.subjects import Subject
from howcome.language.times import names_a_day
from howcome.language.times.topics import is_generated

BETWEEN = re.compile(r"(?:between|from) (\d.*?) (?:and|to) (\d.*)")
A_PART = re.compile(r"\b(?:morning|afternoon|evening|(?:over)?night|day(?:time)?|noon|midnight|weekend|\d+)s?\b")


@dataclass(frozen=True)
class Asking:
    tagged: Question
    reading: Reading
    clause: Clause

    @cached_property
    def subject(self) -> Subject:
        return Subject(self.clause.parted()[0], self.reading.lexicon)

    @cached_property
    def aside(self) -> Subject:
        return Subject(self.clause.parted()[1], self.reading.lexicon)

    @cached_property
    def places(self) -> list[Where]:
        return in_rooms(self.reading)

    @cached_property
    def times(self) -> list[str]:
        """ "How much do we use overnight?" is about every night, and not the last."""
        times, says = times_in(self.reading), self.clause.says
        if times[1:] and says("one after another") and A_PART.fullmatch(times[1].removesuffix(AHEAD)):
            times = [f"from {times[0].removesuffix(AHEAD)} to {times[1]}"]
        if says("why") and self.clause.whole.says("a move") and (ends := BETWEEN.fullmatch("".join(times))):
            return list(ends.groups())
        if not says("more", "two times"):
            times = as_one_time(times, self.reading)[-1 if "TIME" in self.clause.story else 0 :]
        if not says("a habit", "the simple present") or says("one occasion", "normal"):
            return times
        return [f"usually {time}" if A_PART.search(time.lower()) and not names_a_day(time) else time for time in times]

    @property
    def is_a_detector(self) -> bool:
        return bool(self.reading.card.outcomes) and not self.reading.card.target_column

    @cached_property
    def asked(self) -> Ask | None:
        """As it would be asked of the result. None where no word tells."""
        says, tagged, has_limit = self.clause.says, self.tagged.asks[0], self.subject.limit or self.aside.limit
        is_a_flag = self.is_a_detector and (says("an alarm") or not (self.subject.columns or says("pointing back")))
        is_compared = says("more") and not (has_limit or says("a run", "the real"))
        if says("the latest reading") or (says("at a change") and not says("opening")):
            return Ask("prediction")
        if says("at once") and place_key(self.reading) and self.reading.card.outcomes:
            return Ask("overlap", scopes=tuple(Scope(where=one) for one in self.places if self.places[1:]))
        is_normal = says("normal") or (says("a habit") and re.search(r"th(?:at|is) (?:hour|time)", "".join(self.times)))
        if is_normal and not (says("why", "when", "how many", "the top") or is_a_flag or has_limit):
            return Ask("normal")
        if is_compared and self.times and all(re.search("week(?:end|day)s$", time) for time in self.times):
            sides = Scope(time="at weekends"), Scope(time="on weekdays")
            return Ask("compare", scopes=sides) if says("why") else Ask("prediction", by=(WEEKEND,))
        if self.times[1:] or self.places[1:] or (is_compared and (self._sides or not says("why", "when", "by place"))):
            return Ask("compare", scopes=self._sides)
        if says("why") or (tagged.kind == "why" and not says("when", "how long", "how many", "how much", "the top")):
            return Ask("why", top=tagged.top)
        return Ask("prediction", by=(by,)) if (by := self._split) else self._of_a_stretch

    @property
    def _of_a_stretch(self) -> Ask | None:
        says, time = self.clause.says, "".join(self.times).lower()
        way = found[1] if (found := re.match(r"(?:the \w+ )?(before|after)", time)) else None
        is_summed = (time and not way and "now" not in time) or says("a total", "a habit")
        if says("a run") or (says("how long") and says("a habit") and not (time or "day" in self.clause.words)):
            return Ask("count", statistic="min" if says("low") else "max" if says("the top") else "mean")
        if self.subject.clause.says("the top", "the bottom") and not (self.subject.values or says("full speed")):
            least = "worst" if is_generated(self.reading.card) and not self.subject.columns else "best"
            return Ask("show", order=SCORE, descending=not (says("low", "the bottom") or least in self.clause.words))
        if says("a share", "how many") or (says("how long") and is_summed):
            return Ask("count", statistic="share" if says("a share") else None)
        if says("the first") or (says("when", "how long") and (says("the next") or way == "after")):
            return Ask("show", order=TIME)
        if says("how long", "the last") or (says("when") and (way or not time)):
            return Ask("show", order=TIME, descending=True)
        if says("a mean", "a habit", "a total") and not says("when", "a list"):
            return Ask("statistic", statistic="mean" if says("a mean", "a habit") else "sum")
        return Ask("show") if says("when", "a list") else None

    @property
    def _split(self) -> str | None:
        says, key = self.clause.says, place_key(self.reading)
        by = next((name for name in ("@weekday", *CALENDAR[:4]) if says(name)), None)
        by = None if by == DATE and says("each day") and says("a mean", "a habit") else by
        is_a_peak = says("the simple present") and says("the top", "the bottom") and not self.times
        is_routine = says("a habit") or is_a_peak or any(time.startswith("usually") for time in self.times)
        if key and not self.places and (says("by place") or (says("which one") and not by and not says("when"))):
            return key
        return by or (HOUR if says("when") and is_routine else None)

    @property
    def _sides(self) -> tuple[Scope, ...]:
        """An empty one is what is in view."""
        times, places = [Scope(time=time) for time in self.times], [Scope(where=one) for one in self.places]
        if places[1:] or times[1:]:
            return tuple(places if places[1:] else times)
        if not times and self.clause.says("a trend"):
            return Scope(time="now"), Scope(time="an hour before")
        if not times and self.clause.says("since"):
            return Scope(), Scope(time="now")
        if than := re.search(r"\b(?:than|vs|versus|against|compare\w*|as)\b.*?(TIME|ROOM)", self.clause.text):
            return Scope(), *(times if than[1] == "TIME" else places)
        return (*times, Scope()) if times and not self.clause.says("why", "by place", "which one") else ()

    @property
    def of_the_result(self) -> Question:
        ask, says, times = self.asked or Ask("prediction"), self.clause.says, self.times
        if ask.kind == "normal" and times and (times[1:] or says("for such a time")):
            # In "was yesterday normal for a Saturday?", the second is what to compare with.
            ask, times = Ask("normal", term=times[-1]), times[:-1]
        time = None if any(one.time for one in ask.scopes) or ask.by == (WEEKEND,) else next(iter(times), None)
        if says("what is left") and not (self.reading.card.outcomes or re.search("rest|from", time or "")):
            time = f"the rest of {re.sub('^(?:for|of|in) ', '', time)}" if time else "the rest"
        if time == "since" or (says("since") and not (time or ask.scopes or ask.order == TIME)):
            time = "after that"
        where = () if any(one.where for one in ask.scopes) else next(iter(self.places), ())
        return Question((ask,), where=where, time=time or (LATEST if says("the latest reading") else None))
