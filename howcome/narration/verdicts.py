"""Messages for what the model gave: the result, its chance, and how they move."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from howcome.core.audience import Length
from howcome.core.claims.base import Claim, all_of, first_of
from howcome.core.claims.decision import Baseline, Caution, Output, Premise, Reason, Supposed
from howcome.language.english import head, is_plural
from howcome.narration import numbers
from howcome.narration.details import BARE_WORDS, column_of, their
from howcome.narration.figures import Amount, Chance, Estimate, Figure, Percentage
from howcome.narration.messages import Message, Phrase, Worded, say
from howcome.narration.phrases import Outcome, Target, Value, supposing
from howcome.narration.results import denies, is_a_risk, is_close, is_near_average, is_scored, line_for, main_label
from howcome.narration.speaker import Noun, Speaker
from howcome.narration.word_lists import mentions, words_of

MOST_CAUTIONS = 2
LONGEST_REPEATED = 2
"""In words. A longer phrase for an outcome is said only once in an answer."""
ALARMING = 0.7
ANSWER_TO = "the answer to "


@dataclass(frozen=True)
class Score(Chance):
    """A probability out of 100, where the model decides: "44"."""

    @property
    def is_a_point(self) -> bool:
        return True

    def words(self, speaker: Speaker) -> str:
        if speaker.technical or (self.line and abs(self.number - self.line) <= 0.01):
            return numbers.beside(self.number, self.line or 2, scale=1 if speaker.technical else 100)
        return f"{100 * (self.number if self.number in (0, 1) else min(max(self.number, 0.01), 0.99)):.0f}"


def focus(result: Output, speaker: Speaker, claims: Sequence[Claim] = ()) -> str | None:
    """The class whose chance is told: the one asked about, or else one that stays the same from case to case."""
    card, premise = speaker.card, first_of(Premise, claims)
    if is_scored(speaker):
        return card.favourable
    if len(card.outcomes) != 2:
        return premise.label if premise and premise.label == result.label else result.label
    if premise:
        return premise.label
    (first, one), (second, other) = card.outcomes.items()
    if denies(other) or is_a_risk(speaker):
        return main_label(speaker)
    is_a_yes = first.casefold() in BARE_WORDS and (bool(other.verb) or speaker.technical)
    return second if card.threshold or is_a_yes or denies(one) else result.label


def measure(label: str | None, speaker: Speaker, *, named: bool = False, in_full: bool = False) -> Message:
    """What the figure is: "his chance of leaving", "your score", "the estimate". With `named`, it says whose."""
    if label is None:
        return say("result.estimate_name", named=named, in_full=in_full, target=Target())
    if is_scored(speaker):
        return say("result.score_name", outcome=Outcome(label), named=named)
    subject = speaker.card.subject
    is_own = speaker.card.decides or bool(speaker.card.outcomes[label].verb)
    is_own = is_own and not (subject.decided or speaker.clock)
    return say("result.own_chance" if is_own else "result.chance_name", outcome=Outcome(label), named=named)


def figure(result: Output, label: str | None, speaker: Speaker) -> Figure:
    """In the terms of `measure`."""
    if label is None:
        return Estimate(result.amount)
    return (Score if is_scored(speaker) else Chance)(result.probabilities[label], line_for(label, speaker))


def average(baseline: Baseline | None, label: str | None, speaker: Speaker) -> Figure | None:
    if baseline is None or baseline.against or (label and not speaker.gives_probabilities):
        return None
    if label is None:
        return Estimate(baseline.amount)
    chance = baseline.amount if label == baseline.label else 1 - baseline.amount
    return Score(chance) if is_scored(speaker) else Chance(chance)


def verdict(result: Output, speaker: Speaker, *, named: bool = True, mood: str = "is", it: bool = False) -> Message:
    """A clause with no chance in it: "you were turned down".

    The mood is "is", "would" or "still". With `it`, the model has just been named.
    """
    card, who = speaker.card, speaker.who()
    about = {
        "named": named,
        "mood": mood,
        "subject": who if named else who.they,
        "object": Worded(who.text) if named else who.them,
    }
    about |= {"model": "it"} if it else {}
    if result.label is None:
        return say(
            "result.estimated",
            target=Target(),
            several=bool(card.target and card.target.readable and is_plural(head(card.target.name))),
            estimate=Estimate(result.amount),
            **about,
        )
    described, outcome = card.outcomes.get(result.label), Outcome(result.label)
    if card.decides:
        return say("result.decided_thing" if card.subject.decided else "result.decided", outcome=outcome, **about)
    if described and described.verb and not card.subject.decided and result.amount >= 0.5:
        return say("result.expected", outcome=outcome, **about)
    if described and described.statement and not speaker.technical:
        return say("result.stated", statement=speaker.plainly(described.statement), **about)
    what = None if it else _predicted(outcome, speaker, named=named)
    on = _unread_target(speaker) if named and not (it or speaker.young) else None
    return say("result.predicted", outcome=outcome, about=what, on=on, **about)


def _predicted(outcome: Outcome, speaker: Speaker, *, named: bool) -> Noun | None:
    """What a class is a value of, where the card's name for that is sure to fit."""
    card = speaker.card
    if not (card.target and card.target_column and _are_bare(speaker)) or _task(speaker):
        return None
    name = card.target.name.casefold()
    if name in words_of("labels") and not card.target.readable:
        return Noun(f"{speaker.who().whose if named else speaker.who().their} {name}")
    return their(card.target_column, speaker.who(), speaker, named=named) if card.target.readable else None


