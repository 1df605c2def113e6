"""Image explanations on ResNet-50: concepts, warm answers, and black-box attribution beside LIME and shap.

    python benchmarks/images.py DATA

DATA has concepts/{striped,dotted,zigzagged,zebra,random_0,random_1,random_2}/ and imagenet/ (docs/benchmarks.md
says where they come from). Needs the `deep` extra, lime and shap. The black-box method was tuned on the random sets,
which share no picture with imagenet/. The peers take several minutes: --pictures 2 is quick, but too few to compare by.
"""

import argparse
import io
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr
from pathlib import Path

import numpy as np
from scipy.special import softmax

import howcome
from howcome.core.claims.base import all_of
from howcome.kinds.deep.claims import ConceptFound
from howcome.kinds.deep.evidence.places import blurred
from howcome.kinds.deep.evidence.regions import region_heat
from howcome.kinds.deep.model.folders import PICTURE_SUFFIXES, files_below, sample
from howcome.kinds.deep.model.model import DeepModel
from howcome.kinds.deep.model.networks import Network, log_odds
from howcome.kinds.deep.model.pictures import read_picture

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

    with redirect_stderr(io.StringIO()):  # Its progress bar has no switch.
        found = LimeImageExplainer(random_state=0).explain_instance(
            picture, model.chances, hide_color=blurred(picture), top_labels=1, random_seed=0
        )
    weights = dict(found.local_exp[label])
    return np.vectorize(lambda segment: weights.get(segment, 0.0))(found.segments)


def shap_partition(picture: np.ndarray, model: Counted, label: int) -> np.ndarray:
    import shap

    explainer = shap.PartitionExplainer(model.chances, shap.maskers.Image(blurred(picture), picture.shape))
    return explainer(picture[None].astype(float), outputs=[label], silent=True).values[0].sum(axis=(2, 3))


def by_chance(picture: np.ndarray, model: Counted, label: int) -> np.ndarray:
    return np.kron(np.random.default_rng(0).random((7, 7)), np.ones((32, 32)))


def by_detail(picture: np.ndarray, model: Counted, label: int) -> np.ndarray:
    """What ours gives for a model that likes all detail equally, to show how much is owed to the picture alone."""
    backdrop = blurred(picture).astype(int)
    return region_heat(picture, lambda some: np.array([np.abs(one - backdrop).mean() for one in some]))


METHODS: dict[str, Callable[[np.ndarray, Counted, int], np.ndarray]] = {
    "howcome": ours,
    "LIME": lime,
    "shap partition": shap_partition,
    "detail alone": by_detail,
    "random squares": by_chance,
}


def scores(picture: np.ndarray, heat: np.ndarray, network: Network, label: int) -> np.ndarray:
    """Deletion and insertion: the mean probability, over the picture's own, as the hottest pixels turn grey, and as
    they alone are put back. Every method hides by the same blur, so grey is new to all of them."""
    ranks = np.argsort(np.argsort(-heat, axis=None, kind="stable")).reshape(heat.shape) / heat.size
    hot = [ranks < share for share in np.linspace(0, 1, STEPS + 1)]
    steps = [np.where(mask[..., None], np.uint8(128), picture) for mask in (*hot, *np.logical_not(hot))]
    chances = softmax(network.logits(steps), axis=1)[:, label]
    return np.trapezoid(chances.reshape(2, -1) / chances[0], dx=1 / STEPS)


def black_box(network: Network, files: Sequence[Path]) -> None:
    pictures = [network.view(read_picture(file)) for file in files]
    labels = network.logits(pictures).argmax(axis=1).tolist()
    print(f"\n| {len(files)} pictures | Model calls each | Seconds each | Deletion (lower is better) | Insertion |")
    print("|---|---|---|---|---|")
    for name, method in METHODS.items():
        method(pictures[0], Counted(Brightness(network.spec)), 0)  # Imports and compiling are no part of the time.
        model, started = Counted(network), time.perf_counter()
        heats = [method(picture, model, label) for picture, label in zip(pictures, labels, strict=True)]
        seconds = (time.perf_counter() - started) / len(files)
        each = [scores(*one, network, label) for *one, label in zip(pictures, heats, labels, strict=True)]
        deletion, insertion = np.mean(each, axis=0)
        calls = model.calls / len(files)
        print(f"| {name} | {calls:.0f} | {seconds:.1f} | {deletion:.3f} | {insertion:.3f} |", flush=True)


def concepts(data: Path, folder: Path, zebras: int, name: str) -> DeepModel:
    """The decoy is unrelated photos under a concept's name."""
    (folder / "cases" / "zebra").mkdir(parents=True)
    for file in sample(files_below(data / "concepts" / "zebra", PICTURE_SUFFIXES), zebras):
        shutil.copy(file, folder / "cases" / "zebra")
    sets = {name: name for name in ("striped", "dotted", "zigzagged", "random_0", "random_1")} | {"random_2": DECOY}
    for source, concept in sets.items():
        shutil.copytree(data / "concepts" / source, folder / "concepts" / concept)
    assistant, started = howcome.Assistant(home=folder / "home"), time.perf_counter()
    assistant.add("animals", f"hf:{name}", folder / "cases", concepts=folder / "concepts")
    adding, model = time.perf_counter() - started, assistant.catalogue.get("animals")
    assistant.ask("Why?", model="animals")
    reasons, seconds = [], []
    for id in model.case_ids:
        started = time.perf_counter()
        answer = assistant.ask(f"Why did case {id} get this result?", model="animals")
        seconds.append(time.perf_counter() - started)
        reasons.append([claim.feature for claim in all_of(ConceptFound, answer.claims)])
    print(f"| {name} | |\n|---|---|")
    print(f"| Zebras for which stripes lead | {sum(found[:1] == ['striped'] for found in reasons)} of {len(reasons)} |")
    print(f"| Zebras for which the decoy is a reason | {sum(DECOY in found for found in reasons)} |")
    print(f"| Seconds to add | {adding:.0f} |\n| Seconds to a warm answer, median | {np.median(seconds):.2f} |")
    assert isinstance(model, DeepModel)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--zebras", type=int, default=30)
    parser.add_argument("--pictures", type=int, default=8, help="For the black boxes. Each costs 1,700 model calls.")
    parser.add_argument("--model", default="microsoft/resnet-50", help="Of ImageNet's classes, at 224 pixels.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        model = concepts(options.data, Path(folder), options.zebras, options.model)
        if options.pictures:
            files = files_below(options.data / "imagenet", PICTURE_SUFFIXES)
            evenly = (np.arange(options.pictures) + 0.5) / options.pictures * len(files)
            black_box(model.network, [files[int(at)] for at in evenly])


if __name__ == "__main__":
    main()
