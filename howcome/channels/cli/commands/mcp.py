"""`howcome mcp`"""

import typer

from howcome.channels.cli.common import UserOption, open_assistant

app = typer.Typer()


@app.command()
def mcp(context: typer.Context, user: UserOption = None) -> None:
    """Serve an agent by the Model Context Protocol, on standard input and output. Needs the `mcp` extra."""
    from howcome.channels.mcp.server import serve_stdio

    serve_stdio(open_assistant(context), user)
