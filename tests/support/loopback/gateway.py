"""The websocket side: sessions, shards, and replay on RESUME."""

import json
import time
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Session:
    def __init__(self, socket, token, shard):
        self.id = payloads.snowflake()
        self.socket = socket
        self.token = token
        self.shard, self.shard_count = shard
        self.opened_at = time.monotonic()
        self.sequence = 0
        self.recent = deque(maxlen=2000)

    def serves(self, guild_id):
        return (int(guild_id or 0) >> 22) % self.shard_count == self.shard

    async def send(self, event, data):
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(frame)

    async def resume(self, socket, seen):
        self.socket = None
        # Events can arrive during the replay, and must not overtake it.
        while missed := [(number, frame) for number, frame in self.recent if number > seen]:
            for _, frame in missed:
                await socket.send_str(frame)
            seen = missed[-1][0]
        self.socket = socket
        await self.send("RESUMED", {})


class Gateway:
    def __init__(self, describe_guilds):
        self.url = None
        self.sessions = {}
        self.resumes = 0
        self._describe_guilds = describe_guilds

    def connected(self, token=None):
        live = (one for one in self.sessions.values() if one.socket is not None)
        return [one for one in live if token in (None, one.token)]

    async def emit(self, event, data):
        for session in list(self.sessions.values()):
            if session.serves(data.get("guild_id")):
                await session.send(event, data)

    async def drop(self, shard=None):
        """Hangs up on one shard or all. What they miss is replayed when they resume."""
        for session in self.connected():
            if shard in (None, session.shard):
                socket, session.socket = session.socket, None
                await socket.close(code=4000)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        try:
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, **frame.json())
        except ConnectionError:
            pass  # The bot was killed.
        finally:
            for session in self.sessions.values():
                if session.socket is socket:
                    session.socket = None
        return socket

    async def _receive(self, socket, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif op == IDENTIFY:
            await self._identify(Session(socket, d["token"], d.get("shard", (0, 1))))
        elif op == RESUME and d["session_id"] in self.sessions:
            self.resumes += 1
            await self.sessions[d["session_id"]].resume(socket, d["seq"])
        elif op == RESUME:
            await socket.send_json({"op": INVALID_SESSION, "d": False})

    async def _identify(self, session):
        for old in list(self.sessions.values()):
            if old.socket is None and old.shard == session.shard:
                del self.sessions[old.id]
        guilds = [guild for guild in self._describe_guilds() if session.serves(guild["id"])]
        ready = {
            "user": payloads.user(payloads.BOT),
            "application": {"id": payloads.APPLICATION_ID, "flags": 0},
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "shard": [session.shard, session.shard_count],
            "resume_gateway_url": self.url,
        }
        await session.send("READY", ready)
        for guild in guilds:
            await session.send("GUILD_CREATE", {**guild, "unavailable": False})
        self.sessions[session.id] = session
