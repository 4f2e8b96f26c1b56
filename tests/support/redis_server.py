"""Real Redis servers on loopback, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

HOST = "127.0.0.1"


def require_redis():
    if shutil.which("redis-server"):
        return
    if os.environ.get("DUELPOST_REQUIRE_REDIS") == "1":
        pytest.fail("redis-server is not installed, and DUELPOST_REQUIRE_REDIS=1 forbids skipping")
    pytest.skip("redis-server is not installed")


def free_ports(count):
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server((HOST, 0))) for _ in range(count)]
        return [listener.getsockname()[1] for listener in sockets]


def wait_until(condition, what, timeout=30):
    give_up = time.monotonic() + timeout
    while not condition():
        if time.monotonic() > give_up:
            raise TimeoutError(f"gave up waiting until {what}")
        time.sleep(0.02)


class RedisServer:
    """Syncs every write unless told otherwise. Keywords are Redis settings, with _ for -."""

    def __init__(self, directory: Path, **settings):
        require_redis()
        directory.mkdir(parents=True, exist_ok=True)
        self.directory = directory
        self.settings = {"appendonly": "yes", "appendfsync": "always", "save": "", **settings}
        self.process = None
        self.port = self.bus_port = None

    @property
    def url(self):
        password = self.settings.get("requirepass")
        return f"redis://{f':{password}@' if password else ''}{HOST}:{self.port}"

    def command(self, *words):
        """Runs one command, as an operator would."""
        with redis.Redis.from_url(self.url, protocol=2, retry=Retry(NoBackoff(), 0)) as client:
            return client.execute_command(*words)

    def start(self):
        """Returns once the data is loaded. A second start keeps the port and the data."""
        if self.port is not None:
            if not self._launch():
                raise RuntimeError(self._log())
            return self
        for _ in range(5):  # Another process can take a port between our choosing and our binding it.
            self.port, self.bus_port = free_ports(2)
            if self._launch():
                return self
        raise RuntimeError(self._log())

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def _launch(self):
        settings = {"bind": HOST, "port": self.port, "dir": self.directory, **self.settings}
        if "cluster_enabled" in settings:
            settings["cluster_port"] = self.bus_port
        options = [word for k, v in settings.items() for word in (f"--{k.replace('_', '-')}", str(v))]
        with (self.directory / "redis.log").open("w") as log:
            self.process = subprocess.Popen(["redis-server", *options], stdout=log, stderr=log)
        # Its own log is asked, not the port, where a stranger might be answering.
        wait_until(
            lambda: self.process.poll() is not None or "Ready to accept" in self._log(), "Redis has started"
        )
        return self.process.poll() is None

    def _log(self):
        return (self.directory / "redis.log").read_text()


class RedisCluster:
    """Three primaries that share the slots evenly, and a replica of the first."""

    def __init__(self, directory: Path, node_timeout_ms=15_000, **settings):
        settings |= {"cluster_enabled": "yes", "cluster_node_timeout": node_timeout_ms}
        settings |= {"repl_diskless_sync_delay": 0, "cluster_replica_validity_factor": 0}
        self.servers = [RedisServer(directory / str(number), **settings) for number in range(4)]
        *self.primaries, self.replica = self.servers

    @property
    def url(self):
        return self.primaries[0].url

    def __enter__(self):
        try:
            self._form()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for server in self.servers:
            server.kill()

    def _form(self):
        for number, server in enumerate(self.servers):
            server.start().command("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
            if server is not self.replica:
                slots = 16384 * number // 3, 16384 * (number + 1) // 3 - 1
                server.command("CLUSTER", "ADDSLOTSRANGE", *slots)
            for earlier in self.servers[:number]:
                server.command("CLUSTER", "MEET", HOST, earlier.port, earlier.bus_port)
        first = self.primaries[0].command("CLUSTER", "MYID")
        wait_until(lambda: first in self.replica.command("CLUSTER", "NODES"), "the nodes have met")
        self.replica.command("CLUSTER", "REPLICATE", first)
        wait_until(lambda: all(map(self._is_ready, self.servers)), "the cluster has formed")
        wait_until(lambda: self.replica.command("ROLE")[3] == b"connected", "the replica has caught up")

    @staticmethod
    def _is_ready(server):
        return b"cluster_state:ok" in server.command("CLUSTER", "INFO")
