"""Every word that a player reads, as Fluent files in one folder for each language."""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message

LANGUAGES = ("en", "ja")


class MissingMessage(LookupError):
    """A message, or a value that it needs, does not exist."""


class Words:
    """The messages of one language. Call it with a key, `message` or `message.attribute`, and values."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.keys: list[str] = []
        self._bundle = FluentBundle([language], use_isolating=False)
        for path in sorted((Path(__file__).parent / language).glob("*.ftl")):
            resource = FluentResource(path.read_text("utf-8"))
            self._bundle.add_resource(resource)
            self.keys += [entry.id.name for entry in resource.body if isinstance(entry, Message)]
        # Boards repeat the same few phrases, and Fluent formats numbers slowly.
        self._format = lru_cache(maxsize=8192)(self._format_anew)

    def __call__(self, key: str, /, **values: str | int) -> str:
        return self._format(key, **values)

    def __contains__(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return False
        return not attribute or attribute in self._bundle.get_message(name).attributes

    def _format_anew(self, key: str, /, **values: str | int) -> str:
        if key not in self:
            raise MissingMessage(f"{self.language}: {key}")
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise MissingMessage(f"{self.language}: {key} has only attributes")
        # Cards say 3000, where Fluent would write 3,000.
        ungrouped = {name: str(n) for name, n in values.items() if isinstance(n, int) and n >= 1000}
        text, errors = self._bundle.format_pattern(pattern, values | ungrouped)
        if errors:
            raise MissingMessage(f"{self.language}: {key}: {errors[0]}")
        return str(text)


def language_of(locale: object) -> str:
    """The language to use for a Discord locale such as `en-GB`."""
    language = str(locale).partition("-")[0]
    return language if language in LANGUAGES else LANGUAGES[0]


@cache
def words_in(language: str) -> Words:
    return Words(language)
