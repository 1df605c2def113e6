"""What the answers about pictures and texts share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from howcome.core.claims.base import Claim, all_of, the
from howcome.core.claims.decision import Output, Prediction
from howcome.core.claims.deep import Recorded, Removal, Shortcut
from howcome.language.english import is_plural
from howcome.narration.numbers import beside, percent, signed, to_figures
from howcome.narration.results import how_sure, outcome, result_clause
from howcome.narration.speaker import Speaker, listed, quoted, sentence

WORTH_SAYING = 0.15
"""As a share of the largest effect."""
LONGEST_ID = 24
LONGEST_QUOTE = 12
"""In words."""
PLACES = {"left": "left side", "right": "right side"}
AREAS = ((0.15, "tenth"), (0.3, "quarter"), (0.6, "half"), (1.01, "three quarters"))


def concept_name(key: str, speaker: Speaker) -> str:
    column = speaker.card.columns[key]
    return speaker.name(column.name, column.easy_name)


def the_concept(key: str, speaker: Speaker) -> str:
    name = concept_name(key, speaker)
    return name if name.split()[0] in ("a", "an", "the") or name[-1].isdigit() else f"the {name}"


def agreeing(key: str, speaker: Speaker, one: str, many: str) -> str:
    head = concept_name(key, speaker).replace(" for ", " of ").replace(" about ", " of ").split(" of ")[0]
    return many if is_plural(head.split()[-1]) else one


def the_place(place: str) -> str:
    """ "the top left of the picture"."""
    return "the whole picture" if place == "all over" else f"the {PLACES.get(place, place)} of the picture"


def in_place(place: str) -> str:
    leads = {"all over": "all over", "edges": "around the edges", "middle": "in the middle"}
    return leads.get(place) or f"{'on' if place in ('left', 'right') else 'at'} the {place}"


def area_words(area: float) -> str:
    return next(words for most, words in AREAS if area < most)


def excerpt(text: str, most: int = LONGEST_QUOTE) -> str:
    words = text.split()
    return quoted(" ".join(words) if len(words) <= most else f"{' '.join(words[:most])} …")


def stated(result: Output, case: str, speaker: Speaker, *, would: bool = False, still: bool = False) -> str:
    """A long file name is no help to a reader who has just given it, nor any to a child or a listener."""
    unnamed = len(case) > LONGEST_ID or ((speaker.young or speaker.aloud) and not case.isdigit())
    return result_clause(result, case, replace(speaker, own_case=speaker.own_case or unnamed), would=would, still=still)


def certainty(now: Prediction, speaker: Speaker, *, model: str = "the model") -> str:
    """A class's own label may be a whole list of names, so its first stands for it."""
    words = how_sure(now, speaker, model=model)
    return words.replace(f"P({now.label})", f"P({speaker.card.outcomes[str(now.label)].name})")


def would_give(label: str, before: Prediction, speaker: Speaker) -> str:
    """Follows "it"."""
    verb, same = speaker.by_level("say", "predict"), label == before.label
    return f"would {'still ' if same else ''}{verb} {outcome(label, speaker)}{'' if same else ' instead'}"


def chance_moving(before: Prediction, after: float, speaker: Speaker, *, named: bool = True) -> str:
    """ "the chance of “zebra” would fall from 98% to 12%". Empty where no figure is to be given."""
    if speaker.young or not speaker.gives_probabilities:
        return ""
    label = str(before.label)
    old, new = (beside(p, 2.0, scale=1) if speaker.technical else percent(p) for p in (before.amount, after))
    what = f"the chance of {outcome(label, speaker, bare=False)}" if named else "the chance"
    what = f"P({speaker.card.outcomes[label].name})" if speaker.technical else what
    if old == new:
        return f"{what} would stay {'at ' * old[0].isdigit()}{old}"
    return f"{what} would {'rise' if after > before.amount else 'fall'} from {old} to {new}"


def taken(removal: Removal, speaker: Speaker) -> str:
    """Follows "with"."""
    gone = [*(the_concept(key, speaker) for key in removal.concepts), *map(excerpt, removal.words)]
    parts = [f"{listed(gone)} taken out"] if gone else []
    if places := [f"the {PLACES.get(place, place)}" for place in removal.places if place != "all over"]:
        parts.append(f"{listed(['the main parts'] * ('all over' in removal.places) + places)} of the picture blurred")
    elif removal.places:
        parts.append("the main parts blurred")
    return listed(parts)


def right_answer(claims: Sequence[Claim], speaker: Speaker) -> str:
    truth = the(Recorded, claims).label
    if truth is None:
        return f"I wasn't told the right answer for this {speaker.card.subject.one}."
    verdict = "got it right" if truth == the(Prediction, claims).label else "got it wrong"
    return f"The right answer is {outcome(truth, speaker, bare=False)}, so {speaker.the_model} {verdict}."


def effect_words(effect: float) -> str:
    """A model that is sure either way leaves a concept only a sliver of probability, which is still not none."""
    return signed(effect if abs(effect) >= 0.001 else to_figures(effect, 1), probability=abs(effect) >= 0.001)


def p_words(p_value: float) -> str:
    return "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"


def warnings(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    for claim in all_of(Shortcut, claims)[:2]:
        name, label = the_concept(claim.concept, speaker), outcome(claim.label, speaker, bare=False)
        does, is_ = agreeing(claim.concept, speaker, "does is", "do are").split()
        if speaker.young:
            yield f"Be careful: {name} {does} not make it {label}. The computer may be fooled."
        elif claim.source == "WordNet":
            by = "WordNet" if speaker.educated else "my dictionary"
            yield f"Take care: {name} {is_} no part of {label} as {by} describes it, so this may be a shortcut."
        else:
            yield sentence(f"take care: {name} {does}n't belong to {label}, so the model is taking a shortcut")
