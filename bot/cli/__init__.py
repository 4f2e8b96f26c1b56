"""The `duelpost` command."""

import typer

from bot.cli.simulate import simulate

app = typer.Typer(no_args_is_help=True)
app.command()(simulate)


@app.callback()
def duelpost() -> None:
    """A Discord bot that referees card-game matches played over days."""


def main() -> None:
    app()
