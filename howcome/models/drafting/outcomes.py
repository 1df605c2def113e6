"""Words for a classifier's classes."""

import re
from collections.abc import Mapping

from howcome.core.card import Outcome
from howcome.models.drafting.english import is_participle
from howcome.models.drafting.lists import listed, pairs, shipped, split
from howcome.models.drafting.names import Name
from howcome.models.drafting.values import category_words, yes_and_no


def draft_outcomes(classes: Mapping[str, str], target: Name) -> tuple[dict[str, Outcome], bool]:
    """The outcomes, and whether they are decisions. `classes` gives each class as the table spells it."""
    spelled = list(classes.values())
    answers = yes_and_no(spelled)
    if answers and (both := _yes_and_no(target)):
        words = dict(zip(answers, both, strict=True))
    elif answers and answers[0].lower() in ("y", "t", "true"):
        words = dict(zip(answers, ("yes", "no"), strict=True))
    elif not any(re.search(r"[^\W\d]{2}|[^\x00-\x7f]", text) for text in spelled):  # Bare numbers and letters.
        noun = target.text if target.readable and target.text != "target" else "outcome"
        words = {text: f"{noun} {text.strip().removesuffix('.0')}" for text in spelled}
    else:
        words = category_words(spelled, target)
    decided = {text: _as_decision(name) for text, name in words.items()}
    decides = all(decided.values()) and len(set(decided.values())) == len(decided)
    names = {label: str(decided[text]) if decides else words[text] for label, text in classes.items()}
    return {
        label: Outcome(name=name, synonyms=_synonyms(name, classes[label], label, set(names.values())))
        for label, name in names.items()
    }, decides


def _yes_and_no(target: Name) -> tuple[str, str] | None:
    """ "survived" and "did not survive", or "churn" and "no churn"."""
    if not target.readable:
        return None
    words = list(target.words[:-1] if target.words[1:][-1:] in (("yes",), ("true",)) else target.words)
    if words[-1] in pairs("decisions") or (words[-1] == "status" and words[-2:-1] == ["approval"]):
        verdict = pairs("decisions").get(words[-1], "approved")
        return verdict, f"not {verdict}"
    if words[-1] in listed("plain_targets"):
        if words[-1] in ("status", "class", "result", "outcome", "decision") or len(words) == 1:
            return None
        words.pop()
    opener = words.pop(0) if len(words) > 1 and words[0] in ("is", "was", "has", "had", "did", "will") else None
    text, deeds = " ".join(words), pairs("deeds")
    if text in pairs("states"):
        return pairs("states")[text], f"not {pairs('states')[text]}"
    if opener == "will":
        return f"will {text}", f"will not {text}"
    if opener == "did":
        return f"did {text}", f"did not {text}"
    if words[0] in deeds and opener not in ("is", "was"):
        return text, " ".join(["did not", deeds[words[0]], *words[1:]])
    if words[0] in ("no", "not"):
        return text, " ".join(words[1:]) or "yes"
    is_state = any(map(is_participle, (words[0], words[-1]))) or words[-1] in (
        *listed("adjectives"),
        *listed("roles"),
        "spam",
    )
    return text, f"{'not' if is_state or opener in ('is', 'was') else 'no'} {text}"


def _as_decision(name: str) -> str | None:
    verdict = pairs("decisions").get(name.lower().removeprefix("not "))
    return verdict and ("not " if name.lower().startswith("not ") else "") + verdict


def _synonyms(name: str, spelled: str, label: str, taken: set[str]) -> tuple[str, ...]:
    sought = "declined" if name in ("not approved", "not accepted", "not granted") else name.lower()
    lines = [line for text in shipped("names")["same_outcomes"] if sought in (line := split(text))]
    others = [other for line in lines if not (taken - {name}) & set(line) for other in line]
    return tuple(
        other for other in dict.fromkeys([*others, *([spelled] if spelled != label else [])]) if other not in taken
    )
