"""Adding everyday facts, and deciding which of them readers see."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from howcome.channels.cli.commands.analogy.facts import (
    DomainOption,
    LevelOption,
    RelationArgument,
    TabooOption,
    TaskOption,
    database_and_viewer,
    task_of,
)
from howcome.channels.cli.common import JsonOption, UserOption, print_json, working
from howcome.core.errors import HowcomeError

if TYPE_CHECKING:
    from howcome.analogies.contributions import Contribution, Contributions

app = typer.Typer()

PluralOption = Annotated[bool | None, typer.Option("--plural/--singular", help="The verb that the source takes.")]
Ids = Annotated[list[str], typer.Argument(help="As `review` lists them.")]


@app.command("templates")
def show_templates(
    context: typer.Context,
    relation: RelationArgument = None,
    model: TaskOption = None,
    task: TabooOption = "",
    user: UserOption = None,
) -> None:
    """Show the six templates or, for one of them, domains to try."""
    from howcome.analogies.checks import checked_relation
    from howcome.analogies.templates import hints, templates

    chosen = checked_relation(relation) if relation else None
    for template in templates().values():
        if chosen in (None, template.relation):
            print(f"{template.relation:22}{template.sentence}\n{'':22}{template.rule}")
    if chosen:
        for hint in hints(chosen, task_of(database_and_viewer(context, user)[1], model, task)):
            print(f"{hint.domain:22}{hint.example}\n{'':22}Try: {', '.join(hint.topics)}")


@app.command()
def contribute(
    context: typer.Context,
    relation: Annotated[str, typer.Argument(help="A template, as `templates` lists them.")],
    source: Annotated[str, typer.Argument(help='At most five words, such as "dark clouds".')],
    outcome: Annotated[str, typer.Argument(help='At most five words, such as "rain".')],
    domain: DomainOption = None,
    level: LevelOption = None,
    plural: PluralOption = None,
    model: TaskOption = None,
    task: TabooOption = "",
    user: UserOption = None,
    as_json: JsonOption = False,
) -> None:
    """Offer an analogy. Nobody sees it until an operator approves it."""
    from howcome.analogies.checks import Draft
    from howcome.analogies.contributions import Contributions

    database, viewer = database_and_viewer(context, user)
    draft = Draft(relation=relation, source=source, outcome=outcome, domain=domain, level=level, plural=plural)
    _show(Contributions(database).add(viewer.name, draft, task=task_of(viewer, model, task)), as_json)


@app.command("import")
def import_file(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A table with relation, source and outcome, or ConceptNet triples.")],
    limit: Annotated[int, typer.Option(min=1, help="The most facts to queue.")] = 1000,
    user: UserOption = None,
) -> None:
    """Check a file's facts, and queue those that pass for review."""
    from howcome.analogies.imports import import_facts

    with working("Checking facts"):
        report = import_facts(_for_operator(context, user), file, limit=limit)
    print(f"Queued {report.queued} for review, {report.doubted} of them with doubts.")
    if report.refused:
        reasons = ", ".join(f"{count} {reason}" for reason, count in report.refused.most_common())
        print(f"Refused {report.refused.total()}: {reasons}.", *report.examples, sep="\n")
    if report.unread:
        print(f"Stopped at the limit of {limit}. Run it again for the next ones.")
    if report.queued:
        print("The checks can't tell what is true: read them with `howcome analogy review`, then approve them.")
    elif set(report.refused) != {"repeat"}:
        raise HowcomeError(f"Nothing in {file} was queued. The reasons are above.")


@app.command()
def review(
    context: typer.Context,
    status: Annotated[str, typer.Option(help="pending, approved or rejected.")] = "pending",
    limit: Annotated[int, typer.Option(min=1, max=1_000_000)] = 1000,
    user: UserOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the added facts that await a decision, oldest first."""
    listed = _for_operator(context, user).listed(status.lower(), limit=limit)
    for contribution in listed:
        _show(contribution, as_json)
    if not (listed or as_json):
        print(f"No analogies are {status}.")


@app.command()
def approve(context: typer.Context, ids: Ids, user: UserOption = None) -> None:
    """Let readers see these facts."""
    _decide(context, ids, user, approve=True)


@app.command()
def reject(context: typer.Context, ids: Ids, user: UserOption = None) -> None:
    """Turn these facts down, or withdraw them."""
    _decide(context, ids, user, approve=False)


@app.command()
def amend(
    context: typer.Context,
    fact: Annotated[str, typer.Argument(help="Its id.")],
    relation: str | None = None,
    source: str | None = None,
    outcome: str | None = None,
    domain: DomainOption = None,
    level: LevelOption = None,
    plural: PluralOption = None,
    user: UserOption = None,
) -> None:
    """Correct an added fact. It then awaits approval."""
    given = {"relation": relation, "source": source, "outcome": outcome, "domain": domain, "level": level}
    changes = {name: value for name, value in (given | {"plural": plural}).items() if value is not None}
    if not changes:
        raise HowcomeError("There is nothing to amend. Give a field, such as --outcome.")
    _show(_for_operator(context, user).amend(fact, **changes), as_json=False)


def _decide(context: typer.Context, ids: list[str], user: str | None, *, approve: bool) -> None:
    _for_operator(context, user).decide(ids, approve=approve)
    print(f"{'Approved' if approve else 'Rejected'} {len(set(ids))}.")


def _show(contribution: "Contribution", as_json: bool) -> None:
    shown = contribution.to_dict()
    if as_json:
        print_json(shown)
        return
    doubts = "".join(f"; doubt: {doubt}" for doubt in contribution.doubts)
    print(f"{shown['id']}  {shown['statement']}")
    print(f"{'':12}{shown['status']}, {shown['domain']}, level {shown['level']}, {shown['origin']}{doubts}")


def _for_operator(context: typer.Context, user: str | None) -> "Contributions":
    from howcome.analogies.contributions import Contributions

    return Contributions(database_and_viewer(context, user, operator=True)[0])
