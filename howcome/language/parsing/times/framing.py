"""A household's question has four parts: what is asked, of what, when and where. Each is read from words of its own.

A part that is not said is left out, for the dialogue to fill in: `same_case` marks a question that names no subject.
What-ifs, questions about the model and small talk stay as the tagger read them.
"""

import re
from dataclasses import replace

from howcome.core.question import SCORE, TIME, Ask, Doubt, Question, both
from howcome.language.parsing.labels import ABOUT_THE_TALK, DETAILS_OF
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.times.asking import Asking
from howcome.language.parsing.times.clause import Clause
from howcome.language.parsing.times.rooms import place_key, unknown_room
from howcome.language.parsing.times.spans import is_only_a_time, supposes
from howcome.language.parsing.times.subjects import Subject
from howcome.language.times.topics import holding, of_columns
from howcome.language.times.words import home_words

OFF_TOPIC = "out_of_scope"
FRAMED = ("prediction", "show", "count", "statistic", "labels", "compare", "normal", "again", "why", "overlap")


def is_a_command(reading: Reading) -> bool:
    """A bare "set it to 21" is how some put a what-if, but a request to do so is meant for the device."""
    return reading.card.time is not None and Clause(" ".join(reading.message.words)).says("a request")


def of_a_household(tagged: Question, reading: Reading) -> Question:
    if reading.card.time is None:
        return tagged
    frame, kind = Frame(tagged, reading, Clause.of(reading)), tagged.asks[0].kind
    if question := frame.of_another_kind:
        return replace(question, text=tagged.text)
    room = unknown_room(reading)
    if not frame.fits:
        return replace(
            frame.supposed, doubt=room if room and kind not in (*ABOUT_THE_TALK, OFF_TOPIC) else tagged.doubt
        )
    return replace(frame.question, doubt=room or frame.doubt, text=tagged.text)


