"""`howcome concepts …` and `howcome surrogate`, for image and text models."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from howcome.channels.cli.common import working
from howcome.core.errors import HowcomeError, suggest

if TYPE_CHECKING:
    from howcome.kinds.deep.model.model import DeepModel
    from howcome.models.catalogue import Catalogue

app = typer.Typer()
concepts = typer.Typer(name="concepts", help="Find, list and name an image or text model's concepts.")
app.add_typer(concepts)

ModelName = Annotated[str, typer.Argument(metavar="MODEL", help="The model.")]


@concepts.command()
def find(
    name: ModelName,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to put each concept's patches.")] = Path("patches"),
    most: Annotated[int, typer.Option(min=2, max=30, help="How many to look for.")] = 8,
    class_: Annotated[str | None, typer.Option("--class", help="Look only in pictures that get this class.")] = None,
) -> None:
    """Find concepts in the model's own pictures, and keep them in a new version."""
    with working(f"Finding concepts in {name}"):
        from howcome.kinds.deep.evidence.discovery import with_found_concepts
        from howcome.kinds.deep.model.model import class_called
        from howcome.kinds.deep.model.pictures import encoded

        catalogue, model = _opened(name)
        label = class_ and class_called(class_, model.card)
        if class_ and not label:
            raise HowcomeError(f'The model has no class "{class_}". {suggest(class_, model.classes)}')
        draft, found = with_found_concepts(model, most, label)
        try:
            for key, patches in found.items():
                (out / key).mkdir(parents=True)
                for number, patch in enumerate(patches, start=1):
                    (out / key / f"{number:02}.png").write_bytes(encoded(patch))
        except OSError as error:
            raise HowcomeError(f"Can't write {error.filename} ({error.strerror}). Choose another --out.") from error
        catalogue.store(draft)
    list_(name)
    print(f"\nLook at the patches in {out}, and name what you see:")
    print(f'  howcome concepts name {name} {next(iter(found))} "WORDS"')


@concepts.command("list")
def list_(name: ModelName) -> None:
    """Each concept: how well the model knows it, its share of the model's choices, and the classes that lean on it."""
    from rich.table import Table

    from howcome.channels.terminal.display import new_console, printable
    from howcome.kinds.deep.evidence.overall import common_classes, completeness, leans_on, tcav

    _, model = _opened(name)
    if model.vectors is None:
        raise HowcomeError(f'"{name}" has no concepts. Add it with --concepts, or run: howcome concepts find {name}')
    whole, knowledge = completeness(model), model.knowledge
    leaning = [s for place in common_classes(model) for s in tcav(model, model.classes[place]) if leans_on(model, s)]
    table = Table("Concept", "Name", "AUC", "Share", "Counts towards", box=None, pad_edge=False)
    for vector in model.vectors.all:
        key, share = vector.name, whole.shares.get(vector.name) if whole else None
        towards = ", ".join(
            model.card.outcomes[score.label].name + " (shortcut?)" * bool(knowledge.foreign(key, score.label))
            for score in leaning
            if score.concept == key
        )
        cells = key, model.card.columns[key].name, f"{vector.auc:.2f}", "" if share is None else f"{share:.2f}"
        table.add_row(*map(printable, (*cells, towards if vector.learned else "never used: too like the random sets")))
    new_console().print(table)
    print(f"\nLayer {model.vectors.layer}.", *([f"Completeness {whole.value:.2f}."] if whole else []))


@concepts.command("name")
def name_(
    name: ModelName,
    concept: Annotated[str, typer.Argument(help="The concept, as `concepts list` gives it.")],
    words: Annotated[str, typer.Argument(help='What readers will hear. It should fit "the …".')],
) -> None:
    """Give a concept its name in the card."""
    from howcome.kinds.deep.model.drafting import concept_column
    from howcome.models.card_files.yaml_cards import card_text

    catalogue, model = _opened(name)
    if concept not in model.card.columns:
        raise HowcomeError(f'"{name}" has no concept "{concept}". {suggest(concept, model.card.columns)}')
    if not words.strip():
        raise HowcomeError('The name is empty. Give a word or two, such as "stripes".')
    column = concept_column(concept, model.spec.medium, words.strip())
    catalogue.save_card(name, card_text(model.card.changed(columns=model.card.columns | {concept: column})))
    print(f'{concept} is now "{column.name}".')


@app.command()
def surrogate(
    name: ModelName,
    backbone: Annotated[str, typer.Option(help="The pretrained network to start from.")] = "hf:microsoft/resnet-50",
) -> None:
    """Fit a white box to the answers of an image model that can only be called, and explain it through that."""
    with working(f"Fitting a surrogate for {name}"):
        from howcome.kinds.deep.evidence.surrogate import LEAST_AGREEMENT, agreement_of, with_surrogate

        catalogue, model = _opened(name)
        draft = with_surrogate(model, backbone)
        measured = agreement_of(draft) or {}
        catalogue.store(draft)
    print(f"The surrogate agrees with {name} on {measured['agreement']:.0%} of {measured['pictures']} unseen pictures.")
    if measured["agreement"] < LEAST_AGREEMENT:
        print(f"That is under {LEAST_AGREEMENT:.0%}, so answers won't go by it. More pictures may help.")


def _opened(name: str) -> tuple["Catalogue", "DeepModel"]:
    from howcome.kinds.deep.model.model import DeepModel
    from howcome.models.catalogue import Catalogue

    catalogue = Catalogue()
    if not isinstance(model := catalogue.get(name), DeepModel):
        raise HowcomeError(f'"{name}" is no image or text model. Its concepts are in its card.')
    return catalogue, model
