"""A white box that stands in for a model which only gives its answers (Stramandinoli et al.).

It is a pretrained network with all its convolutional layers frozen, and a new last layer fitted to those answers.
"""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

import numpy as np

from howcome.core.errors import HowcomeError
from howcome.kinds.deep.claims import StandIn
from howcome.kinds.deep.evidence.forward_pass import ForwardPass
from howcome.kinds.deep.evidence.gradcam import heat_in
from howcome.kinds.deep.model import sources
from howcome.kinds.deep.model.folders import sample
from howcome.kinds.deep.model.model import DeepModel
from howcome.kinds.deep.model.networks import BATCH, Item
from howcome.kinds.deep.model.pretrained import copy_transformers

if TYPE_CHECKING:
    from howcome.kinds.deep.model.torch_networks import TorchNetwork

LEAST_AGREEMENT = 0.8
FEWEST_PICTURES = 60
MOST_PICTURES = 1000
HELD_OUT = 0.25
MEASURED = "agreement.json"
UNSEEN_CLASS = -30.0


def with_surrogate(model: DeepModel, backbone: str) -> DeepModel:
    """A draft of the model's next version."""
    if model.kind != "image" or model.spec.layers:
        raise HowcomeError(
            f'"{model.card.name}" needs no surrogate: that is for an image model which can only be called.'
        )
    if len(model.case_ids) < FEWEST_PICTURES:
        raise HowcomeError(f"A surrogate needs {FEWEST_PICTURES} pictures or more. Add the model again with more.")
    items = [model.item(model.case(id)) for id in sample(model.case_ids, MOST_PICTURES)]
    answers = np.array([model.classes.index(str(model.result_from(row).label)) for row in model.network.logits(items)])
    draft = model.draft()
    shutil.rmtree(folder := draft.folder / "surrogate", ignore_errors=True)
    spec = copy_transformers(backbone, folder)
    if spec.medium != "image":
        raise HowcomeError(f"{backbone} is no image model. Choose one such as hf:microsoft/resnet-50.")
    network = cast("TorchNetwork", sources.open_network(spec, folder))
    measured = _refit(network, items, answers, model.classes, folder)
    (folder / MEASURED).write_text(json.dumps(measured))
    sources.save_spec(spec.changed(classes=model.classes, layers=network.layers_to_try(items[0])[-1:]), folder)
    return draft


def _refit(
    network: "TorchNetwork", items: Sequence[Item], answers: np.ndarray, classes: Sequence[str], folder: Path
) -> dict[str, float]:
    import torch
    from sklearn.linear_model import LogisticRegression

    order = np.random.default_rng(0).permutation(len(items))
    unseen, seen = np.split(order, [round(HELD_OUT * len(items))])
    if min(len(set(answers[rows])) for rows in (seen, unseen)) < 2:
        raise HowcomeError("The model gives nearly all these pictures one class. Add it again with more of the others.")
    head = [module for module in network.module.modules() if isinstance(module, torch.nn.Linear)][-1]
    batches: list[np.ndarray] = []
    with head.register_forward_pre_hook(lambda _, inputs: batches.append(inputs[0].numpy())):
        for at in range(0, len(items), BATCH):
            network.outputs(items[at : at + BATCH])
    features = np.vstack(batches)
    scale = features[seen].std(axis=0).mean()
    fit = LogisticRegression(max_iter=2000, class_weight="balanced").fit(features[seen] / scale, answers[seen])
    weights, biases = np.zeros((len(classes), features.shape[1])), np.full(len(classes), UNSEEN_CLASS)
    signs = np.array([-0.5, 0.5]) if len(fit.classes_) == 2 else np.ones(len(fit.classes_))
    weights[fit.classes_], biases[fit.classes_] = signs[:, None] * fit.coef_ / scale, signs * fit.intercept_
    head.weight, head.bias = (torch.nn.Parameter(torch.tensor(part).float(), False) for part in (weights, biases))
    config = network.module.config
    config.id2label, config.label2id = dict(enumerate(classes)), {label: at for at, label in enumerate(classes)}
    network.module.to(memory_format=torch.contiguous_format).save_pretrained(folder)
    # By class, so that always giving the commonest answer can't pass for agreement.
    same = fit.predict(features[unseen] / scale) == answers[unseen]
    agreement = np.mean([same[answers[unseen] == answer].mean() for answer in set(answers[unseen])])
    return {"agreement": float(agreement), "pictures": len(unseen)}


def agreement_of(model: DeepModel) -> dict[str, float] | None:
    path = model.folder / "surrogate" / MEASURED
    return json.loads(path.read_bytes()) if path.is_file() else None


def surrogate_heat(run: ForwardPass) -> tuple[StandIn | None, np.ndarray | None]:
    """No map where the surrogate agrees too seldom, or disagrees on this picture."""
    if (measured := agreement_of(run.model)) is None:
        return None, None
    network = cast("TorchNetwork", sources.saved_network(run.model.folder / "surrogate"))
    trace = network.trace([run.item], towards=run.towards, against=run.against)
    label = run.model.classes[trace.logits[0].argmax()]
    used = measured["agreement"] >= LEAST_AGREEMENT and label == run.result.label
    claim = StandIn(agreement=measured["agreement"], pictures=int(measured["pictures"]), label=label, used=used)
    return claim, heat_in(trace, network.spec.layers[-1]) if used else None
