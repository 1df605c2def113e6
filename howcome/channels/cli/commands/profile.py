"""`howcome profile`: what is held on a reader."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from howcome.channels.cli.common import JsonOption, open_database, print_json, settings
from howcome.core.errors import HowcomeError

if TYPE_CHECKING:
    from howcome.user_profiles.profiles import Profiles

app = typer.Typer(name="profile", help="Set, see, export or erase what is held on a reader.", no_args_is_help=True)

Reader = Annotated[str, typer.Argument(metavar="USER", help="The reader's name.")]

BASES = {
    "stated": "stated",
    "learned": "learned from feedback",
    "assigned": "picked by chance, for a study",
    "trying": "being tried, since an answer didn't help",
    "default": "the default",
}


@app.command("set")
def state(
    context: typer.Context,
    user: Reader,
    level: Annotated[int | None, typer.Option(help="A school grade from 1 to 18; 13 and up is university.")] = None,
    style: Annotated[str | None, typer.Option(help="plain, concept or analogy.")] = None,
    length: Annotated[str | None, typer.Option(help="short, normal or long.")] = None,
    interest: Annotated[list[str] | None, typer.Option(help="Where analogies come from, such as sports.")] = None,
    knows: Annotated[list[str] | None, typer.Option(help="A field whose terms need no explaining.")] = None,
    unset: Annotated[list[str] | None, typer.Option(help="Take back level, style, length, interests or knows.")] = None,
) -> None:
    """State what suits a reader. Repeat --interest or --knows for several; they replace the earlier ones."""
    if all(option is None for option in (level, style, length, interest, knows, unset)):
        raise HowcomeError("There is nothing to set. Give --level, --style, --length, --interest or --knows.")
    profiles = _profiles(context)
    profiles.state(user, level=level, style=style, length=length, interests=interest, knows=knows, unset=unset or ())
    _print_profile(profiles, user)


@app.command()
def show(context: typer.Context, user: Reader, as_json: JsonOption = False) -> None:
    """Show how a reader's next answer will be put, and why."""
    profiles = _profiles(context)
    if as_json:
        print_json(profiles.summary(user))
    else:
        _print_profile(profiles, user)


@app.command()
def export(context: typer.Context, user: Reader) -> None:
    """Print all that is held on a reader, as JSON."""
    print(json.dumps(_profiles(context).export(user), indent=2))


@app.command()
def erase(
    context: typer.Context,
    user: Reader,
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
) -> None:
    """Delete a reader's profile, conversations, ratings, disputes and links. Their role, cases and tokens stay."""
    if not yes and sys.stdin.isatty():
        typer.confirm(f"Erase all that is held on {user}? This can't be undone.", abort=True)
    from howcome.store.misunderstood import Misunderstood

    lessons = Misunderstood(open_database(context))
    before, erased = len(lessons.lost()), _profiles(context).erase(user)
    print(f"Erased what was held on {user}." if erased else f"Nothing was held on {user}.")
    if lost := len(lessons.lost()) - before:
        print(f"Their labelled questions went too ({lost}), so howcome no longer learns from them.")


def _profiles(context: typer.Context) -> "Profiles":
    from howcome.user_profiles.profiles import Profiles

    return Profiles(open_database(context), settings(context).readers)


def _print_profile(profiles: "Profiles", user: str) -> None:
    summary = profiles.summary(user)
    lines = {"Reader": summary["user"]}
    lines |= {part.title(): f"{summary[part]} ({BASES[basis]})" for part, basis in summary["basis"].items()}
    lists = {"Interests": "interests", "Knows": "knows", "Explained": "known_terms"}
    lines |= {title: ", ".join(summary[key]) for title, key in lists.items() if summary[key]}
    for title, text in lines.items():
        print(f"{title:<11}{text}")
