"""A reader's profile after a new piece of feedback. Nothing moves between one piece and the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from howcome.core.audience import LOWEST_LEVEL, Length, Style
from howcome.user_profiles import policy
from howcome.user_profiles.belief import INDEX, Vector, by_part, posterior, prior
from howcome.user_profiles.feedback import Feedback, Reaction, Reason, Setting, Signal, Verdict
from howcome.user_profiles.policy import Move
from howcome.user_profiles.profile import Profile

ANALOGY_HELPED: dict[Reaction, bool] = {
    **dict.fromkeys((Verdict.HELPED, Signal.PASSED_TEST), True),
    **dict.fromkeys(
        (Verdict.DID_NOT_HELP, Reason.TOO_HARD, Reason.OTHER_STYLE, Reason.WRONG, Signal.FAILED_TEST), False
    ),
}
RATINGS_TO_OUTWEIGH_OTHERS = 2


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A new piece of feedback, with all that is needed to weigh it."""

    feedback: Feedback
    history: Sequence[Feedback]
    """The reader's latest feedback, newest first, with this piece in it."""
    others: Sequence[Profile]
    default: Setting
    asked: frozenset[str] = frozenset()
    """The parts of the answer's setting that were asked for or that a study chose, and so may be again."""
    has_styles: bool = True
    """The answer is of a kind that reads differently in another style."""
    replaces_rating: bool = False


def learn(profile: Profile, lesson: Lesson) -> Profile:
    belief = posterior(prior(lesson.default, lesson.others), lesson.history)
    profile = _respond(profile, lesson, belief)
    setting, _ = profile.setting(lesson.default)
    return _with_learned(
        profile,
        settled=policy.is_settled(belief, setting, fixed=profile.stated.parts),
        domain_appeal=_domain_appeal(lesson),
        belief=by_part(belief),
    )


def _respond(profile: Profile, lesson: Lesson, belief: Vector) -> Profile:
    current, _ = profile.setting(lesson.default)
    match lesson.feedback.reaction:
        case Signal.SIMPLER:
            return _simplified(profile, lesson, current)
        case Verdict.HELPED:
            return _kept(profile, lesson.feedback.setting, current)
        case Reason.DISLIKE_OUTCOME | Reason.WRONG if lesson.replaces_rating:
            # The reason often follows a bare "no", whose change must then be undone.
            return _kept(profile, lesson.feedback.setting, current)
        case Reason.DISLIKE_OUTCOME | Reason.WRONG | Signal.PASSED_TEST:
            return profile
        case Reason.TOO_HARD if lesson.feedback.setting.level == LOWEST_LEVEL:
            # There are no easier words, and another style would only add some.
            easiest = _unstated(profile, {"style": Style.PLAIN, "length": Length.SHORT})
            return _moved(profile, current, Move(current._replace(**easiest)))
        case Verdict.DID_NOT_HELP | Reason() | Signal.FAILED_TEST:
            return _changed(profile, lesson, belief)
    return _nudged(profile, lesson, current, belief)


def _nudged(profile: Profile, lesson: Lesson, current: Setting, belief: Vector) -> Profile:
    """The reader hasn't complained, so there is no guessing, and once is no pattern."""
    reaction = lesson.feedback.reaction
    times = sum((item.reaction, item.setting) == (reaction, current) for item in lesson.history)
    hinted = policy.hinted(current, reaction)
    is_free = policy.keeps(current, profile.stated.parts)[INDEX[hinted]]
    if times > 1 and is_free and policy.is_clearly_better(belief, hinted, current):
        return _moved(profile, current, Move(hinted))
    return profile


def _simplified(profile: Profile, lesson: Lesson, current: Setting) -> Profile:
    given = lesson.feedback.setting.level
    if given == LOWEST_LEVEL:
        profile = _moved(profile, current, Move(current._replace(length=Length.SHORT)))
    level = policy.simpler(given)
    if "level" not in lesson.asked:
        level = max(LOWEST_LEVEL, min(level, current.level - policy.NOTICEABLE))
    if profile.stated.level is not None:
        return replace(profile, stated=replace(profile.stated, level=min(level, profile.stated.level)))
    return _moved(profile, current, Move(current._replace(level=level)))


