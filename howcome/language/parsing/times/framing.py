"""A household's question has four parts: what is asked, of what, when and where. Each is read from words of its own.

A part that is not said is left out, for the dialogue to fill in: `same_case` marks a question that names no subject.
What-ifs, questions about the model and small talk stay as the tagger read them.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from howcome.core.periods import AHEAD, LATEST
from howcome.core.question import CALENDAR, DATE, HOUR, SCORE, TIME, WEEKEND, Ask, Doubt, Question, Scope, Where, both
from howcome.language.parsing.labels import ABOUT_THE_TALK, DETAILS_OF
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.times.clause import Clause
from howcome.language.parsing.times.rooms import in_rooms, place_key, unknown_room
from howcome.language.parsing.times.spans import as_one_time, is_only_a_time, supposes, times_in
from howcome.language.parsing.times.subjects import Subject
from howcome.language.times import names_a_day
from howcome.language.times.topics import holding, of_columns
from howcome.language.times.words import cue, home_words

OUT_OF_SCOPE = "out_of_scope"
FRAMED = ("prediction", "show", "count", "statistic", "labels", "compare", "normal", "again", "why", "overlap")
REQUEST = re.compile(r"((can|could|will|would) you( please)?|please) (set|turn|switch|put)\b(?!.* if )")
BETWEEN = re.compile(r"(?:between|from) (\d.*?) (?:and|to) (\d.*)")
MONEY = {"cost", "bill", "spend"}
A_PART = re.compile(r"\b(?:morning|afternoon|evening|(?:over)?night|day(?:time)?|noon|midnight|weekend|\d+)s?\b")


def is_a_command(reading: Reading) -> bool:
    """A bare "set it to 21" is how some put a what-if, but a request to do so is meant for the device."""
    return reading.card.time is not None and REQUEST.match(" ".join(reading.message.words)) is not None


def of_a_household(tagged: Question, reading: Reading) -> Question:
    if reading.card.time is None:
        return tagged
    frame, kind = Frame(tagged, reading, Clause.of(reading)), tagged.asks[0].kind
    if is_only_a_time(reading) or (kind == "contest" and frame.takes_a_time_back):
        return Question((Ask("again"),), time=times_in(reading)[0], text=tagged.text)
    beyond = reading.likeliest(DETAILS_OF[OUT_OF_SCOPE]) if kind == OUT_OF_SCOPE else None
    is_of_money = frame.clause.says("money") and not (
        frame.subject.columns or MONEY & reading.lexicon.words or frame.clause.says("why")
    )
    if beyond := "command" if frame.clause.says("a command") else "money" if is_of_money else beyond:
        declined = Ask("beyond_the_readings", about=frame.subject.columns[:1], option=beyond)
        return Question((declined,), where=next(iter(frame.places), ()), text=tagged.text)
    if frame.clause.says("a part") and frame.subject.columns and not reading.card.outcomes:
        part = Ask("importance", frame.subject.columns[:1])
        return Question(
            (part,), time=next(iter(frame.times), None), same_case=frame.clause.says("pointing back"), text=tagged.text
        )
    if frame.clause.says("in general") and not (frame.times or frame.subject.columns):
        return Question(
            (Ask("importance"),), where=next(iter(frame.places), ()), everyone=not frame.places, text=tagged.text
        )
    if not frame.fits:
        is_of_a_room = kind not in ABOUT_THE_TALK and kind != OUT_OF_SCOPE
        return replace(frame.supposed, doubt=(is_of_a_room and unknown_room(reading)) or tagged.doubt)
    question = frame.question
    return replace(question, doubt=unknown_room(reading) or frame.doubt(question), text=tagged.text)


@dataclass(frozen=True)
class Frame:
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
        if (
            times[1:]
            and "TIME and TIME" in self.clause.text
            and not says("more")
            and A_PART.fullmatch(times[1].removesuffix(AHEAD))
        ):
            times = [f"from {times[0].removesuffix(AHEAD)} to {times[1]}"]
        if says("why") and self.clause.whole.says("a move") and (ends := BETWEEN.fullmatch("".join(times))):
            return list(ends.groups())
        if not (says("more") or {"or", "and"} & set(self.clause.words[1:]) or (says("normal") and says("than"))):
            times = times if " for TIME" in self.clause.text else as_one_time(times, self.reading)
            times = times[-1:] if times[1:] and "TIME" in self.clause.story else times
        is_a_habit = says("a habit") or not {"do", "does"}.isdisjoint(self.clause.words[:5])
        is_a_habit &= {"was", "did", "were", "will"}.isdisjoint(self.clause.words) and not says("normal")
        is_open = [is_a_habit and A_PART.search(time.lower()) and not names_a_day(time) for time in times]
        return [f"usually {time}" if is_it else time for time, is_it in zip(times, is_open, strict=True)]

    @property
    def takes_a_time_back(self) -> bool:
        """ "Sorry, my mistake, it was Monday" disputes nothing."""
        return len(self.times) == len(self.reading.mentions) == 1 and self.clause.whole.says("taking back")

    @property
    def supposed(self) -> Question:
        """A home has no readings but its own to describe or to number, and only what is named is changed."""
        tagged, named = self.tagged, Subject(self.clause.whole, self.reading.lexicon)
        if tagged.case and tagged.case.isdigit() and tagged.asks[0].kind == "again":
            return replace(tagged, case=None, loose_value=int(tagged.case))
        changes = (*tagged.described, *tagged.changes)
        kept = tuple(one for one in changes if one.column in named.touched)
        time = tagged.time and next(iter(self.times), tagged.time)
        return replace(tagged, described=(), changes=kept or changes, time=time)

    @property
    def _evidence(self) -> int:
        """How many of the parts are said."""
        subject = self.subject
        is_named = subject.columns or subject.names_the_result or subject.values
        is_cued = (
            self._asked is not None or subject.state or subject.limit or self.clause.says("how much", "what is left")
        )
        return sum(map(bool, (is_named, is_cued, self.times, self.places)))

    @property
    def fits(self) -> bool:
        """The less that the tagger agrees, the more of the words have to be accounted for."""
        tagged, kind, subject = self.tagged, self.tagged.asks[0].kind, self.subject
        numbers = sum(word[-1].isdigit() for word in self.clause.words if word.strip("-.").replace(".", "").isdigit())
        numbers -= sum(word in self.reading.lexicon.by_term for word in self.clause.words if word.isdigit())
        is_supposed = supposes(self.reading) and not re.search(r"(?:me|know|see|check) if", self.clause.text)
        changes = [one for one in tagged.changes if one.column != place_key(self.reading)]
        is_swapped = kind == "again" and (changes or tagged.loose_value is not None)
        if (
            is_supposed
            or is_swapped
            or tagged.version
            or (tagged.listed and self.reading.having("nth"))
            or tagged.case
            or (tagged.asks[0].side and kind == "why")
        ):
            return False
        is_checked = self._asked in (None, Ask("normal")) and self._is_a_sentence and not changes
        if numbers > is_checked + bool(subject.limit) + bool(self.aside.limit) or (changes and not self._is_a_sentence):
            return False
        if self.clause.whole.says("of the model") and kind not in FRAMED:
            return False
        if self.clause.says("the other") or (
            self._is_plain and self._asked and self._asked.kind in ("normal", "compare")
        ):
            return not subject.strange and (
                kind != "version_change" or not {"between", "since"}.isdisjoint(self.clause.words)
            )
        if kind in FRAMED:
            return self._evidence > 0 or (kind != "why" and not subject.strange) or bool(subject.lacking)
        if kind in ABOUT_THE_TALK or kind == OUT_OF_SCOPE:
            is_sure = kind not in (OUT_OF_SCOPE, "define", "contest") and not tagged.doubt
            return self._evidence > len(subject.strange) * 2 + is_sure and not (is_sure and subject.strange)
        if self.clause.says("why") and kind != "version_change":
            return True
        is_a_guess = kind == "dependence" and self._evidence > 1
        return is_a_guess or (bool(self._evidence > 1 or tagged.doubt or self._asked) and self._is_plain)

    @property
    def _is_plain(self) -> bool:
        return self._evidence > 0 and not self.subject.strange

    @property
    def _is_a_sentence(self) -> bool:
        return self.clause.says("a sentence")

    def doubt(self, question: Question) -> Doubt | None:
        subject, ask = self.subject, question.asks[0]
        is_background = ask.kind == "why" or self.clause.says("for a chore", "an alarm")
        if not is_background and (lacking := subject.lacking):
            return Doubt("unknown_column", lacking)
        if dropped := next((word for word in self.clause.uncued if word in home_words("only a time") - {"now"}), None):
            return Doubt("unclear", dropped)
        if subject.columns[1:] and (ask.by or ask.scopes) and ask.features:
            return Doubt("which_column", options=subject.columns)
        return (
            Doubt("unclear", subject.strange[0])
            if subject.strange and self._evidence < 2 and not self._is_sure
            else None
        )

    @property
    def _is_sure(self) -> bool:
        return not self.tagged.doubt and (
            self._asked is not None or len(self.subject.strange) < 2 - self.subject.names_the_result
        )

    @cached_property
    def _asked(self) -> Ask | None:
        """As it would be asked of the result."""
        says, tagged = self.clause.says, self.tagged.asks[0]
        has_limit = self.subject.limit or self.aside.limit
        is_a_flag = self._is_a_detector and (says("an alarm") or not (self.subject.columns or says("pointing back")))
        if says("the latest reading") or re.fullmatch(
            rf"(?:and |what about )*{cue('at a change').pattern}", self.clause.text
        ):
            return Ask("prediction")
        if says("at once") and place_key(self.reading) and self.reading.card.outcomes:
            return Ask("overlap", scopes=tuple(Scope(where=one) for one in self.places if self.places[1:]))
        if says("normal") and not (says("why", "when", "how many", "the top") or is_a_flag or has_limit):
            return Ask("normal")
        is_compared = says("more") and not (has_limit or says("a run", "the real"))
        is_of_weekends = self.times and all(re.search("week(?:end|day)s$", time) for time in self.times)
        if is_compared and is_of_weekends:
            sides = Scope(time="at weekends"), Scope(time="on weekdays")
            return Ask("compare", scopes=sides) if says("why") else Ask("prediction", by=(WEEKEND,))
        if self.times[1:] or self.places[1:] or (is_compared and (self._sides or not says("why", "when", "by place"))):
            return Ask("compare", scopes=self._sides)
        if says("why") or (tagged.kind == "why" and not says("when", "how long", "how many", "how much", "the top")):
            return Ask("why", top=tagged.top)
        if by := self._split:
            return Ask("prediction", by=(by,))
        if says("a run") or (
            says("how long") and says("a habit") and not self.times and "day" not in self.clause.words
        ):
            return Ask("count", statistic="min" if says("low") else "max" if says("the top") else "mean")
        if self.subject.clause.says("the top", "the bottom") and not (self.subject.values or says("full speed")):
            return Ask("show", order=SCORE, descending=not says("low", "the bottom"))
        return self._of_runs or (
            Ask("statistic", statistic="mean" if says("a mean", "a habit") else "sum")
            if says("a mean", "a total", "a habit")
            else None
        )

    @property
    def _of_runs(self) -> Ask | None:
        says, time = self.clause.says, "".join(self.times).lower()
        is_open = re.match(r"(?:the \w+ )?(before|after)", time)
        if says("a share"):
            return Ask("count", statistic="share")
        if says("how many") or (
            says("how long") and ((time and not is_open and "now" not in time) or says("a total", "a habit"))
        ):
            return Ask("count")
        if says("the first") or (
            says("when", "how long") and (says("the next") or (is_open and is_open[1] == "after"))
        ):
            return Ask("show", order=TIME)
        if says("how long", "the last") or (says("when") and (is_open or not time)):
            return Ask("show", order=TIME, descending=True)
        return Ask("show") if says("when", "a list") else None

    @property
    def _is_a_detector(self) -> bool:
        return bool(self.reading.card.outcomes) and not self.reading.card.target_column

    @property
    def _split(self) -> str | None:
        says, key = self.clause.says, place_key(self.reading)
        by = next((name for name in ("@weekday", *CALENDAR[:4]) if says(name)), None)
        if by == DATE and re.search(r"\b(?:per|a|each) day|daily", self.clause.text) and says("a mean", "a habit"):
            by = None
        is_routine = says("a habit") or any(time.startswith("usually") for time in self.times)
        is_routine |= (
            not {"do", "does"}.isdisjoint(self.clause.words)
            and "did" not in self.clause.words
            and not self.times
            and says("the top", "the bottom")
        )
        if key and not self.places and (says("by place") or (says("which one") and not by and not says("when"))):
            return key
        return by or (HOUR if says("when") and is_routine else None)

    @property
    def _sides(self) -> tuple[Scope, ...]:
        """An empty one is what is in view."""
        times, places = [Scope(time=time) for time in self.times], [Scope(where=one) for one in self.places]
        if not (times or places[1:]) and (self.clause.says("a trend") or self.clause.words[-1] == "since"):
            is_a_trend = self.clause.says("a trend")
            return (Scope(time="now"), Scope(time="an hour before")) if is_a_trend else (Scope(), Scope(time="now"))
        if places[1:] or times[1:]:
            return tuple(places if places[1:] else times)
        than = re.search(r"\b(?:than|vs|versus|against|compare\w*|as)\b.*?(TIME|ROOM)", self.clause.text)
        if than:
            return Scope(), *(times if than[1] == "TIME" else places)
        return (*times, Scope()) if times and not self.clause.says("why", "by place", "which one") else ()

    @property
    def question(self) -> Question:
        subject, ask, card = self.subject, self._asked or Ask("prediction"), self.reading.card
        is_of_times, is_of_places = (any(getattr(one, name) for one in ask.scopes) for name in ("time", "where"))
        time = None if is_of_times or ask.by == (WEEKEND,) else next(iter(self.times), None)
        if ask.kind == "normal":
            ask, time = self._with_reference()
        if self.clause.says("what is left") and not card.outcomes:
            time = (
                f"the rest of {re.sub('^(?:for|of|in) ', '', time)}"
                if time and not re.search("rest|from", time)
                else time or "the rest"
            )
        if (self.clause.words[-1:] == ["since"] and not (time or ask.scopes) and ask.order != TIME) or time == "since":
            time = "after that"
        time = time or (LATEST if self.clause.says("the latest reading") else None)
        question = Question((ask,), time=time, where=() if is_of_places else next(iter(self.places), ()))
        if ask.kind == "compare" and self.aside.columns and not ask.scopes:
            rival = Subject(self.clause, self.reading.lexicon).columns
            return replace(question, asks=(Ask("show", about=tuple(dict.fromkeys((*subject.columns, *rival)))),))
        if self.clause.says("why") and self.clause.says("when") and ask.kind == "why" and not time:
            last = self._with_subject(replace(question, asks=(Ask("show", order=TIME, descending=True),)))
            return replace(last, asks=(*last.asks, ask), listed=1, same_case=False) if last.where else question
        is_bare = self._asked is None and not (
            self._is_a_sentence or self.clause.says("how much", "the real", "a summary")
        )
        question = self._with_subject(question)
        if (
            is_bare
            and question.same_case
            and not question.asks[0].outcome
            and not subject.limit
            and (time or question.where)
        ):
            return replace(question, asks=(Ask("again"),), same_case=False)
        return question

    def _with_reference(self) -> tuple[Ask, str | None]:
        """In "was yesterday normal for a Saturday?", one time is asked about and the other is what to compare with."""
        times = times_in(self.reading)
        is_against = times and (times[1:] or re.search(r"(?:for|with|of) (?:an? )?TIME", self.clause.text))
        return Ask("normal", term=times[-1] if is_against else None), next(iter(times[: -1 if is_against else 1]), None)

    def _with_subject(self, question: Question) -> Question:
        subject, ask, card = self.subject, question.asks[0], self.reading.card
        is_alarm = self._is_a_detector and subject.names_the_result and not self.clause.says("how much")
        columns = () if is_alarm or ask.kind == "why" else subject.columns or self._hinted
        flags = tuple(key for key in columns if holding(key, card))
        is_an_amount = not card.outcomes and (subject.names_the_result or self.clause.says("how much"))
        # "How much water did the sprinkler use?"
        among = subject.event if flags and (columns != flags or is_an_amount) else ()
        columns = tuple(key for key in columns if key not in flags) if among else columns
        if ask.kind not in ("why", "compare", "normal"):
            among = both(among, () if self.clause.says("at a change") and not self.aside.columns else self.aside.event)
        if ask.kind != "why" and (subject.values or subject.limit):
            among = both(among, (tuple(filter(None, (*subject.values, subject.limit))),))
            columns = tuple(key for key in columns if key not in {one.column for one in subject.values})
            is_an_event = subject.limit or not (columns or subject.names_the_result)
            ask = Ask("show") if ask.kind == "prediction" and is_an_event and not ask.by else ask
        question = replace(question, asks=(ask,), where=both(question.where, among))
        if columns:
            is_counted = ask == Ask("count") and not subject.limit and not flags and "long" not in self.clause.words
            is_counted &= not re.search(
                r"hours|minutes|days", self.clause.text.replace(" ".join(subject.said.values()), "")
            )
            if is_counted:
                is_summed = re.search("times|often", self.clause.text) and card.all_columns[columns[0]].whole
                question = replace(
                    question, asks=(Ask("statistic", statistic="sum") if is_summed else Ask("prediction"),)
                )
            question = of_columns(question, columns, card, denied=self.clause.says("off"))
            return replace(question, same_case=subject.is_hinted and not (self.places or subject.limit))
        is_unsaid = not (subject.names_the_result or subject.values)
        return replace(self._in_its_state(question), same_case=is_unsaid)

    @property
    def _hinted(self) -> tuple[str, ...]:
        """What the tagger took words of the asker's own for, or else what the story was about."""
        subject = self.subject
        if subject.names_the_result or subject.state or subject.values:
            return ()
        linked = (one for one in self.reading.having("a", "hi", "lo") if one.is_on_card and not self.tagged.doubt)
        keys = [
            one.link.entry.key for one in linked if one.link.entry and one.words.lower() in " ".join(subject.strange)
        ]
        told = Subject(Clause(self.clause.story), self.reading.lexicon)
        keys = keys or ([] if told.names_the_result or self.clause.says("how much") else list(told.columns))
        return tuple(key for key in keys if key in self.reading.card.all_columns and key != place_key(self.reading))[:1]

    def _in_its_state(self, question: Question) -> Question:
        ask, state = question.asks[0], self.subject.state
        if ask.kind == "statistic" and self.subject.names_the_result:
            ask = Ask("count") if self.reading.card.outcomes else Ask("prediction")
        if ask.kind == "count" or (ask.kind == "show" and ask.order != SCORE) or ask.kind == "overlap":
            return replace(question, asks=(ask,), where=both(question.where, state))
        if state and state[0][0].comparison == "=" and ask.kind not in ("normal", "show", "statistic"):
            ask = replace(
                ask, outcome=str(state[0][0].value), negated=ask.kind == "why" and self.subject.clause.says("denied")
            )
        elif (
            not state
            and ask.kind == "why"
            and self.tagged.asks[0].kind == "why"
            and not self.subject.columns
            and len(self.reading.card.outcomes) < 3
        ):
            ask = replace(ask, outcome=self.tagged.asks[0].outcome, negated=self.tagged.asks[0].negated)
        return replace(question, asks=(ask,))
