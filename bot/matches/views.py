"""A match as the public may see it, and as one of its players may. Nothing else reaches `render`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.engine import AnyGame, Move, Note, Prompt, View
from bot.matches.match import Home, Match, PauseReason, Result
from bot.matches.options import PanelOption
from bot.matches.recap import events_since, unread_events
from bot.matches.session import PlayerSession, Trial
from bot.matches.timing.timekeeper import TIMEOUTS_TO_LOSE
from bot.matches.transaction import MatchTransaction
from bot.storage.backend import Backend


@dataclass(frozen=True, slots=True)
class Summary:
    """What anyone may know of a match, apart from its field."""

    id: str
    game: str
    home: Home
    pace: int
    users: tuple[int, ...]
    names: tuple[str, ...]
    computer: str | None
    lesson: str | None
    turn: int
    awaiting: int
    deadline: float
    paused: PauseReason | None
    last_chance: bool
    """One more timeout ends the match."""
    away_until: tuple[float | None, ...]
    result: Result | None
    rated: bool = True
    tournament: str | None = None
    ends_at: float | None = None
    reserves: tuple[int, ...] = ()
    """Each seat's seconds in reserve, in a match that has one."""
    is_in_reserve: bool = False
    """The awaited player's deadline includes their reserve."""
    started_at: float | None = None
    handoff: int = 0
    timeouts: tuple[int, ...] = (0, 0)
    """Each seat's turns timed out in a row."""
    puzzle: str | None = None
    is_practice: bool = False

    @classmethod
    def of(cls, match: Match) -> "Summary":
        return cls(
            id=match.id,
            game=match.game,
            home=match.home,
            pace=match.pace,
            users=tuple(seat.user for seat in match.seats),
            names=tuple(seat.name for seat in match.seats),
            computer=match.computer,
            lesson=match.lesson,
            turn=match.turn,
            awaiting=match.awaiting,
            deadline=match.deadline,
            paused=match.clock.pause.reason if match.clock.pause else None,
            last_chance=match.seats[match.awaiting].timeouts == TIMEOUTS_TO_LOSE - 1,
            away_until=tuple(seat.schedule.away and seat.schedule.away[1] for seat in match.seats),
            result=match.result,
            rated=match.rated,
            tournament=match.tournament,
            ends_at=match.ends_at,
            reserves=(int(match.reserve_of(0)), int(match.reserve_of(1))) if match.reserve else (),
            is_in_reserve=bool(match.clock.drawn),
            started_at=match.started_at,
            handoff=match.handoff,
            timeouts=(match.seats[0].timeouts, match.seats[1].timeouts),
            puzzle=match.puzzle,
            is_practice=match.is_practice,
        )


@dataclass(frozen=True, slots=True)
class PublicView:
    summary: Summary
    game: AnyGame
    view: View
    """A spectator's."""
    asked: str | None
    """The kind of prompt that the awaited player has."""
    story: Sequence[Note]
    now: float = 0


@dataclass(frozen=True, slots=True)
class PlanView:
    moves: Sequence[Sequence[Move]]
    confirmed: int
    bold: bool
    story: Sequence[Note]
    end: str | None


@dataclass(frozen=True, slots=True)
class PlayerView:
    """What one player may know of a match, and what they can do in it."""

    summary: Summary
    game: AnyGame
    seat: int
    token: int
    view: View
    prompt: Prompt | None
    options: Sequence[PanelOption]
    recap: Sequence[Note]
    plan: PlanView | None
    """Set when the view is a preview, and only then."""
    plan_stopped: str | None
    focus: str
    try_out: Callable[..., Trial | None] = field(compare=False)
    """See `PlayerSession.try_out`."""

    @property
    def news(self) -> list[Note]:
        """Returns what has happened lately, and then what the plan would lead to."""
        return [*self.recap, *(self.plan.story if self.plan else ())]


async def load_public_view(backend: Backend, txn: MatchTransaction) -> PublicView:
    match, prompt = txn.match, txn.prompt
    return PublicView(
        summary=Summary.of(match),
        game=txn.game,
        view=txn.game.view(txn.state, None),
        asked=prompt.kind if prompt else None,
        story=await events_since(backend, txn, match.story[0], None),
        now=txn.now,
    )


async def load_player_view(
    backend: Backend, txn: MatchTransaction, seat: int, since: int | None = None
) -> PlayerView:
    """Returns the match as a seat sees it, with a recap from log entry `since` or their last move."""
    session, plan = PlayerSession(txn, seat), None
    # With nothing planned and nothing left to plan, a supposed answer would read as one that was made.
    if session.preview and (session.prompt or session.seat.plan):
        plan = PlanView(
            moves=[
                [session.game.parse_move(step) for step in planned.steps] for planned in session.seat.plan
            ],
            confirmed=sum(planned.confirmed for planned in session.seat.plan),
            bold=session.seat.bold,
            story=session.preview.events,
            end=session.preview.end,
        )
    return PlayerView(
        summary=Summary.of(txn.match),
        game=txn.game,
        seat=seat,
        token=session.seat.token,
        view=txn.game.view(txn.state, seat) if session.preview and not plan else session.view,
        prompt=session.prompt,
        options=session.options(),
        recap=await (
            unread_events(backend, txn, seat) if since is None else events_since(backend, txn, since, seat)
        ),
        plan=plan,
        plan_stopped=session.seat.plan_stopped,
        focus=session.focus,
        try_out=session.try_out,
    )
