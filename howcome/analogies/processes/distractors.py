"""Hard negatives: the same events, with two that depend on each other told in the wrong order."""

from itertools import combinations

from howcome.analogies.processes.steps import NotAProcess, sentences_of, split_opening, stems_of, steps_of

POINTS_BACK = frozenset({"it", "its", "they", "their", "this", "that", "these", "those"})


def distractor(paragraph: str) -> str:
    """The connectives stay where they were and no word changes, so only the order gives it away.

    The judge has no say in the choice, or these would be the distractors that it finds easiest.
    """
    steps_of(paragraph, "target")
    openings, told = zip(*map(split_opening, sentences_of(paragraph)), strict=True)
    events = list(told)
    swaps = [(i, j) for i, j in combinations(range(len(events)), 2) if events[i].lower() != events[j].lower()]
    if not swaps:
        raise NotAProcess("The target has no two different sentences to swap. Give each step a sentence of its own.")
    first, second = max(swaps, key=lambda swap: _dependence(events, *swap))
    events[first], events[second] = events[second], events[first]
    return " ".join(map(_sentence, openings, events))


def _dependence(events: list[str], first: int, second: int) -> tuple[bool, int, int]:
    """A step depends on the one that brought in its things. No paragraph should open with "it"."""
    reads_well = first > 0 or events[second].lower().partition(" ")[0] not in POINTS_BACK
    brought_in = stems_of(events[first]) - stems_of(" ".join(events[:first]))
    everywhere = set.intersection(*map(stems_of, events))
    return reads_well, len(brought_in & stems_of(events[second]) - everywhere), second - first


def _sentence(opening: str, event: str) -> str:
    is_acronym = event[1:2].isupper() or event.startswith("I ")
    text = opening + (event[:1].lower() + event[1:] if opening and not is_acronym else event)
    return f"{text[:1].upper()}{text[1:]}."
