"""Counting the ways that a pool can make each total, in whole numbers."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, count
from math import comb
from operator import sub

from rules.core.errors import OverLimit
from rules.core.odds import ways_to_sum
from rules.dice.expressions import FUDGE_BLANK, MOST_DICE, Pool

MOST_STEPS = 6_000_000
"""A step is about one addition of small numbers. This many take around half a second."""
STEPS_A_TOTAL = 20
"""What each distinct total costs to keep, sort and chart. It bounds memory too."""
NEGLIGIBLE = 10**12
"""Explosions are followed until less than one roll in this many is left out."""


@dataclass(frozen=True, slots=True)
class Tally:
    """The ways to make each total. They add up to `out_of`, less any explosions that were not followed."""

    ways: dict[int, int]
    out_of: int


class Budget:
    """Charged with an estimate before each piece of work, so that what is too large is refused unstarted."""

    def __init__(self) -> None:
        self._left = MOST_STEPS

    def spend(self, steps: int, out_of: int) -> None:
        """Pay for some steps on numbers as large as `out_of`."""
        self._left -= steps * (500 + out_of.bit_length()) // 500
        if self._left < 0:
            raise too_large()


def too_large() -> OverLimit:
    return OverLimit("That is too large to work out exactly. Try fewer dice, or dice with fewer sides.")


def tally(pool: Pool, budget: Budget) -> Tally:
    if pool.explodes:
        return _exploding(pool, budget)
    kept = pool.selection.kept(pool.count) if pool.selection else pool.count
    ways = _keeping(pool, pool.sides, kept, budget)
    lowest = kept * (1 - FUDGE_BLANK) if pool.fudge else kept
    return Tally(dict(enumerate(ways, lowest)), pool.sides**pool.count)


def with_die(ways: list[int], sides: int) -> list[int]:
    """The ways to make consecutive totals with one more die: a sliding sum."""
    sums = list(accumulate(ways + [0] * (sides - 1)))
    return sums[:sides] + list(map(sub, sums[sides:], sums))


def _keeping(pool: Pool, sides: int, kept: int, budget: Budget) -> list[int]:
    """The ways for the pool's number of dice, with these sides, to keep each total from `kept` up."""
    out_of = sides**pool.count
    if not kept:
        return [out_of]
    budget.spend(STEPS_A_TOTAL * (kept * (sides - 1) + 1), out_of)
    if pool.selection is None or kept == pool.count:
        return ways_to_sum(kept, sides)
    budget.spend((kept + 8) * kept * sides * (2 + kept // 200), out_of)
    ways = _highest(pool.count, sides, kept)
    return ways if pool.selection.keeps_highest else ways[::-1]


def _highest(thrown: int, sides: int, kept: int) -> list[int]:
    """The ways for the highest `kept` dice to make each total from `kept` up.

    Take the throws in which the lowest kept die shows `floor` and just `above` dice beat it. What those dice add has
    the generating function (x (1 - x^(sides - floor)) / (1 - x))^above. Its numerator has few terms, and dividing by
    1 - x is a running sum, which Horner's rule shares between all floors.
    """
    dropped = thrown - kept
    ways = [0] * (kept * (sides - 1) + 1)
    floors = range(1, sides + 1)
    all_under = [(floor - 1) ** (dropped + 1) for floor in floors]
    # For each floor: the ways for the other dice to be at or under it, with no more under it than are dropped.
    others = [floor**dropped for floor in floors]
    for above in reversed(range(kept)):
        excess = comb(thrown - above - 1, dropped)
        others = [floor * was - excess * under for floor, was, under in zip(floors, others, all_under, strict=True)]
        numerator = [comb(thrown, above)]
        for at in range(above):
            numerator.append(numerator[-1] * (at - above) // (at + 1))
        ways = list(accumulate(ways))
        for floor in floors[:-1] if above else floors:
            totals = range(kept * (floor - 1) + above, len(ways), sides - floor or 1)
            weight = others[floor - 1]
            for total, term in zip(totals, numerator, strict=False):
                ways[total] += weight * term
    return ways


def _exploding(pool: Pool, budget: Budget) -> Tally:
    """However they explode, the dice end as `count` that did not, and some number more that show the top face."""
    most = _explosions_to_follow(pool)
    out_of = pool.sides ** (pool.count + most)
    plain_ways: dict[int, list[int]] = {}
    ways: Counter[int] = Counter()
    for tops in range(most + 1):
        kept = pool.selection.kept(pool.count + tops) if pool.selection else pool.count + tops
        highest = pool.selection and pool.selection.keeps_highest
        plain = max(0, kept - tops) if highest else min(kept, pool.count)
        if plain not in plain_ways:
            plain_ways[plain] = _keeping(pool, pool.sides - 1, plain, budget)
        budget.spend(STEPS_A_TOTAL * pool.sides + 5 * len(plain_ways[plain]), out_of)
        weight = comb(pool.count + tops - 1, tops) * pool.sides ** (most - tops)
        for total, each in enumerate(plain_ways[plain], plain + (kept - plain) * pool.sides):
            ways[total] += weight * each
    return Tally(dict(ways), out_of)


def _explosions_to_follow(pool: Pool) -> int:
    followed, settled = 0, (pool.sides - 1) ** pool.count
    for tops in count():
        followed = followed * pool.sides + comb(pool.count + tops - 1, tops) * settled
        out_of = pool.sides ** (pool.count + tops)
        if (out_of - followed) * NEGLIGIBLE < out_of:
            break
        if pool.count + tops == MOST_DICE:
            raise OverLimit(f"That is too large to work out exactly: it could explode past {MOST_DICE:,} dice.")
    return tops
