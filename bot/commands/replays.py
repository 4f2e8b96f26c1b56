"""Stepping through a finished match."""

from bot.commands.call import Call
from bot.commands.routing import Interruption, control, slash
from bot.matches.afterwards import replays
from bot.matches.outlook import Summary
from bot.refusal import Refusal
from bot.render.matches import which_match_screen
from bot.render.replay import replay_screen
from bot.render.screen import Screen


@slash("replay")
async def replay(call: Call) -> None:
    directory = call.referee.directory
    finished = [match for match in await directory.matches_in(call.channel) if match.result]
    finished = finished or await directory.finished_matches(call.user)
    if not finished:
        raise Refusal("nothing-to-replay")
    if len(finished) > 1:
        raise Interruption(which_match_screen(list(map(Summary.of, finished)), "replay", call.words))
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
        replay_screen(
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
