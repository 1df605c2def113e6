"""`howcome parse`."""

import typer

from howcome.channels.cli.common import ModelOption, input_lines, print_json, settings
from howcome.core.errors import HowcomeError

app = typer.Typer()


@app.command()
def parse(context: typer.Context, model: ModelOption = None) -> None:
    """Show how questions are understood: one a line in, one JSON object a line out."""
    from howcome.language.parsing import Parser
    from howcome.models.catalogue import Catalogue

    config, catalogue = settings(context), Catalogue()
    chosen = catalogue.get(model or config.model or catalogue.latest() or "loan")
    parser = Parser(
        chosen.card, has_case=chosen.has_case, encoder_name=config.encoder, kind=chosen.kind, models=catalogue.names()
    )
    for number, line in enumerate(input_lines(), start=1):
        try:
            print_json(parser.parse(line).to_dict())
        except HowcomeError as error:
            raise HowcomeError(f"Line {number}: {error}") from None
