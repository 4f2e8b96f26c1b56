"""Estimates with 95% confidence intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, stdev

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float
    samples: int


def rate(hits: float, trials: int) -> Estimate | None:
    """Wilson's interval, which stays sound near 0 and 1. None without a trial."""
    if not trials:
        return None
    share, padding = hits / trials, Z * Z / trials
    centre = (share + padding / 2) / (1 + padding)
    radius = sqrt(padding * (share * (1 - share) + padding / 4)) / (1 + padding)
    return Estimate(share, max(0.0, centre - radius), min(1.0, centre + radius), trials)


def mean(values: Sequence[float]) -> Estimate | None:
    """The normal interval. None with fewer than two values."""
    if len(values) < 2:
        return None
    centre, radius = fmean(values), Z * stdev(values) / sqrt(len(values))
    return Estimate(centre, centre - radius, centre + radius, len(values))
