"""The sentences that carry an everyday fact, and those that say where it stops.

Each relation has frames for three bands of reader. `[goes|go]` agrees with the source. The verbs claim no cause, and
suit a source that comes before its outcome (dark clouds, rain) as well as one that comes after (puddles, rain).
The source always comes first, so that an outcome can point back to it: "running for the bus", "catching it".
"""

from typing import NamedTuple

from howcome.core.relation import Relation


class Bands(NamedTuple):
    easy: tuple[str, ...]
    middle: tuple[str, ...]
    expert: tuple[str, ...]


FRAMES = {
    Relation.DEFINITE_SIGN: Bands(
        easy=(
            "Think of {source}. You can be sure that means {outcome}.",
            "In the same way, {source} [is|are] sure to mean {outcome}.",
            "It is like {source}. That is sure to mean {outcome}.",
            "Think of {source}. That means {outcome}, just about every time.",
            "It is like how {source} [is|are] sure to mean {outcome}.",
        ),
        middle=(
            "That is like the link between {source} and {outcome}: given the first, you can count on the second.",
            "In the same way, {source} [is|are] as good as certain to mean {outcome}.",
            "Think of {source}: you can be sure that means {outcome}.",
            "It is like {source}: practically every time, that means {outcome}.",
            "It works the way {source} [is|are] sure to mean {outcome}.",
        ),
        expert=(
            "By analogy, {source} almost invariably [means|mean] {outcome}.",
            "Consider the link between {source} and {outcome}: given the former, the latter is virtually certain.",
            "In the same way, {source} [implies|imply] {outcome}, virtually without exception.",
            "The inference is as safe as that from {source} to {outcome}.",
        ),
    ),
    Relation.TYPICALLY_ASSOCIATED: Bands(
        easy=(
            "Think of {source}. That often means {outcome}, but not always.",
            "In the same way, {source} often [means|mean] {outcome}. But not every time.",
            "It is like {source}. Most times, that means {outcome}. But not always.",
            "It is like how {source} often [means|mean] {outcome}. But not always.",
            "Think of {source}. Most of the time, that means {outcome}. Now and then it does not.",
        ),
        middle=(
            "That is like the link between {source} and {outcome}: the first usually means the second, but not always.",
            "In the same way, {source} usually [means|mean] {outcome}, though not every time.",
            "Think of {source}: that usually means {outcome}, but there are exceptions.",
            "It is like {source}: more often than not, that means {outcome}.",
            "It works the way {source} [makes|make] you expect {outcome}: you are usually right, but not always.",
        ),
        expert=(
            "By analogy, {source} typically [goes|go] with {outcome}, though exceptions occur.",
            "Consider the link between {source} and {outcome}: given the former, the latter is likely but not certain.",
            "In the same way, {source} usually [means|mean] {outcome}: a strong tendency rather than a rule.",
            "The link is like that from {source} to {outcome}: a good guide, but no guarantee.",
        ),
    ),
    Relation.INSUFFICIENT: Bands(
        easy=(
            "Think of {source}. That may mean {outcome}, or it may not.",
            "In the same way, {source} may or may not mean {outcome}.",
            "It is like {source}. That can mean {outcome}. But you need to know more.",
            "Think of {source}. Does that mean {outcome}? You can't tell from that alone.",
            "It is like {source}. Sometimes that means {outcome}, and sometimes not.",
        ),
        middle=(
            "That is like the link between {source} and {outcome}: the first can come with or without the second.",
            "In the same way, {source} may or may not mean {outcome}: you would need to know more.",
            "Think of {source}: that can mean {outcome}, but it isn't enough to go on.",
            "It is like {source}: sometimes that means {outcome}, and sometimes it doesn't.",
            "It is like asking whether {source} [means|mean] {outcome}: you need more to go on.",
        ),
        expert=(
            "By analogy, {source} [is|are] consistent with {outcome}, but not enough to settle the question.",
            "Consider the link between {source} and {outcome}: the former occurs both with and without the latter.",
            "In the same way, {source} may or may not mean {outcome}: further evidence has to decide.",
            "It is like asking whether {source} [implies|imply] {outcome}: it takes more evidence to say.",
        ),
    ),
    Relation.IRRELEVANT: Bands(
        easy=(
            "Think of {source}. That has nothing to do with {outcome}.",
            "In the same way, {source} [does|do] not change the chance of {outcome}.",
            "It is like {source}. That does not change the chance of {outcome}.",
            "It is like how {source} [has|have] nothing to do with {outcome}.",
        ),
        middle=(
            "That is like using {source} to guess the chance of {outcome}: it tells you nothing.",
            "In the same way, {source} [makes|make] no difference to the chance of {outcome}.",
            "Think of {source}: that tells you nothing about the chance of {outcome}.",
            "It works the way {source} [has|have] nothing to do with {outcome}.",
        ),
        expert=(
            "By analogy, {source} [has|have] no bearing on the likelihood of {outcome}.",
            "Consider {source}: that carries no information about the chance of {outcome}.",
            "In the same way, {source} [leaves|leave] the odds of {outcome} unchanged.",
        ),
    ),
    Relation.SELDOM_FOUND: Bands(
        easy=(
            "Think of {source}. That does not often mean {outcome}. But it can.",
            "In the same way, {source} [does|do] not often mean {outcome}.",
            "It is like {source}. Only once in a while does that mean {outcome}.",
            "Think of {source}. Does that mean {outcome}? Only once in a while.",
        ),
        middle=(
            "It works the way {source} rarely [means|mean] {outcome}, though it can happen.",
            "In the same way, {source} rarely [means|mean] {outcome}.",
            "Think of {source}: that seldom means {outcome}, though it can.",
            "It is like {source}: there is only a small chance of {outcome}.",
        ),
        expert=(
            "By analogy, {source} seldom [means|mean] {outcome}, though exceptions occur.",
            "Consider the link between {source} and {outcome}: given the former, the latter is possible but unlikely.",
            "In the same way, {source} rarely [means|mean] {outcome}, without ruling it out.",
        ),
    ),
    Relation.CONTRADICTS: Bands(
        easy=(
            "Think of {source}. That leaves no chance of {outcome}.",
            "In the same way, {source} [leaves|leave] no chance of {outcome}.",
            "It is like {source}. With that, there is no real chance of {outcome}.",
            "Think of {source}. Could that mean {outcome}? No, that just does not happen.",
        ),
        middle=(
            "It works the way {source} [leaves|leave] no real chance of {outcome}.",
            "In the same way, {source} as good as [rules|rule] out {outcome}.",
            "Think of {source}: that leaves no real chance of {outcome}.",
            "It is like {source}: that rules out {outcome}.",
        ),
        expert=(
            "By analogy, {source} effectively [rules|rule] out {outcome}.",
            "Consider {source}: that all but excludes {outcome}.",
            "In the same way, {source} [is|are] incompatible with {outcome}.",
        ),
    ),
}

