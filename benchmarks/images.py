"""Image explanations on ResNet-50: concepts, warm answers, and black-box attribution beside LIME and shap.

    python benchmarks/images.py DATA

DATA has concepts/{striped,dotted,zigzagged,zebra,random_0,random_1,random_2}/ and imagenet/ (docs/images-and-text.md
says where they come from). Needs the `deep` extra, lime and shap.
"""

import argparse
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from scipy.special import softmax

from howcome import Assistant
from howcome.core.claims.base import all_of
from howcome.core.claims.deep import ConceptFound
from howcome.explainers.deep.places import blurred
from howcome.explainers.deep.regions import region_heat
from howcome.models.deep.folders import PICTURE_SUFFIXES, files_below, sample
from howcome.models.deep.model import DeepModel
from howcome.models.deep.networks import Network, log_odds
from howcome.models.deep.pictures import read_picture

DECOY = "furry"
STEPS = 12


class Brightness(Network):
    def outputs(self, items: Sequence[np.ndarray]) -> np.ndarray:
        return np.array([[1 + item.mean() / 255, 0] for item in items])


class Counted:
    def __init__(self, network: Network) -> None:
        self.network, self.calls = network, 0

    def logits(self, pictures: Sequence[np.ndarray]) -> np.ndarray:
        self.calls += len(pictures)
        return self.network.logits([np.asarray(picture).clip(0, 255).astype(np.uint8) for picture in pictures])

    def chances(self, pictures: Sequence[np.ndarray]) -> np.ndarray:
        return softmax(self.logits(pictures), axis=1)


def ours(picture: np.ndarray, model: Counted, label: int) -> np.ndarray:
    return region_heat(picture, lambda some: log_odds(model.logits(some), label))


def lime(picture: np.ndarray, model: Counted, label: int) -> np.ndarray:
    from lime.lime_image import LimeImageExplainer

    found = LimeImageExplainer(random_state=0).explain_instance(picture, model.chances, top_labels=1, random_seed=0)
    weights = dict(found.local_exp[label])
    return np.vectorize(lambda segment: weights.get(segment, 0.0))(found.segments)


def shap_partition(picture: np.ndarray, model: Counted, label: int) -> np.ndarray:
    import shap

    explainer = shap.PartitionExplainer(model.chances, shap.maskers.Image(blurred(picture), picture.shape))
    return explainer(picture[None].astype(float), outputs=[label], silent=True).values[0].sum(axis=(2, 3))


def by_chance(picture: np.ndarray, model: Counted, label: int) -> np.ndarray:
    return np.kron(np.random.default_rng(0).random((7, 7)), np.ones((32, 32)))


METHODS: dict[str, Callable[[np.ndarray, Counted, int], np.ndarray]] = {
    "howcome": ours,
    "LIME": lime,
    "shap partition": shap_partition,
    "random squares": by_chance,
}


def deletion(picture: np.ndarray, heat: np.ndarray, network: Network, label: int) -> float:
    """The mean probability as the hottest pixels turn grey, over that at the start. No method hides by grey."""
    ranks = np.argsort(np.argsort(-heat, axis=None, kind="stable")).reshape(heat.shape) / heat.size
    steps = [np.where((ranks < share)[..., None], np.uint8(128), picture) for share in np.linspace(0, 1, STEPS + 1)]
    chances = softmax(network.logits(steps), axis=1)[:, label]
    return float(np.trapezoid(chances / chances[0], dx=1 / STEPS))


def black_box(network: Network, files: Sequence[Path]) -> None:
    pictures = [network.view(read_picture(file)) for file in files]
    labels = network.logits(pictures).argmax(axis=1).tolist()
    print(
        f"\n| {len(files)} pictures | Model calls each | Seconds each | Deletion (lower is better) |\n|---|---|---|---|"
    )
    for name, method in METHODS.items():
        method(pictures[0], Counted(Brightness(network.spec)), 0)  # Imports and compiling are no part of the time.
        model, started = Counted(network), time.perf_counter()
        heats = [method(picture, model, label) for picture, label in zip(pictures, labels, strict=True)]
        seconds = (time.perf_counter() - started) / len(files)
        score = np.mean([deletion(*one, network, label) for *one, label in zip(pictures, heats, labels, strict=True)])
        print(f"| {name} | {model.calls / len(files):.0f} | {seconds:.1f} | {score:.3f} |", flush=True)


def concepts(data: Path, folder: Path, zebras: int) -> DeepModel:
    """The decoy is unrelated photos under a concept's name."""
    (folder / "cases" / "zebra").mkdir(parents=True)
    for file in sample(files_below(data / "concepts" / "zebra", PICTURE_SUFFIXES), zebras):
        shutil.copy(file, folder / "cases" / "zebra")
    sets = {name: name for name in ("striped", "dotted", "zigzagged", "random_0", "random_1")} | {"random_2": DECOY}
    for source, name in sets.items():
        shutil.copytree(data / "concepts" / source, folder / "concepts" / name)
    assistant, started = Assistant(home=folder / "home"), time.perf_counter()
    assistant.add("resnet", "hf:microsoft/resnet-50", folder / "cases", concepts=folder / "concepts")
    adding, model = time.perf_counter() - started, assistant.catalogue.get("resnet")
    assistant.ask("Why?", model="resnet")
    reasons, seconds = [], []
    for id in model.case_ids:
        started = time.perf_counter()
        answer = assistant.ask(f"Why did case {id} get this result?", model="resnet")
        seconds.append(time.perf_counter() - started)
        reasons.append([claim.feature for claim in all_of(ConceptFound, answer.claims)])
    print("| ResNet-50 | |\n|---|---|")
    print(f"| Zebras for which stripes lead | {sum(found[:1] == ['striped'] for found in reasons)} of {len(reasons)} |")
    print(f"| Zebras for which the decoy is a reason | {sum(DECOY in found for found in reasons)} |")
    print(f"| Seconds to add | {adding:.0f} |\n| Seconds to a warm answer, median | {np.median(seconds):.2f} |")
    assert isinstance(model, DeepModel)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--zebras", type=int, default=30)
    parser.add_argument("--pictures", type=int, default=3, help="For the black boxes. Each costs 1,700 model calls.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        model = concepts(options.data, Path(folder), options.zebras)
        if options.pictures:
            black_box(model.network, sample(files_below(options.data / "imagenet", PICTURE_SUFFIXES), options.pictures))


if __name__ == "__main__":
    main()
