"""Works out which match a command is about. There is no hidden current match."""

from discord import Thread

from bot.commands.call import Call
from bot.commands.routing import Interruption
from bot.matches.match import Match
from bot.matches.outlook import Summary
from bot.refusal import Refusal
from bot.render.records import which_match_screen


async def find_match(call: Call, then: str = "hand", *, watching: bool = False) -> str:
    """The one played here, or else the caller's only one. Several are offered, to go on to `then`.

    With `watching`, other people's matches and finished ones count too.
    """
    directory, guild = call.referee.directory, call.interaction.guild_id
    # In the thread of a damaged match, a move must not land in some other one.
    in_thread = isinstance(call.interaction.channel, Thread)
    here = await directory.matches_in(call.interaction.channel_id or 0, strict=in_thread)
    own_here = [match for match in here if match.seat_of(call.user) is not None and not match.result]
    if own_here:
        return _only(call, own_here, then)
    if here and here[0].home.channel != call.interaction.channel_id:
        return here[0].id  # A match's own thread never stands for another.

    own = [match for match in await directory.live_matches(call.user) if guild in (None, match.home.guild)]
    if watching and not own:
        finished = await directory.finished_matches(call.user)
        own = [match for match in here if not match.result]
        own = own or [match for match in finished if guild in (None, match.home.guild)][:1]
    if not own:
        raise Refusal("no-match")
    return _only(call, own, then)


def _only(call: Call, matches: list[Match], then: str) -> str:
    if len(matches) > 1:
        raise Interruption(which_match_screen([Summary.of(match) for match in matches], then, call.words))
    return matches[0].id
