"""The clauses that carry an everyday fact, and the sentences that say where it stops.

Each relation has frames for three bands of reader. `[goes|go]` agrees with the source. The verbs claim no cause, and
suit a source that comes before its outcome (dark clouds, rain) as well as one that comes after (puddles, rain).
The source always comes first, so that an outcome can point back to it: "running for the bus", "catching it".
"Usually" has to hold for any rate from 60% to 97%, so there is no "often" and no "strong".
"""

from typing import NamedTuple

from howcome.core.relation import Relation


class Bands(NamedTuple):
    easy: tuple[str, ...]
    middle: tuple[str, ...]
    expert: tuple[str, ...]


def _frames(easy: tuple[str, ...], middle: tuple[str, ...], expert: tuple[str, ...]) -> Bands:
    """From the verbs that stand between source and outcome. A reader gets those of their band and the one below."""
    bands = easy, easy + middle, middle + expert
    return Bands(*(tuple(f"{{source}} {verb} {{outcome}}" for verb in verbs) for verbs in bands))


FRAMES = {
    Relation.DEFINITE_SIGN: _frames(
        ("[is|are] sure to mean", "[is|are] a sure sign of", "will always mean"),
        ("[is|are] bound to mean", "[is|are] certain to mean"),
        ("[implies|imply]", "will invariably mean"),
    ),
    Relation.TYPICALLY_ASSOCIATED: _frames(
        ("usually [means|mean]", "will usually mean", "[is|are] likely to mean"),
        ("[tends|tend] to mean", "will generally mean"),
        ("typically [means|mean]", "will typically mean"),
    ),
    Relation.INSUFFICIENT: _frames(
        ("may or may not mean", "[does|do] not always mean", "only sometimes [means|mean]"),
        ("may, but need not, mean", "[doesn't|don't] have to mean"),
        ("[does|do] not necessarily mean", "need not imply"),
    ),
    Relation.IRRELEVANT: _frames(
        ("[has|have] nothing to do with", "[does|do] not change the chance of", "will not change the chance of"),
        ("[makes|make] no difference to the chance of", "[says|say] nothing about the chance of"),
        ("[has|have] no bearing on the likelihood of", "will not alter the odds of"),
    ),
    Relation.SELDOM_FOUND: _frames(
        ("[does|do] not often mean", "will not often mean", "[is|are] not likely to mean"),
        ("rarely [means|mean]", "[is|are] unlikely to mean"),
        ("seldom [means|mean]", "will only occasionally mean"),
    ),
    Relation.CONTRADICTS: _frames(
        ("[leaves|leave] no chance of", "[leaves|leave] no real chance of", "will never mean"),
        ("[rules|rule] out", "as good as [rules|rule] out"),
        ("[is|are] incompatible with", "will effectively exclude"),
    ),
}

LEAD_INS = ("In the same way, {}.", "It is like how {}.", "Think of how {}.")
"""For a clause that stands in a sentence of its own."""

LINKS = (", just as ", ", the way ", ", in the same way that ")
"""For a clause that ends the sentence about the model."""

PATTERN_ONLY = Bands(
    easy=(
        "The model only saw a pattern. It does not know why.",
        "The model just sees what goes together. It can't tell why.",
    ),
    middle=(
        "The comparison has its limits: the model found a pattern across many cases, which needn't be a cause.",
        "The likeness only goes so far: the model sees what goes together, not what causes what.",
        "Bear in mind that this is only a pattern in the model's results, and the model can be wrong.",
    ),
    expert=(
        "The analogy has its limits: this is a group-level association in the model's output, not a causal effect.",
        "In the analogy only the strength of the link carries over: it describes a group, and need not be causal.",
        "The parallel is statistical only: it implies no mechanism, and individual cases can differ.",
    ),
)
MAY_STILL_MATTER = Bands(
    easy=(
        "That is just the model. In real life it may matter.",
        "That is true for the model. Real life may differ.",
    ),
    middle=(
        "The comparison has its limits: this is about the model's results, and in real life it may still matter.",
        "Bear in mind that this holds for a group. It can still count in one case.",
    ),
    expert=(
        "The analogy has its limits: no overall association does not rule out an interaction.",
        "The parallel concerns the model's output on this data, not the real outcome.",
    ),
)

LIMITS = dict.fromkeys(Relation, PATTERN_ONLY) | {Relation.IRRELEVANT: MAY_STILL_MATTER}
