"""The one way to tell a player no."""


class Refusal(Exception):
    """Nothing was changed, and the message `refusal-<code>` says why and what to do.

    Values are plain text; whoever shows them escapes them.
    """

    def __init__(self, code: str, **values: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.values = values