def _are_bare(speaker: Speaker) -> bool:
    """Whether the classes' own words leave out what they are the answer to."""
    card = speaker.card
    if not (card.target and card.outcomes) or card.decides or card.subject.decided or speaker.clock:
        return False
    name = card.target.name.casefold()
    return name not in ("y", "target") and not any(
        outcome.verb or outcome.statement or name in outcome.name.casefold() for outcome in card.outcomes.values()
    )


def _unread_target(speaker: Speaker) -> str | None:
    """A name that is not understood is kept apart from the case: it is no "her poverty"."""
    target = speaker.card.target
    if target is None or target.readable or speaker.technical or not _are_bare(speaker) or _question(speaker):
        return None
    return None if target.name.casefold() in words_of("labels") | words_of("no_targets") else target.name


def _question(speaker: Speaker) -> str | None:
    """The card's words for what the classes are the answer to."""
    meaning = (speaker.card.target and speaker.card.target.definition) or ""
    is_one = meaning.startswith(("whether ", "how ", ANSWER_TO)) and _are_bare(speaker) and not speaker.technical
    return meaning if is_one else None


def _task(speaker: Speaker) -> Message | None:
    """What is predicted, as a sentence of its own."""
    if (question := _question(speaker)) and question.startswith(ANSWER_TO):
        return say("result.asked", question=question.removeprefix(ANSWER_TO))
    if question:
        return say("result.task", what=question)
    name = _unread_target(speaker) if speaker.young else None
    return say("result.task", what=say("result.on_record", name=name)) if name else None


def task(speaker: Speaker) -> Iterator[Message]:
    """For an answer that names classes, but gives no verdict."""
    if said := _task(speaker):
        yield said
    elif speaker.young and _are_bare(speaker) and speaker.card.target and speaker.card.target.readable:
        yield say("result.task", what=say("phrases.the", name=Target()))


def headline(
    result: Output,
    claims: Sequence[Claim],
    speaker: Speaker,
    *,
    baseline: Baseline | None = None,
    fix: bool = False,
    how_sure: bool = False,
    in_words: bool = False,
) -> Iterator[Message]:
    """Which case, under which what-if, its result and its figure.

    With `fix`, the question had the result wrong. With `in_words`, even a result that the figures imply is said.
    """
    supposed, label = first_of(Supposed, claims), focus(result, speaker, claims)
    condition = supposing(supposed.changes, named=True) if supposed else None
    lead = say("result.lead", fix=fix, condition=condition)
    clause = verdict(result, speaker, named=not supposed, mood="would" if supposed else "is")
    usual = average(baseline, label, speaker)
    yield from filter(None, [_task(speaker)])
    if label is None:
        yield say("result.estimate", lead=lead, clause=clause, usual=usual, side=_side(result, usual, claims, speaker))
        return
    shown, line = figure(result, label, speaker), line_for(label, speaker)
    beside = beside_average(result, label, usual, speaker)
    about = {"chance": shown, "beside": beside, "would": bool(supposed)}
    is_brief = speaker.aloud or speaker.audience.length is Length.SHORT
    is_no_news = is_brief and speaker.card.subject.decided and not (how_sure or is_close(result, speaker))
    if speaker.young or is_no_news or not speaker.gives_probabilities:
        yield say("result.plainly", lead=lead, clause=clause)
    elif speaker.technical:
        yield say("result.plainly", lead=lead, clause=clause)
        yield _probability(result, label, baseline, speaker)
    elif is_scored(speaker):
        needed = Amount(100 * (line or 0.5)) if speaker.level >= 8 or line != 0.5 else None
        yield say("result.scored", lead=lead, clause=clause, score=shown, needed=needed, goal=Outcome(label))
    elif speaker.card.decides:
        chance = figure(result, result.label, speaker)
        yield say("result.decided_at", lead=lead, clause=clause, chance=chance, would=bool(supposed))
    elif label == result.label and not speaker.card.outcomes[label].verb and speaker.card.threshold in (None, 0.5):
        yield say("result.with_chance", lead=lead, clause=clause, chance=shown, beside=beside)
    elif fix and label != result.label and speaker.card.threshold in (None, 0.5):
        yield say("result.plainly", lead=lead, clause=clause)
        yield say("result.chance", lead="", model="it", measure=measure(label, speaker), so=None, **about)
    else:
        is_apart = bool(speaker.card.outcomes[label].statement) and not supposed
        lead = say("result.lead", fix=fix, condition=say("result.for_case")) if is_apart else lead
        what = measure(label, speaker, named=not (supposed or is_apart))
        has_a_line = speaker.card.threshold not in (None, 0.5)
        so = None if has_a_line or usual or label == result.label else _denial(result, speaker, would=bool(supposed))
        yield say("result.chance", lead=lead, measure=what, so=so, **about)
        if has_a_line:
            outcome = None if _is_wordy(speaker) else Outcome(str(result.label))
            cut, over = Percentage(line or 0.5), label == result.label
            yield say("result.by_the_line", line=cut, outcome=outcome, over=over, would=bool(supposed))
        elif in_words and beside and label != result.label and not beside.arguments["still"]:
            yield say("result.plainly", lead="", clause=_denial(result, speaker, would=bool(supposed)))
    premise = first_of(Premise, claims)
    if premise and premise.label != result.label and _has_rivals(result, speaker):
        chance = Chance(result.probabilities[premise.label])
        yield say("result.rival", outcome=Outcome(premise.label), chance=chance, is_next=False)


