"""What the commands for everyday facts share."""

from typing import TYPE_CHECKING, Annotated

import typer

from howcome.channels.cli.common import open_database

if TYPE_CHECKING:
    from howcome.analogies.task import Task
    from howcome.store.database import Database
    from howcome.user_profiles.access import Viewer

RelationArgument = Annotated[str | None, typer.Argument(help="One of the six, such as typically_associated.")]
DomainOption = Annotated[str | None, typer.Option(help="A domain, or a topic such as football.")]
LevelOption = Annotated[int | None, typer.Option(help="A school grade from 1 to 18.")]
TaskOption = Annotated[str | None, typer.Option("--model", help="A model whose field and words are taboo.")]
TabooOption = Annotated[str, typer.Option("--task", help="The task in words, which are then taboo.")]


def database_and_viewer(
    context: typer.Context, user: str | None, *, operator: bool = False
) -> tuple["Database", "Viewer"]:
    from getpass import getuser

    from howcome.user_profiles.access import Accounts

    database = open_database(context)
    viewer = Accounts(database).viewer(getuser() if user is None else user, local=True)
    if operator:
        viewer.require_operator()
    return database, viewer


def task_of(viewer: "Viewer", model: str | None, words: str) -> "Task":
    from howcome.analogies.task import card_words, task_from

    if model is None:
        return task_from(None, words)
    from howcome.models.catalogue import Catalogue

    viewer.require_model(model)
    card = Catalogue().get(model).card
    return task_from(card.field, f"{card_words(card)}, {words}")
