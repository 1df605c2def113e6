"""`howcome user`: roles, cases and tokens."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from howcome.channels.cli.common import JsonOption, open_database, print_json
from howcome.core.errors import HowcomeError, suggest

if TYPE_CHECKING:
    from howcome.channels.rasa.links import Links
    from howcome.user_profiles.access import Accounts

app = typer.Typer(name="user", help="Say who may see what, and make and revoke tokens.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="USER", help="The user's name. Letter case doesn't matter.")]
Cases = Annotated[list[str] | None, typer.Option("--case", metavar="MODEL:ID", help="A case of theirs. Repeatable.")]
Models = Annotated[list[str] | None, typer.Option("--model", help="A model to use without a case. Repeatable.")]
AllCases = Annotated[
    list[str] | None,
    typer.Option("--all-cases", metavar="MODEL", help="A model of which every case is theirs. Repeatable."),
]
Members = Annotated[list[str] | None, typer.Option("--member", metavar="USER", help="One of a household. Repeatable.")]


@app.command()
def add(
    context: typer.Context,
    user: Name,
    role: Annotated[
        str | None, typer.Option(help="member, operator or household. A new user's default: member.")
    ] = None,
    cases: Cases = None,
    models: Models = None,
    all_cases: AllCases = None,
    members: Members = None,
) -> None:
    """Register a user, or add to what they have, and print a new token. It is shown only this once."""
    pairs, whole = _pairs(cases, models), _names(all_cases, "--all-cases")
    print(_accounts(context).add(user, role, cases=pairs, all_cases=whole, members=members or ()), flush=True)
    for doubt in dict.fromkeys(_doubts(pairs + _pairs(None, whole), context)):
        print(doubt, file=sys.stderr)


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
            held = {**account.cases, **dict.fromkeys(account.all_cases, ("all cases",))}
            cases = ", ".join(_written(model, case) for model, ids in held.items() for case in ids or [""])
            table.add_row(account.name, account.role, str(account.tokens), cases, ", ".join(account.members))
        Console(markup=False, emoji=False, highlight=False).print(table)


@app.command()
def revoke(
    context: typer.Context,
    user: Name,
    cases: Cases = None,
    models: Models = None,
    all_cases: AllCases = None,
    members: Members = None,
) -> None:
    """Revoke all of a user's tokens and links to chat services. With an option, take away only what it names."""
    accounts, pairs, whole = _accounts(context), _pairs(cases, models), _names(all_cases, "--all-cases")
    if pairs or whole or members:
        accounts.withdraw(user, cases=pairs, all_cases=whole, members=members or ())
        taken = [*(_written(*pair) for pair in pairs), *(f"all cases of {model}" for model in whole), *(members or ())]
        print(f"Took {', '.join(taken)} away from {user}.")
    else:
        count, senders = accounts.revoke(user), open_links(context).remove_all_of(user)
        unlinked = f", and unlinked {', '.join(senders)}" if senders else ""
        print(f"Revoked {count} {'token' if count == 1 else 'tokens'} of {user}{unlinked}.")


def open_links(context: typer.Context) -> "Links":
    from howcome.channels.rasa.links import Links

    return Links(open_database(context))


def _accounts(context: typer.Context) -> "Accounts":
    from howcome.user_profiles.access import Accounts

    return Accounts(open_database(context))


def _doubts(pairs: list[tuple[str, str]], context: typer.Context) -> Iterator[str]:
    """A model or a case may be granted before it arrives, but more often it was mistyped."""
    from howcome.models.catalogue import Catalogue
    from howcome.user_profiles.decisions import Decisions

    catalogue = Catalogue()
    decisions = Decisions(open_database(context), catalogue)
    for model, case in pairs:
        if model not in catalogue.names():
            yield f'There is no model "{model}" yet. {suggest(model, catalogue.names())}'
        elif case and not catalogue.is_demo(model):
            try:
                if not decisions.latest(in_use := catalogue.get(model), case):
                    in_use.case(case)
            except HowcomeError as error:
                yield str(error)


def _written(model: str, case: str) -> str:
    return f"{model}:{case}" if case else model


def _names(models: list[str] | None, option: str) -> list[str]:
    if any(not model.strip() or ":" in model for model in models or ()):
        raise HowcomeError(
            f"{option} takes a model's name alone, as in {option} alarm. For a case, use --case loan:1042."
        )
    return [model.strip() for model in models or ()]


def _pairs(cases: list[str] | None, models: list[str] | None) -> list[tuple[str, str]]:
    from howcome.user_profiles.access import NO_CASE

    pairs = [(model, NO_CASE) for model in _names(models, "--model")]
    for written in cases or ():
        model, _, case = (part.strip() for part in written.partition(":"))
        if not (model and case):
            raise HowcomeError(
                f'"{written}" doesn\'t name both a model and a case. '
                "Write it as --case loan:1042, or give a model without a case as --model alarm."
            )
        pairs.append((model, case))
    return pairs
