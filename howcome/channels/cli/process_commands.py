"""The commands for analogies between processes. The `analogy` group mounts them."""

import typer

app = typer.Typer()