def _side(result: Output, usual: Figure | None, claims: Sequence[Claim], speaker: Speaker) -> int:
    """Above or below the average, or 0 for close to it."""
    if usual is None or Estimate(result.amount).rounded(speaker) == usual.rounded(speaker):
        return 0
    along = [reason.effect for reason in all_of(Reason, claims) if reason.effect * (result.amount - usual.number) > 0]
    if is_near_average(result.amount, usual.number, max(map(abs, along), default=0)):
        return 0
    return 1 if result.amount > usual.number else -1


def _probability(result: Output, label: str, baseline: Baseline | None, speaker: Speaker) -> Message:
    if baseline and baseline.against:
        gap, usual = Chance(result.amount - result.probabilities[baseline.against]), Chance(baseline.amount)
        return say("result.gap", outcome=Outcome(label), other=Outcome(baseline.against), gap=gap, usual=usual)
    # Effects are given towards the class that was decided on.
    label = str(result.label) if baseline else label
    line = line_for(label, speaker)
    return say(
        "result.probability",
        outcome=Outcome(label),
        chance=figure(result, label, speaker),
        line=line and Chance(line),
        usual=average(baseline, label, speaker),
    )


def beside_average(result: Output, label: str | None, usual: Figure | None, speaker: Speaker) -> Message | None:
    """Fits after the figure: "above the average of 34% but still under a half"."""
    if usual is None:
        return None
    shown = figure(result, label, speaker)
    side = 0 if shown.rounded(speaker) == usual.rounded(speaker) else 1 if shown.number > usual.number else -1
    is_halved = label is not None and line_for(label, speaker) == 0.5 and not is_scored(speaker)
    return say(
        "result.beside", side=side, usual=usual, still=is_halved and side == (-1 if label == result.label else 1)
    )


def _is_wordy(speaker: Speaker) -> bool:
    """Whether the phrase for one of two classes is too long to be said twice."""
    card = speaker.card
    lengths = [len((one.statement or one.verb or one.name).split()) for one in card.outcomes.values()]
    is_long = min(lengths, default=0) > LONGEST_REPEATED or any(": " in one.name for one in card.outcomes.values())
    return len(lengths) == 2 and not card.decides and (is_long or speaker.young)


def _denial(result: Output, speaker: Speaker, *, would: bool) -> Message:
    """After the chance of the other class."""
    if (_is_wordy(speaker) or speaker.who().pronoun == "it") and denies(speaker.card.outcomes[str(result.label)]):
        return say("result.not_expected", would=would)
    return verdict(result, speaker, named=False, mood="would" if would else "is", it=True)


def new_verdict(after: Output, speaker: Speaker, *, same: bool = False) -> Message:
    """A clause for the result under a change, where the answer has named the outcome already."""
    if speaker.gives_probabilities and (_is_wordy(speaker) or (same and not speaker.card.decides)):
        return say("result.answer", same=same)
    return verdict(after, speaker, named=False, mood="still" if same else "would")


