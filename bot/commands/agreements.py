"""Conceding, and what players may agree on: a pause, extra time, a draw, showing their hands."""

from collections.abc import Callable
from typing import cast

from discord import ButtonStyle, app_commands

from bot.commands.call import Call
from bot.commands.finding import find_match
from bot.commands.homes import home_here, server_of
from bot.commands.panel import act
from bot.commands.routing import choices, control, slash
from bot.matches import offers, stoppages
from bot.matches.gate import seat_in
from bot.matches.match import Match, OfferKind
from bot.matches.offers import Outages
from bot.matches.sitting import Sitting
from bot.refusal import Refusal
from bot.render.screen import Screen, button
from bot.render.text import fill


@slash("concede")
async def concede(call: Call) -> None:
    await ask_to_concede(call, await find_match(call, "concede"))


async def ask_to_concede(call: Call, match_id: str) -> None:
    match, words = (await call.referee.gate.look(match_id)).match, call.words
    opponent = match.seats[1 - seat_in(match, call.user)]
    if match.result:
        raise Refusal("match-over")
    buttons = [
        button(words("concede-yes"), "concede", match_id, style=ButtonStyle.danger),
        button(words("concede-no"), "hand", match_id),
    ]
    await call.show(Screen(fill(words, "concede-ask", name=opponent.name), rows=[buttons]))


@control("concede")
async def confirm_concession(call: Call, match_id: str) -> None:
    await act(call, match_id, lambda draft: stoppages.concede(draft.sitting, draft.index))


@slash("offer")
@app_commands.choices(what=choices("offer", ("pause", "resume", "extra", "draw")))
async def offer(call: Call, what: str) -> None:
    await make_offer(call, await find_match(call, f"offer:{what}"), what)


@control("show-hands")
async def offer_to_show_hands(call: Call, match_id: str) -> None:
    await make_offer(call, match_id, "hands")


async def make_offer(call: Call, match_id: str, what: str) -> None:
    call.count("posts")
    match = (await call.referee.gate.look(match_id)).match
    if what == "resume" and offers.may_resume_alone(match, seat_in(match, call.user)):
        here = home_here(call, await server_of(call)) if match.is_cut_off else None
        await act(call, match_id, lambda draft: stoppages.resume(draft.sitting, here))
        return
    kind = cast(OfferKind, what)
    sitting = await _settle(
        call, match, lambda sitting, seat, outages: offers.propose(sitting, seat, kind, outages)
    )
    await call.show_aside(Screen(call.words("offer-sent" if sitting.match.offer else "offer-agreed")))


@control("offer")
async def answer_offer(call: Call, match_id: str, serial: str, answer: str) -> None:
    def decide(sitting: Sitting, seat: int, outages: Outages) -> None:
        offers.answer(sitting, seat, int(serial), answer == "yes", outages)

    await _settle(call, (await call.referee.gate.look(match_id)).match, decide)
    await call.say("offer-agreed" if answer == "yes" else "offer-dropped")


async def _settle(call: Call, match: Match, change: Callable[[Sitting, int, Outages], None]) -> Sitting:
    referee = call.referee
    outages = await referee.uptime.outages(match.home.guild) or ()
    return await referee.gate.act(
        match.id, call.user, call.interaction.id, lambda draft: change(draft.sitting, draft.index, outages)
    )
