"""A game's rules by topic, and its lessons."""

import re

from discord import ButtonStyle, Embed
from rapidfuzz import fuzz

from bot.decks.spelling import loose_key
from bot.engine import GAMES
from bot.locales import LANGUAGES, words_in
from bot.render.layout import AnyLayout, layout_of
from bot.render.screen import ACCENT, BUTTONS_IN_A_ROW, OPTIONS, ROWS, Option, Screen, button, select
from bot.render.text import plain

CLOSE_ENOUGH = 80


def topics_of(layout: AnyLayout) -> list[str]:
    prefix = f"{layout.game.id}-rule-"
    return [key.removeprefix(prefix) for key in layout.words.keys if key.startswith(prefix)]


def find_topics(layout: AnyLayout, text: str) -> list[str]:
    """The best first, by title, then keyword, then wording, in either language. All of them for no text."""
    wanted = loose_key(text)
    scores = {topic: _score(layout, topic, wanted) if wanted else 100 for topic in topics_of(layout)}
    return sorted(
        (topic for topic in scores if scores[topic] >= CLOSE_ENOUGH), key=lambda topic: -scores[topic]
    )


def rule_screen(layout: AnyLayout, topic: str) -> Screen:
    topics = topics_of(layout)
    topic = topic if topic in topics else topics[0]
    embed = Embed(
        title=layout.say(f"rule-{topic}.title"), description=layout.say(f"rule-{topic}"), colour=ACCENT
    )
    embed.set_footer(text=layout.say("name"))
    options = [Option(other, layout.say(f"rule-{other}.title")) for other in topics]
    menus = [
        [
            select(
                layout.words("rules-other"),
                options[start : start + OPTIONS],
                "rule",
                layout.game.id,
                topic,
                start,
            )
        ]
        for start in range(0, len(options), OPTIONS)
    ]
    return Screen(embeds=[embed], rows=menus[:ROWS])


def lessons_screen(layout: AnyLayout) -> Screen:
    words, game = layout.words, layout.game
    titles = {name: f"{n}. {layout.say(f'lesson-{name}.title')}" for n, name in enumerate(game.lessons, 1)}
    description = f"{layout.say('name.about')}\n\n{words('lessons-intro')}"
    buttons = [
        button(title, "lesson", game.id, name, style=ButtonStyle.primary) for name, title in titles.items()
    ]
    others = [Option(other, words(f"{other}-name")) for other in GAMES if other != game.id]
    rows = [buttons[start : start + BUTTONS_IN_A_ROW] for start in range(0, len(buttons), BUTTONS_IN_A_ROW)]
    rows.append([select(words("lessons-other"), others, "lessons", game.id)])
    return Screen(embeds=[Embed(title=layout.say("name"), description=description, colour=ACCENT)], rows=rows)


def lesson_hint(layout: AnyLayout, name: str) -> Screen:
    labels = [layout.label(view, move) for view, move in layout.game.walk_through(name)]
    lines = [f"{number}\\. ||{plain(label)}||" for number, label in enumerate(labels, 1)]
    return Screen("\n".join([layout.words("lesson-solution"), *lines]))


def _score(layout: AnyLayout, topic: str, wanted: str) -> float:
    best = 0.0
    for language in LANGUAGES:
        say = layout_of(layout.game, words_in(language)).say
        titles = [loose_key(topic), loose_key(say(f"rule-{topic}.title"))]
        keywords = [loose_key(word) for word in re.split("[,、，]", say(f"rule-{topic}.keywords"))]
        best = max(
            best,
            *(fuzz.ratio(wanted, title) + 1 for title in titles),
            *(fuzz.ratio(wanted, keyword) for keyword in keywords),
            90 if any(wanted in name for name in titles + keywords) else 0,
            CLOSE_ENOUGH if wanted in loose_key(say(f"rule-{topic}")) else 0,
        )
    return best
