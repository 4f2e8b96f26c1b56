"""Each limit passes at its edge and fails just past it."""

import pytest

from tests.support.limits import COMPONENTS_V2, MIB, check_request


def message(files=None, **body):
    return "POST", "/channels/1/messages", {"content": "hi", **body}, files


def embed(**parts):
    return message(embeds=[parts])


def row(*components):
    return {"type": 1, "components": list(components)}


def button(n=0, **parts):
    return {"type": 2, "custom_id": f"b{n}", "label": "Go", **parts}


def select(count=2, option=None, **parts):
    options = [{"label": "Elf", "value": str(n), **(option or {})} for n in range(count)]
    return message(components=[row({"type": 3, "custom_id": "s", "options": options, **parts})])


def answer(kind, **data):
    return "POST", "/interactions/1/token/callback", {"type": kind, "data": data}


def modal(title="Deck", label="List", count=1, **text):
    inputs = [{"type": 4, "custom_id": str(n), **text} for n in range(count)]
    labels = [{"type": 18, "label": label, "component": one} for one in inputs]
    return answer(9, title=title, custom_id="m", components=labels)


def option(name="card", **parts):
    return {"type": 3, "name": name, "description": "Which", **parts}


def command(**parts):
    return "PUT", "/applications/1/commands", [{"name": "play", "description": "Play", **parts}]


def choices(count=1, name="Elf", value="elf"):
    return [{"name": name, "value": value}] * count


def v2(*texts):
    return message(content="", flags=COMPONENTS_V2, components=[{"type": 10, "content": t} for t in texts])


EDGES = {
    "content": (2000, lambda n: message(content="あ" * n)),
    "nonce": (25, lambda n: message(nonce="n" * n)),
    "embed list": (10, lambda n: message(embeds=[{"title": "t"}] * n)),
    "embed title": (256, lambda n: embed(title="x" * n)),
    "embed description": (4096, lambda n: embed(description="x" * n)),
    "embed footer": (2048, lambda n: embed(footer={"text": "x" * n})),
    "field list": (25, lambda n: embed(fields=[{"name": "a", "value": "b"}] * n)),
    "field value": (1024, lambda n: embed(fields=[{"name": "a", "value": "b" * n}])),
    "all embeds": (3000, lambda n: message(embeds=[{"description": "x" * n}] * 2)),
    "10 MiB": (10 * MIB, lambda n: message({"a.png": n})),
    "25 MiB": (5, lambda n: message({f"{i}.png": 5 * MIB for i in range(n)})),
    "attachment list": (10, lambda n: message({f"{i}.png": 1 for i in range(n)})),
    "row list": (5, lambda n: message(components=[row(button(i)) for i in range(n)])),
    "row has": (5, lambda n: message(components=[row(*map(button, range(n)))])),
    "custom_id": (100, lambda n: message(components=[row(button(custom_id="x" * n))])),
    "button label": (80, lambda n: answer(7, components=[row(button(label="x" * n))])),
    "option list": (25, select),
    "option label": (100, lambda n: select(option={"label": "x" * n})),
    "option description": (100, lambda n: select(option={"description": "x" * n})),
    "placeholder": (150, lambda n: select(placeholder="x" * n)),
    "max_values": (2, lambda n: select(max_values=n)),
    "preselected": (1, lambda n: select(n, {"default": True})),
    "v2 component list": (40, lambda n: v2(*"x" * n)),
    "v2 text": (2000, lambda n: v2("x" * n, "x" * n)),
    "modal title": (45, lambda n: modal(title="x" * n)),
    "modal component list": (5, lambda n: modal(count=n)),
    "input label": (45, lambda n: modal(label="x" * n)),
    "input's lengths": (4000, lambda n: modal(max_length=n)),
    "choice list": (25, lambda n: answer(8, choices=choices(n))),
    "choice name": (100, lambda n: answer(8, choices=choices(name="x" * n))),
    "choice value": (100, lambda n: answer(8, choices=choices(value="x" * n))),
    "thread name": (100, lambda n: ("POST", "/channels/1/messages/2/threads", {"name": "x" * n})),
    "valid name": (32, lambda n: command(name_localizations={"ja": "ー" * n})),
    "description of play": (100, lambda n: command(description_localizations={"ja": "あ" * n})),
    "option list of play": (25, lambda n: command(options=[option(f"o{i}") for i in range(n)])),
    "over 8000": (
        3,
        lambda n: command(options=[option(f"o{i}", choices=choices(25, "x" * 100)) for i in range(n)]),
    ),
}


@pytest.mark.parametrize("limit", EDGES)
def test_a_size_is_allowed_up_to_its_limit(limit):
    most, build = EDGES[limit]
    assert check_request(*build(most)) == []
    assert any(limit in problem for problem in check_request(*build(most + 1)))


FIELD = [{"image": {"url": "attachment://field.png"}}]
RULES = {
    "is empty": (message(), message(content=" ")),
    "names no file": (message({"field.png": 1}, embeds=FIELD), message({"other.png": 1}, embeds=FIELD)),
    "field.png names": (answer(7, embeds=FIELD), answer(7, embeds=FIELD, attachments=[])),
    "not an emoji": (select(option={"emoji": {"name": "⚔️"}}), select(option={"emoji": {"name": "★"}})),
    "neither label": (message(components=[row(button())]), message(components=[row(button(label=""))])),
    "'b0' is repeated": (message(components=[row(button())]), message(components=[row(button())] * 2)),
    "option value": (select(1, {"value": "x"}), select(2, {"value": "x"})),
    "'Play' is not a valid": (command(), command(name="Play")),
    "'出す・置く' is not": (command(name="出す"), command(name_localizations={"ja": "出す・置く"})),
    "not a locale": (command(name_localizations={"ja": "a"}), command(name_localizations={"jp": "a"})),
    "ja name 'b' is repeated": (
        command(options=[option("a", name_localizations={"ja": "a"}), option("b")]),
        command(options=[option("a", name_localizations={"ja": "b"}), option("b")]),
    ),
    "follows an optional": (
        command(options=[option("a", required=True), option("b")]),
        command(options=[option("a"), option("b", required=True)]),
    ),
    "both choices": (
        command(options=[option(choices=choices())]),
        command(options=[option(choices=choices(), autocomplete=True)]),
    ),
    "nests": (
        command(options=[option(type=2, options=[option(type=1, options=[option()])])]),
        command(options=[option(type=1, options=[option(type=1)])]),
    ),
}


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_tells_good_from_bad(rule):
    good, bad = RULES[rule]
    assert check_request(*good) == []
    assert any(rule in problem for problem in check_request(*bad))
