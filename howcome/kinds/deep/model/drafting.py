"""The first card of an image or text classifier. Its columns are its concepts, each there or not."""

import re

from howcome.core.card import Card, Column, Outcome, Subject
from howcome.kinds.deep.model.networks import Medium, Spec
from howcome.kinds.deep.model.wordnet import is_adjective, senses

SUBJECTS = {"image": Subject(one="picture", many="pictures"), "text": Subject(one="text", many="texts")}


def draft_card(name: str, spec: Spec) -> Card:
    outcomes = {label: _outcome(label) for label in spec.classes}
    return Card(name=name, subject=SUBJECTS[spec.medium], outcomes=outcomes, threshold=spec.threshold)


def _outcome(label: str) -> Outcome:
    """ImageNet lists a class's names with commas between."""
    words = re.sub(r" \(\d+\)$", "", label).replace("_", " ")
    first, *others = (words.lower() if words.isupper() and len(words) > 4 else words).split(", ")
    return Outcome(name=first, synonyms=tuple(others))


def concept_column(key: str, medium: Medium, name: str | None = None) -> Column:
    words = " ".join(re.split(r"[\s_-]+", key)).strip()
    name = name or (_as_noun(words.lower()) if medium == "image" else words)
    return Column(
        name=name,
        kind="yes_no",
        yes="1",
        values={"1": name, "0": f"no {name}"},
        synonyms=(words,) if words != name else (),
    )


def _as_noun(words: str) -> str:
    """What fits "the …": "striped" gives "stripes", and "furry" gives "furry look"."""
    if not is_adjective(words):
        return words
    roots = (words[:-1], words[:-2], words[:-3] * (words[-3:-2] == words[-4:-3])) if words.endswith("ed") else ()
    noun = next((root for root in roots if len(root) > 2 and senses(root)), None)
    if noun is None:
        return f"{words} look"
    return noun + ("es" if noun.endswith(("s", "sh", "ch", "x")) else "s")
