"""What was understood of an image or text classifier, for whoever added it to check."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from howcome.kinds.deep.model.model import DeepModel


def lines_about(model: "DeepModel") -> Iterator[tuple[str, str]]:
    card, spec, survey = model.card, model.spec, model.survey
    sampled = f", of which {len(survey.ids)} stand for the model as a whole" * (len(survey.ids) < len(model.case_ids))
    yield "Cases", f"{len(model.case_ids):,} {card.subject.many}{sampled}"
    if spec.medium == "image" and spec.source not in ("transformers", "function"):
        mean, std = (", ".join(f"{number:.3g}" for number in numbers) for numbers in (spec.feed.mean, spec.feed.std))
        yield "Input", "{} × {} pixels from 0 to 1, less {}, over {}".format(*spec.feed.size, mean, std)
    if right := [truth == label for truth, label in model.checked.values()]:
        yield "Check", f"the model agrees with the labels for {sum(right) / len(right):.0%} of {len(right):,}"
    if vectors := model.vectors:
        learned = [f"{vector.name} (AUC {vector.auc:.2f})" for vector in vectors.learned]
        yield "Concepts", f"{', '.join(learned)}, at layer {vectors.layer}" * bool(learned)
        failed = ", ".join(f"{vector.name} (AUC {vector.auc:.2f})" for vector in vectors.all if not vector.learned)
        yield "Never used", f"{failed}: the model can't tell the examples from random ones" * bool(failed)
    elif spec.layers:
        find = f", or run `howcome concepts find {card.name}`" * (spec.medium == "image")
        yield "Concepts", f"none. Give examples with --concepts{find}"
