"""One usual way to look at a set of classic codes, whatever the order of its slots and the names of its colours."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, permutations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.game import Rules
from pegwise.solver.advice.backend import Guesses
from pegwise.solver.advice.plain.clues import packed
from pegwise.solver.space import Codes, slots_of

SLOTS = (0, 1, 2, 3)


class View(NamedTuple):
    slots: Sequence[int]
    colours: Sequence[int]
    """Those that become 0, 1, 2 and so on."""

    def of(self, codes: Codes | Guesses) -> NDArray[np.uint16]:
        names = np.zeros(16, np.uint8)
        names[list(self.colours)] = range(len(self.colours))
        return packed(names[slots_of(codes.astype(np.uint32), len(SLOTS))[list(self.slots)]]).astype(np.uint16)

    def form(self, codes: Codes) -> bytes:
        return np.sort(self.of(codes)).astype("<u2").tobytes()


def usual_view(rules: Rules, codes: Codes) -> View:
    """Two sets have the same form in their usual views just if they are alike but for slots and names."""
    return min(_likely_views(rules, codes), key=lambda view: view.form(codes))


def _likely_views(rules: Rules, codes: Codes) -> Iterator[View]:
    """Of the 17,280 views, those that put the colours' profiles in the lowest order."""
    groups = _by_profile(rules, codes)
    ways = {profile: list(_orders_worth_trying(rules, codes, colours)) for profile, colours in groups.items()}
    seen = {
        slots: sorted(([profile[slot] for slot in slots], len(groups[profile]), profile) for profile in groups)
        for slots in permutations(SLOTS)
    }
    shapes = {slots: [(reordered, count) for reordered, count, _ in ranked] for slots, ranked in seen.items()}
    lowest = min(shapes.values())
    for slots, ranked in seen.items():
        if shapes[slots] == lowest:
            for orders in product(*(ways[profile] for _, _, profile in ranked)):
                yield View(slots, list(chain(*orders)))


def _by_profile(rules: Rules, codes: Codes) -> dict[tuple[float, ...], list[int]]:
    """A colour's profile is how often each slot holds it. A peg counts once for each of its colour in the code."""
    slots = slots_of(codes, len(SLOTS))
    weights = (slots[:, None] == slots).sum(axis=1)
    held = np.array([np.bincount(slots[slot], weights[slot], minlength=16) for slot in SLOTS]).T.tolist()
    groups = defaultdict(list)
    for colour in rules.palette:
        groups[tuple(held[colour])].append(colour)
    return groups


def _orders_worth_trying(rules: Rules, codes: Codes, colours: list[int]) -> Iterable[Sequence[int]]:
    """One will do if any two of the colours can change places, as is usual."""
    first, *others = colours
    swaps = [[{first: other, other: first}.get(colour, colour) for colour in rules.palette] for other in others]
    if not swaps or len({View(SLOTS, names).form(codes) for names in [rules.palette, *swaps]}) == 1:
        return [colours]
    return permutations(colours)
