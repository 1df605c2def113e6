"""A reader's profile after a new piece of feedback."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from howcome.user_profiles import policy
from howcome.user_profiles.belief import Vector, by_part, posterior, prior
from howcome.user_profiles.feedback import Feedback, Reason, Setting, Signal, Verdict
from howcome.user_profiles.policy import Move
from howcome.user_profiles.profile import Learned, Profile

AGAINST_THE_ANALOGY = {Verdict.DID_NOT_HELP, Reason.TOO_HARD, Reason.TOO_SIMPLE, Reason.OTHER_STYLE, Reason.WRONG}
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
    """The parts of the answer's setting that were asked for, and so may be again."""
    repeated: bool = False
    """The answer had been rated, or had drawn this signal, before."""


def learn(profile: Profile, lesson: Lesson) -> Profile:
    belief = posterior(prior(lesson.default, lesson.others), lesson.history)
    current, _ = profile.setting(lesson.default)
    reaction = lesson.feedback.reaction
    if reaction is Signal.SIMPLER:
        profile = _simplified(profile, lesson, current)
    elif reaction is Verdict.HELPED or (reaction is Reason.DISLIKE_OUTCOME and lesson.repeated):
        profile = _kept(profile, lesson.feedback.setting, current)
    elif reaction is Signal.FAILED_TEST or not (isinstance(reaction, Signal) or reaction is Reason.DISLIKE_OUTCOME):
        profile = _changed(profile, lesson, current, belief)
    elif reaction not in (Reason.DISLIKE_OUTCOME, Signal.PASSED_TEST):
        profile = _moved(profile, current, policy.improve(belief, current, fixed=profile.stated.parts), guess=False)
    setting, _ = profile.setting(lesson.default)
    learned = replace(
        profile.learned,
        settled=policy.is_settled(belief, setting, fixed=profile.stated.parts),
        domain_appeal=_domain_appeal(lesson),
        belief=by_part(belief),
    )
    return replace(profile, learned=learned)


def _simplified(profile: Profile, lesson: Lesson, current: Setting) -> Profile:
    level = min(lesson.feedback.setting.level, current.level) if lesson.repeated else lesson.feedback.setting.level
    setting = policy.simpler(current._replace(level=level))
    if "level" not in lesson.asked or profile.stated.level is not None:
        setting = setting._replace(level=min(setting.level, current.level))
    if profile.stated.level is None:
        return _moved(profile, current, Move(setting), guess=False)
    profile = replace(profile, stated=replace(profile.stated, level=setting.level))
    return _moved(profile, current._replace(level=setting.level), Move(setting), guess=False)


def _kept(profile: Profile, rated: Setting, current: Setting) -> Profile:
    parts = {**(profile.learned.parts if rated == current else {}), **_unstated(profile, rated)}
    return replace(profile, learned=Learned(parts=parts))


def _changed(profile: Profile, lesson: Lesson, current: Setting, belief: Vector) -> Profile:
    rejected = lesson.feedback.setting
    fixed = {part: getattr(rejected, part) for part in lesson.asked} | {
        part: value for part, value in profile.stated.parts.items() if part not in lesson.asked
    }
    start = current._replace(**fixed)
    seed = f"{profile.user} {len(lesson.history)} {lesson.history[:8]}"
    move = policy.try_another(belief, rejected, lesson.feedback.reaction, current=start, fixed=fixed, seed=seed)
    # A stated length that was set aside for the last try comes back.
    kept = {part: value for part, value in profile.learned.parts.items() if part not in profile.stated.parts}
    return _moved(replace(profile, learned=replace(profile.learned, parts=kept)), start, move, guess=True)


def _moved(profile: Profile, before: Setting, move: Move, *, guess: bool) -> Profile:
    changes = {part: value for part, value in move.setting._asdict().items() if value != getattr(before, part)}
    if not changes and not guess:
        return profile
    trying = {*profile.learned.trying, *changes} if guess else set(profile.learned.trying) - set(changes)
    parts = {**profile.learned.parts, **changes}
    return replace(profile, learned=Learned(parts, tuple(sorted(trying & set(parts))), move.probability))


def _unstated(profile: Profile, setting: Setting) -> dict[str, object]:
    return {part: value for part, value in setting._asdict().items() if part not in profile.stated.parts}


def _domain_appeal(lesson: Lesson) -> dict[str, float]:
    """The mean of a beta posterior for each domain, which starts from what other readers made of it."""
    verdicts: dict[str, list[bool]] = {}
    for item in lesson.history:
        if item.domain and item.reaction in (Verdict.HELPED, Signal.PASSED_TEST):
            verdicts.setdefault(item.domain, []).append(True)
        elif item.domain and item.reaction in (*AGAINST_THE_ANALOGY, Signal.FAILED_TEST):
            verdicts.setdefault(item.domain, []).append(False)
    of_others: dict[str, list[float]] = {}
    for other in lesson.others:
        for domain, appeal in other.learned.domain_appeal.items():
            of_others.setdefault(domain, []).append(appeal)
    appeals = {}
    for domain in sorted({*verdicts, *of_others}):
        expected = fmean([0.5, 0.5, *of_others.get(domain, ())])
        appeals[domain] = round(fmean([expected] * RATINGS_TO_OUTWEIGH_OTHERS + verdicts.get(domain, [])), 3)
    return appeals