def _kept(profile: Profile, rated: Setting, current: Setting) -> Profile:
    parts = {**(profile.learned.parts if rated == current else {}), **_unstated(profile, rated._asdict())}
    return _with_learned(profile, parts=parts, trying=(), probability=1.0)


def _changed(profile: Profile, lesson: Lesson, belief: Vector) -> Profile:
    rejected, reaction = lesson.feedback.setting, lesson.feedback.reaction
    # A stated length that was set aside for the last try comes back.
    profile = _with_learned(profile, parts=_unstated(profile, profile.learned.parts))
    current, _ = profile.setting(lesson.default, {part: getattr(rejected, part) for part in lesson.asked})
    change, no_worse = policy.differs(rejected), policy.no_worse(rejected, reaction)
    # Style is left out, because an answer falls back on another style where the chosen one has nothing to say.
    moved_on = policy.differs(rejected, ("level", "length")) & no_worse
    if not lesson.replaces_rating and moved_on[INDEX[current]]:
        return profile
    fixed = {*lesson.asked, *profile.stated.parts}
    if reaction is Reason.TOO_HARD and "level" in fixed:
        # The level can't give way, and more of the same would be harder still.
        no_worse &= policy.no_worse(rejected, Reason.TOO_LONG)
    if not (policy.keeps(current, fixed) & change & no_worse).any():
        if reaction is Signal.FAILED_TEST:
            return profile
        fixed.discard("length")
    allowed = policy.narrowed(
        policy.keeps(current, fixed),
        change,
        no_worse,
        policy.remedies(rejected, reaction),
        policy.differs(rejected if lesson.replaces_rating else current),
        policy.rewords(rejected, has_styles=lesson.has_styles),
        policy.near(rejected),
    )
    # Seeded, so that the same reader with the same history gets the same draw, and a run can be repeated.
    move = policy.try_another(belief, allowed, seed=f"{profile.user} {lesson.history}")
    return _moved(profile, current, move, guess=True)


def _moved(profile: Profile, before: Setting, move: Move, *, guess: bool = False) -> Profile:
    changes = {part: value for part, value in move.setting._asdict().items() if value != getattr(before, part)}
    if not (changes or guess):
        return profile
    parts = {**profile.learned.parts, **changes}
    trying = tuple(part for part in parts if (guess if part in changes else part in profile.learned.trying))
    return _with_learned(profile, parts=parts, trying=trying, probability=move.probability)


def _with_learned(profile: Profile, **changes: Any) -> Profile:
    return replace(profile, learned=replace(profile.learned, **changes))


def _unstated(profile: Profile, parts: Mapping[str, Any]) -> dict[str, Any]:
    return {part: value for part, value in parts.items() if part not in profile.stated.parts}


def _domain_appeal(lesson: Lesson) -> dict[str, float]:
    """The mean of a beta posterior for each domain, which starts from what other readers made of it."""
    verdicts: dict[str, list[bool]] = {}
    for item in lesson.history:
        if item.domain and item.reaction in ANALOGY_HELPED:
            verdicts.setdefault(item.domain, []).append(ANALOGY_HELPED[item.reaction])
    of_others: dict[str, list[float]] = {}
    for other in lesson.others:
        for domain, appeal in other.learned.domain_appeal.items():
            of_others.setdefault(domain, []).append(appeal)
    appeals = {}
    for domain in sorted({*verdicts, *of_others}):
        expected = fmean([0.5, 0.5, *of_others.get(domain, ())])
        appeals[domain] = round(fmean([expected] * RATINGS_TO_OUTWEIGH_OTHERS + verdicts.get(domain, [])), 3)
    return appeals
