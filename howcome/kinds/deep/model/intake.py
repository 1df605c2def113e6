"""Taking in a classifier of images or texts, with its cases and concepts."""

import json
import re
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from howcome.core.card import Card
from howcome.core.errors import HowcomeError
from howcome.kinds.deep.model import folders, sources
from howcome.kinds.deep.model.drafting import concept_column, draft_card
from howcome.kinds.deep.model.fitting import fitted, stated_in
from howcome.kinds.deep.model.folders import Entry, readable, sample
from howcome.kinds.deep.model.knowledge import own_knowledge, same_word
from howcome.kinds.deep.model.model import DeepModel, ImageModel, TextModel, class_called
from howcome.kinds.deep.model.networks import Item, Network
from howcome.kinds.deep.model.pretrained import copy_transformers, is_transformers
from howcome.kinds.deep.model.survey import RANDOM, Survey
from howcome.models.adding.notes import note

CASES_SURVEYED = 150
FEWEST_EXAMPLES = 10
EXAMPLES_USED = 40
RANDOM_USED = 100
MOST_CONCEPTS = 100


def deep_model(
    name: str,
    model: Any,
    data: Any,
    *,
    target: str | None = None,
    id: str | None = None,
    concepts: str | Path | None = None,
) -> DeepModel:
    scratch = TemporaryDirectory(prefix="howcome-")
    folder = Path(scratch.name)
    concept_folder = None if concepts is None else folders.existing_folder(concepts)
    if is_transformers(model):
        spec = copy_transformers(model, folder / "network")
    else:
        spec = sources.copy_other(model, folders.medium_of(data), folder / "network")
    entries = folders.cases_in(data, spec.medium, target=target, id=id)
    examples = folders.examples_in(concept_folder, spec.medium) if concept_folder else {}
    network = _prepared(sources.open_network(spec, folder / "network"), entries, data)
    sources.save_spec(network.spec, folder / "network")
    card = draft_card(name, network.spec)
    examples = _usable(examples, network, cases=len(entries))
    (folder / "knowledge.json").write_text(json.dumps(own_knowledge(concept_folder, partial(class_called, card=card))))
    surveyed = _keep_cases(entries, network, card, folder)
    survey = Survey.of(network, list(surveyed), list(surveyed.values()))
    given = [card.outcomes[network.spec.classes[place]].name for place in set(survey.predicted.tolist())]
    for key in [key for key in examples if key != RANDOM and any(same_word(key, name) for name in given)]:
        note(f'Left out the concept "{key}": it is a class that the cases get, and a class can\'t explain itself.')
        del examples[key]
    if examples:
        survey = survey.with_examples(network, {key: _items(key, some, network) for key, some in examples.items()})
    survey.save(folder / "survey.npz")
    columns = {key: concept_column(key, spec.medium) for key in survey.concepts}
    card = card.changed(columns=columns)
    return (ImageModel if spec.medium == "image" else TextModel).drafted(scratch, card)


def _prepared(network: Network, entries: Sequence[Entry], data: Any) -> Network:
    if network.spec.source != "transformers":
        path = Path(data).expanduser() if isinstance(data, str | Path) else None
        network.spec = fitted(network, entries, stated_in(path if path is None or path.is_dir() else path.parent))
    if network.spec.source in ("transformers", "module") and network.spec.gives != "labels":
        blank = np.zeros((*network.spec.feed.size, 3), np.uint8) if network.spec.medium == "image" else "A few words."
        network.spec = network.spec.changed(layers=network.layers_to_try(blank))  # type: ignore[attr-defined]
    return network


def _usable(examples: dict[str, list[Entry]], network: Network, *, cases: int) -> dict[str, list[Entry]]:
    """A sample of each concept's examples, and of all the random sets together."""
    if examples and not network.spec.layers:
        raise HowcomeError(
            "Concepts are measured inside a network, and this one can only be called. "
            "Add it as a torch module or a Hugging Face model, or leave --concepts out."
        )
    random = [entry for key, some in examples.items() if key.casefold().startswith("random") for entry in some]
    named = {key: some for key, some in examples.items() if not key.casefold().startswith("random")}
    if len(named) > MOST_CONCEPTS:
        raise HowcomeError(f"There are {len(named)} concepts, and the most is {MOST_CONCEPTS}. Keep those that matter.")
    for key, some in (named | ({RANDOM: random} if random else {})).items():
        _require_enough(key, len(some))
    if named and not random:
        if cases < FEWEST_EXAMPLES:
            raise HowcomeError('Concepts need a contrast. Beside them, put unrelated examples under the name "random".')
        note('No set is named "random…", so the cases are the contrast, and what they all share will go unnoticed.')
    contrast = {RANDOM: sample(random, RANDOM_USED)} if random and named else {}
    return {key: sample(some, EXAMPLES_USED) for key, some in named.items()} | contrast


def _items(key: str, entries: Sequence[Entry], network: Network) -> list[Item]:
    items = [item for _, item in readable(entries, network)]
    _require_enough(key, len(items))
    return items


def _require_enough(key: str, count: int) -> None:
    if count < FEWEST_EXAMPLES:
        called = "The random sets have" if key == RANDOM else f'The concept "{key}" has'
        raise HowcomeError(
            f"{called} too few examples ({count}). Give at least {FEWEST_EXAMPLES}, and best {EXAMPLES_USED}."
        )


def _keep_cases(entries: Sequence[Entry], network: Network, card: Card, folder: Path) -> dict[str, Item]:
    """Writes the cases, and gives the items of those to survey."""
    wanted = {entry.id for entry in sample(entries, CASES_SURVEYED)}
    label_of = cache(lambda words: _label(words, card))
    cases, surveyed = {}, {}
    (folder / "pictures").mkdir()
    for number, (entry, item) in enumerate(readable(entries, network)):
        content = item if isinstance(item, str) else f"{number}.png"
        if not isinstance(item, str):
            from howcome.kinds.deep.model.pictures import encoded

            (folder / "pictures" / content).write_bytes(encoded(item))
        cases[entry.id] = label_of(entry.label), content
        if entry.id in wanted:
            surveyed[entry.id] = item
    (folder / "cases.json").write_text(json.dumps(cases))
    return surveyed


def _label(words: str | None, card: Card) -> str | None:
    """A label is a class's name, or else its number."""
    if words is None:
        return None
    numbered = list(card.outcomes)[int(words) :][:1] if re.fullmatch(r"[0-9]{1,5}", words) else []
    return class_called(words, card) or next(iter(numbered), None)