def comfort(result: Output, speaker: Speaker) -> Iterator[Message]:
    """For someone who hears bad news about themselves."""
    card = speaker.card
    if not speaker.personal or len(card.outcomes) != 2 or card.decides or speaker.technical or result.amount < ALARMING:
        return
    is_named = result.label == focus(result, speaker) and not denies(card.outcomes[str(result.label)])
    if result.label != card.favourable and (card.favourable or (speaker.to_a_patient and is_named)):
        yield say("result.only_an_estimate")


def care(features: Iterable[str], speaker: Speaker, *, sex_too: bool = False) -> Iterator[Message]:
    """For where someone's descent moves their result or, outside medicine, their sex is given as a reason for it."""
    topics = ["descent", *["sexes"] * (sex_too and speaker.card.field != "medicine")]
    columns = [column for feature in features if (column := column_of(feature, speaker)).sensitive]
    texts = [" ".join([column.name, *column.synonyms, *column.values.values()]) for column in columns]
    if speaker.card.subject.personal and not speaker.technical and any(mentions(t, n) for t in texts for n in topics):
        yield say("why.not_a_judgement")


def _has_rivals(result: Output, speaker: Speaker) -> bool:
    return len(result.probabilities) > 2 and speaker.gives_probabilities and not speaker.young


def closeness(result: Output, claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """Word of a close call, and among three or more classes of the one that came near."""
    close, premise = is_close(result, speaker), first_of(Premise, claims)
    if close:
        yield say("result.close", would=bool(first_of(Supposed, claims)))
    if _has_rivals(result, speaker) and (close or result.amount < 0.5):
        second = sorted(result.probabilities, key=lambda label: -result.probabilities[label])[1]
        if not (premise and premise.label == second):
            yield say(
                "result.rival", outcome=Outcome(second), chance=Chance(result.probabilities[second]), is_next=True
            )


def movement(
    before: Output, after: Output, speaker: Speaker, claims: Sequence[Claim] = (), *, in_full: bool = False
) -> Message | None:
    """A clause: "your score would rise from 44 to 52". None where the model gives no figure."""
    if after.label is not None and not speaker.gives_probabilities:
        return None
    premise = first_of(Premise, claims)
    label = premise.label if premise and not is_scored(speaker) else focus(before, speaker)
    old, new = figure(before, label, speaker), figure(after, label, speaker)
    return moving(measure(label, speaker, in_full=in_full), old, new, speaker, exact=label is None)


def moving(what: Phrase, old: Figure, new: Figure, speaker: Speaker, *, exact: bool) -> Message:
    if old.rounded(speaker) == new.rounded(speaker):
        return say("result.stays", measure=what, old=old, exact=exact)
    up = new.number > old.number
    return say("result.moves", measure=what, old=old, new=new, up=up, exact=exact)


def what_would_happen(
    condition: Phrase, before: Output, after: Output, speaker: Speaker, claims: Sequence[Claim] = ()
) -> Iterator[Message]:
    """Before and after in the same terms. `condition` is an if-clause: see `phrases.supposing`."""
    moved, same = movement(before, after, speaker, claims, in_full=True), after.label == before.label
    clause, close = new_verdict(after, speaker, same=same), is_close(after, speaker)
    yield from task(speaker)
    if after.label is None:
        yield say("result.if_then", condition=condition, clause=moved)
    elif speaker.card.decides or moved is None:
        yield say("result.if_then_with", condition=condition, clause=clause, moved=moved)
        yield from [say("result.close", would=True)] * (close and not (same and is_close(before, speaker)))
    else:
        yield say("result.if_then", condition=condition, clause=moved)
        if not same or ((speaker.young or close) and moved.key != "result.stays"):
            is_untold = not (same or speaker.young or first_of(Premise, claims)) and len(speaker.card.outcomes) > 2
            close &= not (same and is_close(before, speaker))
            chance = figure(after, after.label, speaker) if is_untold else None
            yield say("result.then", clause=clause, same=same, chance=chance, just=close and not speaker.young)


def cautions(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    for caution in all_of(Caution, claims)[:MOST_CAUTIONS]:
        column, subject = column_of(caution.feature, speaker), their(caution.feature, speaker.who(), speaker)
        ends = [Amount(end, column) for end in (caution.lowest, caution.highest) if end is not None]
        value, is_number = Value(caution.feature, caution.value), column.kind in ("number", "count")
        yield say("result.caution", subject=subject, value=value, is_number=is_number, ends=ends)
