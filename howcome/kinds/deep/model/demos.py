"""The image demo and the text demo. Their words are in data/demos."""

from pathlib import Path
from tempfile import TemporaryDirectory

from howcome.core.files import DATA, read_yaml
from howcome.kinds.deep.model.intake import deep_model
from howcome.kinds.deep.model.model import DeepModel


def bugs() -> DeepModel:
    from howcome.kinds.deep.model.bugs import trained_network, write_folders

    with TemporaryDirectory() as name:
        write_folders(folder := Path(name))
        (folder / "cases" / "model.yml").write_text("{size: 64, mean: 0, std: 1}")
        model = deep_model("bugs", trained_network(), folder / "cases", concepts=folder / "concepts")
    return model.with_card(model.card.changed(**read_yaml(DATA / "demos" / "bugs.yml")))


def reviews() -> DeepModel:
    recipe = read_yaml(DATA / "demos" / "reviews.yml")
    with TemporaryDirectory() as name:
        for concept, sentences in recipe["concepts"].items():
            Path(name, f"{concept}.txt").write_text("\n".join(sentences), encoding="utf-8")
        model = deep_model("reviews", recipe["model"], recipe["cases"], concepts=name)
    return model.with_card(model.card.changed(default_case=model.case_ids[0], **recipe["card"]))