class Frame(Asking):
    @property
    def of_another_kind(self) -> Question | None:
        """A time alone, what no readings can give, or a column's part in the result."""
        reading, kind, says, columns = self.reading, self.tagged.asks[0].kind, self.clause.says, self.subject.columns
        time, where = next(iter(self.times), None), next(iter(self.places), ())
        is_taken_back = kind == "contest" and len(reading.mentions) == 1 and self.clause.whole.says("taking back")
        if time and (is_only_a_time(reading) or is_taken_back):
            return Question((Ask("again"),), time=time.removeprefix("usually "))
        beyond = reading.likeliest(DETAILS_OF[OFF_TOPIC]) if kind == OFF_TOPIC else None
        if says("a doer") and columns and kind in FRAMED and not says("of the model", "an alarm"):
            beyond = "person"
        is_of_money = says("money") and not (
            columns or {"cost", "bill", "spend"} & reading.lexicon.words or says("why")
        )
        if beyond := "command" if says("a command") else "money" if is_of_money else beyond:
            return Question((Ask("beyond_the_readings", about=columns[:1], option=beyond),), where=where)
        if says("a part") and columns and not reading.card.outcomes:
            return Question((Ask("importance", columns[:1]),), time=time, where=where, same_case=says("pointing back"))
        is_general = (says("in general") or (says("what uses most") and not place_key(reading))) and not time
        is_general = is_general and not (columns and says("in general"))
        return Question((Ask("importance"),), where=where, everyone=not where) if is_general else None

    @property
    def supposed(self) -> Question:
        """A home has no readings but its own to describe or to number, and only what is named is changed."""
        tagged, named = self.tagged, Subject(self.clause.whole, self.reading.lexicon)
        if tagged.case and tagged.case.isdecimal() and tagged.asks[0].kind == "again":
            return replace(tagged, case=None, loose_value=int(tagged.case))
        changes = (*tagged.described, *tagged.changes)
        return replace(tagged, described=(), changes=tuple(c for c in changes if c.column in named.touched) or changes)

    @property
    def _evidence(self) -> int:
        """How many of the parts are said."""
        subject = self.subject
        is_named = subject.columns or subject.names_the_result or subject.values
        is_cued = self.asked or subject.state or subject.limit or self.clause.says("how much", "what is left")
        return sum(map(bool, (is_named, is_cued, self.times, self.places)))

    @property
    def _has_more_to_it(self) -> bool:
        """A supposition, a figure or a pointer that the four parts have no place for."""
        tagged, ask, is_whole = self.tagged, self.tagged.asks[0], self.clause.says("a sentence")
        numbers = [one for one in self.clause.words if one[-1].isdigit() and one not in self.reading.lexicon.by_term]
        changes = [one for one in tagged.changes if one.column != place_key(self.reading)]
        is_checked = self.asked in (None, Ask("normal")) and is_whole and not changes
        is_supposed = supposes(self.reading) and not self.clause.says("whether")
        is_swapped = (ask.kind == "again" or not is_whole) and (changes or tagged.loose_value is not None)
        is_pointed = tagged.version or tagged.case or self.reading.having("nth") or (ask.side and ask.kind == "why")
        has_a_figure = len(numbers) > is_checked + bool(self.subject.limit) + bool(self.aside.limit)
        return bool(is_supposed or is_swapped or is_pointed or has_a_figure)

    @property
    def fits(self) -> bool:
        """The less that the tagger agrees, the more of the words have to be accounted for."""
        kind, doubt, says, strange = self.tagged.asks[0].kind, self.tagged.doubt, self.clause.says, self.subject.strange
        if self._has_more_to_it or (self.clause.whole.says("of the model") and kind not in FRAMED):
            return False
        if kind == "version_change" and not says("since", "two times"):
            return False
        if not strange and (says("the other") or (self.asked and self.asked.kind in ("normal", "compare"))):
            return True
        is_open = kind == OFF_TOPIC or (doubt and says("opening"))
        if kind in FRAMED or (is_open and strange == [self.subject.lacking] and not says("why")):
            return self._evidence > 0 or (kind != "why" and not strange) or bool(self.subject.lacking)
        if kind in (*ABOUT_THE_TALK, OFF_TOPIC):
            is_sure = kind not in (OFF_TOPIC, "define", "contest") and not doubt
            return self._evidence > len(strange) * 2 + is_sure and not (is_sure and strange)
        is_plain = not strange and self._evidence > (0 if doubt or self.asked else 1)
        return is_plain or says("why") or (kind == "dependence" and self._evidence > 1)

    @property
    def doubt(self) -> Doubt | None:
        """No thing and no word for a time is passed over. Other words are, where enough else is clear."""
        subject, ask = self.subject, self.question.asks[0]
        is_asked_of = ask.kind != "why" or re.match(
            rf"why \w+ (?:not )?(?:the|my|our) {subject.lacking}", self.clause.text
        )
        if subject.lacking and is_asked_of and not self.clause.says("for a chore", "an alarm"):
            return Doubt("unknown_column", subject.lacking)
        if dropped := next((word for word in self.clause.uncued if word in home_words("only a time") - {"now"}), None):
            return Doubt("unclear", dropped)
        if subject.columns[1:] and (ask.by or ask.scopes) and ask.features:
            return Doubt("which_column", options=subject.columns)
        is_sure = not self.tagged.doubt and (self.asked or len(subject.strange) < 2 - subject.names_the_result)
        return Doubt("unclear", subject.strange[0]) if subject.strange and self._evidence < 2 and not is_sure else None

    @property
    def question(self) -> Question:
        question, says = self.of_the_result, self.clause.says
        ask, is_placed = question.asks[0], question.time or question.where
        if ask == Ask("compare") and self.aside.columns:
            rivals = (*self.subject.columns, *Subject(self.clause, self.reading.lexicon).columns)
            return replace(question, asks=(Ask("show", about=tuple(dict.fromkeys(rivals))),))
        if says("why") and says("when") and ask.kind == "why" and not question.time:
            last = self._with_subject(replace(question, asks=(Ask("show", order=TIME, descending=True),)))
            return replace(last, asks=(*last.asks, ask), listed=1, same_case=False) if last.where else question
        whole = self._with_subject(question)
        is_bare = not (self.asked or says("a sentence", "how much", "the real", "a summary"))
        is_again = is_bare and is_placed and whole == replace(question, same_case=True)
        return replace(question, asks=(Ask("again"),)) if is_again else whole

    def _with_subject(self, question: Question) -> Question:
        subject, ask, card, says = self.subject, question.asks[0], self.reading.card, self.clause.says
        is_alarm = self.is_a_detector and subject.names_the_result and not says("how much")
        columns = () if is_alarm or ask.kind == "why" else subject.columns or self._hinted
        flags = tuple(key for key in columns if holding(key, card))
        is_an_amount = not card.outcomes and (subject.names_the_result or says("how much"))
        # "How much water did the sprinkler use?"
        among = subject.event if flags and (columns != flags or is_an_amount) else ()
        columns = tuple(key for key in columns if key not in flags) if among else columns
        if ask.kind not in ("why", "compare", "normal") and (self.aside.columns or not says("at a change")):
            among = both(among, self.aside.event)
        if ask.kind != "why" and (subject.values or subject.limit):
            among = both(among, (tuple(filter(None, (*subject.values, subject.limit))),))
            columns = tuple(key for key in columns if key not in {one.column for one in subject.values})
            is_an_event = subject.limit or not (columns or subject.names_the_result)
            ask = Ask("show") if ask.kind == "prediction" and is_an_event and not ask.by else ask
        if columns and ask == Ask("count") and not (subject.limit or flags or says("how long", "in hours")):
            is_summed = says("how often") and card.all_columns[columns[0]].whole
            ask = Ask("statistic", statistic="sum") if is_summed else Ask("prediction")
        question = replace(question, asks=(ask,), where=both(question.where, among))
        if not columns:
            return replace(self._in_its_state(question), same_case=not (subject.names_the_result or subject.values))
        question = of_columns(question, columns, card, denied=says("off"))
        return replace(question, same_case=subject.is_hinted and not (self.places or subject.limit))

    @property
    def _hinted(self) -> tuple[str, ...]:
        """What the tagger took words of the asker's own for, or else what the story was about."""
        subject, told = self.subject, Subject(Clause(self.clause.story), self.reading.lexicon)
        if subject.names_the_result or subject.state or subject.values:
            return ()
        own = (one for one in self.reading.having("a", "hi", "lo") if one.words.lower() in " ".join(subject.strange))
        keys = [one.link.entry.key for one in own if one.is_on_card and one.link.entry and not self.tagged.doubt]
        keys = keys or ([] if told.names_the_result or self.clause.says("how much") else list(told.columns))
        return tuple(key for key in keys if key in self.reading.card.all_columns and key != place_key(self.reading))[:1]

    def _in_its_state(self, question: Question) -> Question:
        ask, subject, tagged, outcomes = question.asks[0], self.subject, self.tagged.asks[0], self.reading.card.outcomes
        if ask.kind == "statistic" and subject.names_the_result:
            ask = Ask("count" if outcomes else "prediction")
        if ask.kind in ("count", "overlap") or (ask.kind == "show" and ask.order != SCORE):
            return replace(question, asks=(ask,), where=both(question.where, subject.state))
        if (state := subject.state) and state[0][0].comparison == "=" and ask.kind in ("prediction", "why", "compare"):
            ask = replace(
                ask, outcome=str(state[0][0].value), negated=ask.kind == "why" and subject.clause.says("denied")
            )
        elif ask.kind == tagged.kind == "why" and not (state or subject.columns) and len(outcomes) < 3:
            ask = replace(ask, outcome=tagged.outcome, negated=tagged.negated)
        return replace(question, asks=(ask,))
