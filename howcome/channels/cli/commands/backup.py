"""`howcome backup`."""

from pathlib import Path
from typing import Annotated

import typer

from howcome.channels.cli.common import open_database

app = typer.Typer()


@app.command()
def backup(
    context: typer.Context, folder: Annotated[Path, typer.Argument(help="A folder that doesn't exist yet.")]
) -> None:
    """Copy the models, settings and database, even while they are in use. To restore, set HOWCOME_HOME to the copy."""
    from howcome.core.files import home_folder
    from howcome.models.catalogue import Catalogue
    from howcome.store.upkeep import back_up

    database = open_database(context)
    with Catalogue().locked():
        copy = back_up(database, home_folder(), folder)
    print(f"Backed up to {folder}.", f"The database is {copy}." if copy else "Back up PostgreSQL too, with pg_dump.")
