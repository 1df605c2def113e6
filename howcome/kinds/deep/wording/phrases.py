"""What the answers about pictures and texts share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from howcome.core.audience import Audience
from howcome.core.card import Card
from howcome.core.claims.base import Claim, all_of, the
from howcome.core.claims.decision import Output, Prediction
from howcome.core.question import DESCRIBED
from howcome.kinds.deep.claims import Recorded, Removal, Shortcut
from howcome.language.english import is_plural
from howcome.narration import numbers
from howcome.narration.figures import Chance, Figure, Percentage
from howcome.narration.messages import Message, Phrase, quoted, render, say
from howcome.narration.phrases import Outcome
from howcome.narration.results import is_close, line_for
from howcome.narration.speaker import Noun, Speaker
from howcome.narration.verdicts import focus

LONGEST_ID = 24
LONGEST_QUOTE = 12
"""In words."""
AREAS = (0.15, 0.3, 0.6, 1.01)
"""The upper ends of a tenth, a quarter, a half and three quarters."""


def concept(key: str, speaker: Speaker) -> Noun:
    column = speaker.card.columns[key]
    name = speaker.name(column.name, column.easy_name)
    return Noun(name, is_plural(name.replace(" about ", " of ")))


def the_concept(key: str, speaker: Speaker) -> Noun:
    name = concept(key, speaker)
    is_whole = name.text.split()[0] in ("a", "an", "the") or name.text[-1].isdigit()
    return name if is_whole else Noun(f"the {name.text}", name.plural)


def the_place(place: str) -> str:
    """For a chart's title: "the top left of the picture"."""
    return render(say("picture.the_place", place=place), Speaker(Card(name=""), Audience(8)))


def area(share: float) -> Message:
    return say("picture.area", band=next(band for band, most in enumerate(AREAS) if share < most))


def excerpt(text: str, most: int = LONGEST_QUOTE) -> str:
    words = text.split()
    return quoted(" ".join(words) if len(words) <= most else f"{' '.join(words[:most])} …")


def stated(result: Output, case: str, speaker: Speaker, *, would: bool = False) -> Message:
    """A long file name is no help to a reader who has just given it, nor any to a child or a listener."""
    is_new = speaker.own_case or case == DESCRIBED
    unnamed = is_new or len(case) > LONGEST_ID or ((speaker.young or speaker.aloud) and not case.isdigit())
    return say("deep.stated", outcome=Outcome(str(result.label)), case=None if unnamed else case, would=would)


def _name(label: str, speaker: Speaker) -> str:
    """A class's own label may be a whole list of names, so its first stands for it."""
    return speaker.card.outcomes[label].name


def certainty(now: Prediction, speaker: Speaker, *, it: bool = False) -> Iterator[Message]:
    """With `it`, the model has just been named."""
    if not speaker.gives_probabilities:
        return
    label = str(focus(now, speaker) if speaker.card.threshold else now.label)
    line, close = line_for(label, speaker), is_close(now, speaker)
    rival = sorted(now.probabilities, key=now.probabilities.__getitem__)[-2] if close and line is None else None
    yield say(
        "deep.certainty",
        it=it,
        close=close,
        outcome=Outcome(label),
        name=_name(label, speaker),
        chance=Chance(now.amount if speaker.young else now.probabilities[label], line),
        line=line and (Chance(line) if speaker.technical else Percentage(line)),
        rival=rival and say("deep.rival", outcome=Outcome(rival), chance=Chance(now.probabilities[rival])),
    )


def would_give(label: str | None, before: Prediction) -> Message:
    """Follows "it"."""
    return say("deep.would_give", outcome=Outcome(str(label)), same=label == before.label)


def chance_moving(before: Prediction, after: float, speaker: Speaker, *, named: bool = True) -> Message | None:
    """ "the chance of “zebra” would fall from 98% to 12%". None where no figure is to be given."""
    if speaker.young or not speaker.gives_probabilities:
        return None
    label, old, new = str(before.label), Chance(before.amount), Chance(after)
    what = say("deep.chance", outcome=Outcome(label) if named else None, name=_name(label, speaker))
    if old.rounded(speaker) == new.rounded(speaker):
        return say("result.stays", measure=what, old=old, exact=False)
    return say("result.moves", measure=what, old=old, new=new, up=after > before.amount, exact=False)


def taken(removal: Removal, speaker: Speaker) -> list[Message]:
    """Follows "with"."""
    gone = [*(the_concept(key, speaker) for key in removal.concepts), *map(excerpt, removal.words)]
    parts = [say("deep.taken_out", things=gone)] if gone else []
    places = [say("picture.part", place=place) for place in sorted(removal.places, key=lambda p: p != "all over")]
    only_main = set(removal.places) == {"all over"}
    return [*parts, say("picture.blurred", places=places, only_main=only_main)] if places else parts


def right_answer(claims: Sequence[Claim]) -> Message:
    truth = the(Recorded, claims).label
    if truth is None:
        return say("deep.no_right_answer")
    return say("deep.right_answer", truth=Outcome(truth), right=truth == the(Prediction, claims).label)


@dataclass(frozen=True)
class Effect(Figure):
    """A model that is sure either way leaves a concept only a sliver of probability, which is still not none."""

    def words(self, speaker: Speaker) -> str:
        is_sliver = abs(self.number) < 0.001
        return numbers.signed(
            numbers.to_figures(self.number, 1) if is_sliver else self.number, probability=not is_sliver
        )


@dataclass(frozen=True)
class PValue(Figure):
    def words(self, speaker: Speaker) -> Phrase | str:
        return "p < 0.001" if self.number < 0.001 else f"p = {self.number:.3f}"


def warnings(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    for claim in all_of(Shortcut, claims)[:2]:
        name, by_dictionary = the_concept(claim.concept, speaker), claim.source == "WordNet"
        yield say("deep.shortcut", name=name, outcome=Outcome(claim.label), by_dictionary=by_dictionary)