LIMITS = {
    Relation.DEFINITE_SIGN: Bands(
        easy=(
            "But the model only saw a pattern. It does not know why.",
            "But the model can be wrong. It only knows what it has seen.",
            "But this is a pattern, not a rule. One may not cause the other.",
        ),
        middle=(
            "The comparison stops there: the model found a pattern in past cases, which needn't be a cause.",
            "One difference: this is a pattern in the model's results, and the model can be wrong.",
            "Unlike that example, this is only a pattern across many cases. It doesn't show a cause.",
        ),
        expert=(
            "The analogy ends there: this is a regularity in the model's output, not a law or a causal claim.",
            "The near-certainty concerns the model's output on this data, not the real outcome or its cause.",
            "Unlike the example, this association is only observed across cases, and need not be causal.",
        ),
    ),
    Relation.TYPICALLY_ASSOCIATED: Bands(
        easy=(
            "But the model only saw a pattern. One may not cause the other.",
            "This is what the model saw in a big group. It does not know why.",
            "The model just sees that two things go together. It can't tell why.",
        ),
        middle=(
            "The comparison stops there: the model found a pattern across many cases, which needn't be a cause.",
            "Keep in mind that this is a pattern in a group. It doesn't show what causes any one result.",
            "The likeness only goes so far: the model sees what goes together, not what causes what.",
        ),
        expert=(
            "The analogy ends there: this is a group-level association in the model's output, not a causal effect.",
            "Only the strength of the link carries over: it describes a group, and need not be causal.",
            "The parallel is statistical only: it implies no mechanism, and individual cases can differ.",
        ),
    ),
    Relation.INSUFFICIENT: Bands(
        easy=(
            "But this is only a pattern in a big group. It does not tell us why.",
            "The model looks at other things too. It sees patterns, not causes.",
            "That is true for a big group. For just one, it can still matter a lot.",
        ),
        middle=(
            "The comparison stops there: this is a pattern across many cases. In one, it can still tip the result.",
            "Keep in mind that the model weighs other details too, and that it finds patterns, not causes.",
            "The likeness only goes so far: this describes a group, and says nothing about causes.",
        ),
        expert=(
            "The analogy ends there: what is inconclusive across a group can still be decisive in one case.",
            "This describes the factor alone, across cases; the model combines it with others, and shows no cause.",
            "The parallel is statistical only: it concerns a group, and implies no mechanism.",
        ),
    ),
    Relation.IRRELEVANT: Bands(
        easy=(
            "But that is just for this model. In real life it may still matter.",
            "That is what we see in a big group. For just one, it may still matter.",
        ),
        middle=(
            "The comparison stops there: this is about the model's results, and in real life it may still matter.",
            "Keep in mind that this holds for the group as a whole. It can still count in a single case.",
        ),
        expert=(
            "The analogy ends there: no association in the model's output doesn't mean no effect in the world.",
            "This holds on average across cases; it may still matter in combination with other factors.",
        ),
    ),
    Relation.SELDOM_FOUND: Bands(
        easy=(
            "But the model only saw a pattern. One may not stop the other.",
            "This is what the model saw in a big group. It does not know why.",
        ),
        middle=(
            "The comparison stops there: this is a pattern across many cases, and one needn't prevent the other.",
            "Keep in mind that this describes a group. It shows no cause, and one case can be the exception.",
        ),
        expert=(
            "The analogy ends there: this is a negative association across cases, not evidence of prevention.",
            "Only the rarity carries over: it describes a group, and need not be causal.",
        ),
    ),
    Relation.CONTRADICTS: Bands(
        easy=(
            "But the model only saw a pattern. In real life it could still happen.",
            "But this is a pattern, not a rule. One may not stop the other.",
        ),
        middle=(
            "The comparison stops there: this is a pattern in the model's results, and real life may have exceptions.",
            "Unlike that example, this is only a pattern across many cases. One needn't prevent the other.",
        ),
        expert=(
            "The analogy ends there: the exclusion holds for the model's output on this data, not by necessity.",
            "Unlike the example, this is only observed across cases, and need not be causal.",
        ),
    ),
}
