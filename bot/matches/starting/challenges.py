"""Making, answering and expiring challenges."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from bot.decks.saved import SavedDecks
from bot.engine import AnyGame
from bot.matches.announcing.announcer import Announcer, Unreachable
from bot.matches.directory import Directory
from bot.matches.gate import Gate, seat_in
from bot.matches.jobs import Job, Jobs
from bot.matches.match import NOBODY, Home, Match
from bot.matches.players import Player
from bot.matches.starting.challenge import Challenge, Entrant, Status, id_after
from bot.matches.starting.openings import Openings
from bot.matches.timing.pace import DAY
from bot.refusal import Refusal
from bot.storage.backend import Backend, Commit
from bot.storage.records import load, load_or_blank, load_with_version

LIFETIME = 3 * DAY


class Challenges:
    def __init__(
        self,
        backend: Backend,
        games: Mapping[str, AnyGame],
        jobs: Jobs,
        gate: Gate,
        directory: Directory,
        openings: Openings,
        announcer: Announcer,
        now: Callable[[], float],
        max_challenges: int,
    ) -> None:
        self._backend = backend
        self._games = games
        self._decks = SavedDecks(backend)
        self._jobs = jobs
        self._gate = gate
        self._directory = directory
        self._openings = openings
        self._announcer = announcer
        self._now = now
        self._max_challenges = max_challenges

    async def entrant(self, user: int, name: str, game: AnyGame, deck: str | None) -> Entrant:
        picked = await self._decks.pick(user, game, deck)
        return Entrant(user=user, name=name, deck=picked.ref, cards=dict(picked.cards))

    async def issue(
        self,
        challenge_id: str,
        game: AnyGame,
        home: Home,
        pace: int,
        challenger: Entrant,
        opponent: int | None,
        their_deck: str = "",
    ) -> None:
        """Does nothing if that challenge, or its match, exists already."""
        keys = [Challenge.key(challenge_id), Match.key(challenge_id)]
        if any(await self._backend.get_many(keys)):
            return
        invited = await load_or_blank(self._backend, Player, opponent or NOBODY)
        await self._check_may_issue(challenger, opponent, invited)
        challenge = Challenge(
            id=challenge_id,
            game=game.id,
            pace=pace,
            home=home,
            challenger=challenger,
            opponent=opponent,
            expires=self._now() + LIFETIME,
            silent=invited.schedule_at(pace).is_resting(self._now()),
        )
        if opponent and await self._if_playable(opponent, game, their_deck):
            challenge.picks[opponent] = their_deck
        for user in filter(None, (challenger.user, opponent)):
            await self._directory.add("challenges", user, challenge_id)
        commit = Commit(expect=dict.fromkeys(keys, 0), put={keys[0]: challenge.encode()})
        await self._jobs.commit(commit, Job("challenge", challenge_id))

    async def find(self, challenge_id: str) -> Challenge | None:
        return await load(self._backend, Challenge, challenge_id)

    async def answerable_by(self, challenge_id: str, user: int) -> Challenge:
        return (await self._load_for_opponent(challenge_id, user))[0]

    async def pick_deck(self, challenge_id: str, user: int, deck: str) -> None:
        while True:
            challenge, commit = await self._load_for_opponent(challenge_id, user)
            challenge.picks[user] = (await self._decks.pick(user, self._games[challenge.game], deck)).ref
            if await self._backend.commit(_saving(challenge, commit)):
                return

    async def accept(self, challenge_id: str, user: int, name: str) -> None:
        """One commit closes the challenge and starts the match. Accepting twice does no more than once."""
        while not await self._is_playing(challenge_id, user):
            challenge, closing = await self._load_for_opponent(challenge_id, user)
            game, challenger = self._games[challenge.game], challenge.challenger
            if user in (await load_or_blank(self._backend, Player, challenger.user)).blocked:
                raise Refusal("challenge-not-yours")
            if game.check_deck(challenger.cards):
                raise Refusal("challenger-deck-illegal", name=challenger.name)
            entrants = challenger, await self.entrant(user, name, game, challenge.picks.get(user))
            sitting, commit = await self._openings.prepare(
                challenge_id, game, challenge.home, challenge.pace, entrants
            )
            sitting.match.anchor = challenge.message
            challenge.status, challenge.opponent = "accepted", user
            commit.expect |= closing.expect
            await self._gate.commit(sitting, _saving(challenge, commit), Job("challenge", challenge_id, 1))

    async def rematch(self, match_id: str, user: int, name: str, home: Home) -> str:
        """The first player to ask challenges, and the second accepts. Gives the id of what follows."""
        match, next_id = (await self._gate.look(match_id)).match, id_after(match_id)
        seat = seat_in(match, user)
        own, other, game = match.seats[seat], match.seats[1 - seat], self._games[match.game]
        if await self._gate.exists(next_id):
            return next_id
        standing = await self.find(next_id)
        if standing and standing.challenger.user != user:
            await self.accept(next_id, user, name)
            return next_id

        entrant = await self.entrant(user, name, game, await self._if_playable(user, game, own.deck))
        if other.computer:
            await self._openings.practice(
                next_id, game, home, match.pace, entrant, other.computer, other.name
            )
        elif other.user == NOBODY:
            raise Refusal("challenge-unwelcome")
        else:
            await self.issue(next_id, game, home, match.pace, entrant, other.user, other.deck)
        return next_id

    async def turn_down(self, challenge_id: str, user: int) -> Status:
        """The opponent declines; the challenger withdraws."""
        while True:
            challenge, commit = await self._load_open(challenge_id)
            if user not in (challenge.challenger.user, challenge.opponent):
                raise Refusal("challenge-not-yours")
            challenge.status = "declined" if user == challenge.opponent else "withdrawn"
            if await self._jobs.commit(_saving(challenge, commit), Job("challenge", challenge_id, 1)):
                return challenge.status

    async def keep_posted(self, job: Job) -> float | None:
        """Posts an open challenge and waits for it to expire; marks a closed one so, and forgets it."""
        while True:
            challenge, commit = await self._load(job.owner)
            if challenge is None:
                return None
            if challenge.status != "open":
                await self._forget(challenge)
            elif not challenge.is_open(self._now()):
                challenge.status = "expired"
                await self._backend.commit(_saving(challenge, commit))
            elif challenge.message is None:
                try:
                    challenge.message = await self._announcer.post_challenge(challenge)
                except Unreachable:
                    challenge.status = "withdrawn"
                await self._backend.commit(_saving(challenge, commit))
            else:
                return challenge.expires

    async def _forget(self, challenge: Challenge) -> None:
        if challenge.message:
            with suppress(Unreachable):
                await self._announcer.close_challenge(challenge, challenge.message)
        for user in filter(None, (challenge.challenger.user, challenge.opponent)):
            await self._directory.remove("challenges", user, challenge.id)
        commit = Commit(delete=[Challenge.key(challenge.id)])
        Job("challenge", challenge.id).remove_in(commit)
        await self._backend.commit(commit)

    async def _check_may_issue(self, challenger: Entrant, opponent: int | None, invited: Player) -> None:
        if opponent == challenger.user:
            raise Refusal("challenge-yourself")
        if not invited.welcomes(challenger.user):
            raise Refusal("challenge-unwelcome")
        await self._openings.check_room(challenger)
        waiting = await self._directory.open_challenges(challenger.user)
        sent = [other for other in waiting if other.challenger.user == challenger.user]
        if len(sent) >= self._max_challenges:
            raise Refusal("too-many-challenges", limit=self._max_challenges)

    async def _if_playable(self, user: int, game: AnyGame, ref: str) -> str | None:
        """A deck may have been deleted or spoilt since it was last played."""
        return ref if any(deck.ref == ref for deck in await self._decks.choices(user, game, "en")) else None

    async def _is_playing(self, match_id: str, user: int) -> bool:
        match = await load(self._backend, Match, match_id)
        return match is not None and match.seat_of(user) is not None

    async def _load(self, challenge_id: str) -> tuple[Challenge | None, Commit]:
        challenge, version = await load_with_version(self._backend, Challenge, challenge_id)
        return challenge, Commit(expect={Challenge.key(challenge_id): version})

    async def _load_open(self, challenge_id: str) -> tuple[Challenge, Commit]:
        challenge, commit = await self._load(challenge_id)
        if challenge is None or not challenge.is_open(self._now()):
            raise Refusal("challenge-closed")
        return challenge, commit

    async def _load_for_opponent(self, challenge_id: str, user: int) -> tuple[Challenge, Commit]:
        challenge, commit = await self._load_open(challenge_id)
        if user == challenge.challenger.user:
            raise Refusal("challenge-your-own")
        if challenge.opponent not in (None, user):
            raise Refusal("challenge-not-yours")
        return challenge, commit


def _saving(challenge: Challenge, commit: Commit) -> Commit:
    commit.put[Challenge.key(challenge.id)] = challenge.encode()
    return commit
