"""Which requests go wrong, and how."""

import random
from collections import Counter
from dataclasses import dataclass
from fnmatch import fnmatchcase

LOST_REPLY = "lost reply"
"""The request is applied, and then the connection breaks."""
SLOW = "slow"
"""The request is applied a second late."""


@dataclass
class Fault:
    outcome: int | str
    request: str
    times: float
    chance: float
    code: int


class Faults:
    def __init__(self, seed=0):
        self.fired = Counter()
        self._planned = []
        self._random = random.Random(seed)

    def inject(self, outcome, request="POST /channels/*/messages", *, times=1, code=0):
        """The next requests that match the pattern get an HTTP status, `LOST_REPLY` or `SLOW`."""
        self._planned.append(Fault(outcome, request, times, 1, code))

    def sprinkle(self, chance, request="* /channels/*", outcomes=(429, 500, 503, LOST_REPLY)):
        """Until `clear`, about this share of the matching requests goes wrong."""
        self._planned += [Fault(one, request, float("inf"), chance / len(outcomes), 0) for one in outcomes]

    def clear(self):
        self._planned.clear()

    def draw(self, request):
        for fault in self._planned:
            if fault.times and fnmatchcase(request, fault.request) and self._random.random() < fault.chance:
                fault.times -= 1
                self.fired[fault.outcome] += 1
                return fault
        return None
