"""`howcome user`: roles, cases and tokens."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from howcome.channels.cli.common import JsonOption, print_json, settings
from howcome.core.errors import HowcomeError, suggest

if TYPE_CHECKING:
    from howcome.store.database import Database
    from howcome.user_profiles.access import Accounts

app = typer.Typer(name="user", help="Say who may see what, and make and revoke tokens.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="USER", help="The user's name. Letter case doesn't matter.")]
Cases = Annotated[list[str] | None, typer.Option("--case", metavar="MODEL:ID", help="A case of theirs. Repeatable.")]
Members = Annotated[list[str] | None, typer.Option("--member", metavar="USER", help="One of a household. Repeatable.")]


@app.command()
def add(
    context: typer.Context,
    user: Name,
    role: Annotated[
        str | None, typer.Option(help="member, operator or household. A new user's default: member.")
    ] = None,
    cases: Cases = None,
    members: Members = None,
) -> None:
    """Register a user, or give them more cases or members, and print a new token. It is shown only this once."""
    from howcome.models.catalogue import Catalogue

    pairs, known = _pairs(cases), Catalogue().names()
    print(_accounts(context).add(user, role, cases=pairs, members=members or ()))
    for model in sorted({model for model, _ in pairs} - set(known)):
        print(f'There is no model "{model}" yet, so its cases can\'t be seen. {suggest(model, known)}', file=sys.stderr)


@app.command("list")
def list_users(context: typer.Context, as_json: JsonOption = False) -> None:
    """List the registered users."""
    from rich.console import Console
    from rich.table import Column, Table

    accounts = _accounts(context).all()
    if as_json:
        for account in accounts:
            print_json(vars(account))
    elif not accounts:
        print("Nobody is registered. Add someone with: howcome user add NAME --case MODEL:ID")
    else:
        titles = "User", "Role", "Tokens", "Cases", "Members"
        table = Table(*(Column(title, overflow="fold") for title in titles), box=None, pad_edge=False)
        for account in accounts:
            cases = ", ".join(f"{model}:{case}" for model, ids in account.cases.items() for case in ids)
            table.add_row(account.name, account.role, str(account.tokens), cases, ", ".join(account.members))
        Console(markup=False, emoji=False, highlight=False).print(table)


@app.command()
def revoke(context: typer.Context, user: Name, cases: Cases = None, members: Members = None) -> None:
    """Revoke all of a user's tokens. With --case or --member, take away only those."""
    accounts = _accounts(context)
    if cases or members:
        accounts.withdraw(user, cases=_pairs(cases), members=members or ())
        print(f"Took {', '.join([*(cases or ()), *(members or ())])} away from {user}.")
    else:
        count = accounts.revoke(user)
        print(f"Revoked {count} {'token' if count == 1 else 'tokens'} of {user}.")


def open_database(context: typer.Context) -> "Database":
    from howcome.core.files import home_folder
    from howcome.store.database import Database

    database = Database(settings(context).database, home_folder())
    context.call_on_close(database.close)
    return database


def _accounts(context: typer.Context) -> "Accounts":
    from howcome.user_profiles.access import Accounts

    return Accounts(open_database(context))


def _pairs(cases: list[str] | None) -> list[tuple[str, str]]:
    pairs = []
    for written in cases or ():
        model, _, case = (part.strip() for part in written.partition(":"))
        if not (model and case):
            raise HowcomeError(f'"{written}" doesn\'t name both a model and a case. Write it as --case loan:1042.')
        pairs.append((model, case))
    return pairs
