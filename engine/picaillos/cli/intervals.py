"""95% confidence intervals."""

import math
import statistics
from collections.abc import Sequence

Z = statistics.NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval for a share, which stays sound near 0 and 1."""
    centre = (wins + Z**2 / 2) / (games + Z**2)
    reach = Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def around_mean(values: Sequence[int]) -> tuple[float, float] | None:
    """The normal interval for a mean: too narrow below some 30 values, and None for one."""
    if len(values) < 2:
        return None
    mean, reach = statistics.fmean(values), Z * statistics.stdev(values) / math.sqrt(len(values))
    return mean - reach, mean + reach
