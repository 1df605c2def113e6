"""What readers tell us about themselves, and ask about that."""

from functools import partial
from typing import Any

from howcome.actions.context import Context
from howcome.actions.registry import talk
from howcome.actions.reply import Forgotten, Reply, Retell, Stated, saying
from howcome.core.conversation import Pending
from howcome.core.question import Ask
from howcome.language.glossary import field_named
from howcome.narration import buttons
from howcome.narration.messages import say
from howcome.narration.wording import profile as wording


@talk("set_profile")
def set_profile(ask: Ask, context: Context[Any]) -> Reply:
    parts: dict[str, Any] = {part: value for part, value in ask.profile if part in ("level", "style", "length")}
    if interests := [str(value) for part, value in ask.profile if part == "interest"]:
        parts["interests"] = interests
    if fields := [field_named(str(value)) or str(value) for part, value in ask.profile if part == "knows"]:
        parts["knows"] = fields
    if not parts:
        return Reply(saying(say("profile.what_can_be_set")))
    shows_at_once = context.state.last is not None and parts.keys() & {"level", "style", "length"}
    return Reply(
        partial(wording.noted, parts=parts), events=[Stated(parts)], retell=Retell() if shows_at_once else None
    )


@talk("why_this_way")
def why_this_way(ask: Ask, context: Context[Any]) -> Reply:
    if (record := context.last_answer) is None:
        return show_profile(ask, context)
    told = partial(
        wording.why_this_way, level=record.level, style=record.style, basis=record.basis, domain=record.domain
    )
    return Reply(told, follow_ups=(buttons.SIMPLER, buttons.MORE_DETAIL))


@talk("show_profile")
def show_profile(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(wording.held)


@talk("forget_me")
def forget_me(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(
        saying(say("profile.confirm_forgetting")),
        follow_ups=(buttons.YES, buttons.NO),
        remember={"pending": Pending("forget")},
    )


@talk("forget_confirmed")
def forget_confirmed(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(saying(say("profile.forgotten")), events=[Forgotten()])


@talk("forget_declined")
def forget_declined(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(saying(say("profile.kept")))
