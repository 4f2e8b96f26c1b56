"""Looking at matches: the field, the trash, the log, the list of them, and replays."""

from collections.abc import Awaitable, Callable

from bot.commands.agreements import ask_to_concede, make_offer
from bot.commands.call import Call
from bot.commands.finding import find_match
from bot.commands.panel import open_panel
from bot.commands.routing import Interruption, control, slash
from bot.locales import words_in
from bot.matches import replays
from bot.matches.log import read_entries, story
from bot.matches.outlook import Summary, board_of
from bot.refusal import Refusal
from bot.render import records
from bot.render.board import board_screen
from bot.render.screen import Screen


@slash("field")
async def field(call: Call) -> None:
    call.count("posts")
    sitting = await call.referee.gate.look(await find_match(call, "field", watching=True))
    board = await board_of(call.referee.backend, sitting)
    await call.show(board_screen(board, words_in(sitting.match.home.language)), public=True)


async def show_field(call: Call, match_id: str) -> None:
    await call.show(
        board_screen(await board_of(call.referee.backend, await call.referee.gate.look(match_id)), call.words)
    )


@slash("trash")
async def trash(call: Call) -> None:
    await show_trash(call, await find_match(call, "trash", watching=True))


async def show_trash(call: Call, match_id: str) -> None:
    sitting = await call.referee.gate.look(match_id)
    view = sitting.game.view(sitting.state, None)
    await call.show(records.trash_screen(Summary.of(sitting.match), sitting.game, view, call.words))


@slash("log")
async def log(call: Call) -> None:
    await show_log(call, await find_match(call, "log", watching=True))


@control("log")
async def show_log(call: Call, match_id: str, page: str | None = None, *button: str) -> None:
    sitting = await call.referee.gate.look(match_id)
    match = sitting.match
    told = story(
        await read_entries(call.referee.backend, match_id, 0, match.logged), match.seat_of(call.user)
    )
    number = None if page is None else int(page)
    await call.show(records.log_screen(Summary.of(match), sitting.game, told, call.words, number))


@slash("matches")
async def matches(call: Call) -> None:
    await list_matches(call)


@control("matches")
async def list_matches(call: Call, page: str = "0", *button: str) -> None:
    referee = call.referee
    live = await referee.directory.live_matches(call.user)
    live.sort(key=lambda m: (bool(m.clock.pause), m.seats[m.awaiting].user != call.user, m.clock.deadline))
    listed = [(Summary.of(match), await referee.announcements.place_of(match)) for match in live]
    challenges = await referee.directory.open_challenges(call.user)
    await call.show(records.matches_screen(call.user, listed, challenges, call.words, int(page)))


@slash("replay")
async def replay(call: Call) -> None:
    directory = call.referee.directory
    finished = [
        match for match in await directory.matches_in(call.interaction.channel_id or 0) if match.result
    ]
    finished = finished or await directory.finished_matches(call.user)
    if not finished:
        raise Refusal("nothing-to-replay")
    if len(finished) > 1:
        raise Interruption(records.which_match_screen(list(map(Summary.of, finished)), "replay", call.words))
    await show_replay(call, finished[0].id)


@control("replay")
async def show_replay(call: Call, match_id: str, step: str = "0", *button: str) -> None:
    sitting = await call.referee.gate.look(match_id)
    match, game = sitting.match, sitting.game
    played = await replays.load_replay(call.referee.backend, call.referee.card_sets, match)
    try:
        frames = [frame for frame in replays.frames(game, played) if frame.entry.events]
    except replays.ReplayError:
        raise Refusal("replay-outdated") from None
    number = min(int(step), len(frames) - 1)
    frame = frames[number]
    hands = [game.view(frame.state, seat).hand for seat in (0, 1)] if match.hands_shown else None
    await call.show(
        records.replay_screen(
            Summary.of(match),
            game,
            game.view(frame.state, None),
            frame.entry.seen_by(None),
            hands,
            call.words,
            step=number,
            steps=len(frames),
            may_offer=match.seat_of(call.user) is not None,
        )
    )


@control("replay-file")
async def send_replay_file(call: Call, match_id: str) -> None:
    match = (await call.referee.gate.look(match_id)).match
    if not match.hands_shown:
        raise Refusal("hands-not-shown")
    played = await replays.load_replay(call.referee.backend, call.referee.card_sets, match)
    file = f"duelpost-{match_id}.json", played.model_dump_json(exclude_defaults=True).encode()
    await call.show_aside(Screen(call.words("replay-file-sent"), file=file))


_SEQUELS: dict[str, Callable[..., Awaitable[None]]] = {
    "hand": open_panel,
    "field": show_field,
    "trash": show_trash,
    "log": show_log,
    "replay": show_replay,
    "concede": ask_to_concede,
    "offer": make_offer,
}


@control("which")
async def go_on_with_match(call: Call, then: str, *menu: str) -> None:
    """Carries on with a command once the caller has said which match they meant."""
    sequel, *arguments = then.split(":")
    await _SEQUELS[sequel](call, call.values[0], *arguments)
