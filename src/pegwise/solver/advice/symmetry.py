"""Guesses that ask the same question in other words. `engine/symmetry.py`, its twin, says what a symmetry is."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from pegwise.game import Code, Rules
from pegwise.solver.packed import Bytes, Codes, Packed, colours_in, from_slots, slots_of, unpack

Order = tuple[int, ...]


def lowest_of_each_kind(rules: Rules, codes: Codes, played: list[Packed], guesses: Codes) -> NDArray[np.intp]:
    """The indices of the guesses that no symmetry turns into a lower one."""
    kept = np.arange(len(guesses))
    if not rules.is_symmetric:
        return kept
    rows, alive = [unpack(guess, rules.pegs) for guess in played], colours_in(rules, codes)
    if rules.slots_are_independent:
        kept = kept[_worth_trying(rules, codes, rows, guesses)]
    unplayed = sorted(alive.difference(*rows))
    dead = [colour for colour in rules.palette if colour not in alive]
    for order, renaming in _symmetries(rules.pegs, rows, alive):
        reordered = slots_of(guesses[kept], rules.pegs)[list(order)]
        kept = kept[_lowest_image(rules, reordered, renaming, unplayed, dead) >= guesses[kept]]
    return kept


def in_lowest_terms(guesses: Sequence[Code]) -> tuple[Code, ...]:
    """Reorder the slots and rename the colours, so that games which differ only in those become the same game.

    The rules must be symmetric.
    """

    def renamed(order: Order) -> tuple[Code, ...]:
        names: dict[int, int] = {}
        return tuple(tuple([names.setdefault(guess[slot], len(names) + 1) for slot in order]) for guess in guesses)

    # The first guess settles most of the order: its commonest colours come first.
    first = guesses[0]
    orders = (order for order in _orders(len(first)) if first.count(first[order[0]]) == max(map(first.count, first)))
    return min(map(renamed, orders))


def _symmetries(pegs: int, rows: list[Code], alive: set[int]) -> Iterator[tuple[Order, dict[int, int]]]:
    """Each order of the slots that some renaming of the live colours undoes, on every guess played."""
    for order in _orders(pegs):
        renaming: dict[int, int] = {}
        moves = ((row[source], row[slot]) for row in rows for slot, source in enumerate(order))
        if all(_can_rename(renaming, old, new, alive) for old, new in moves):
            yield order, renaming


def _can_rename(renaming: dict[int, int], old: int, new: int, alive: set[int]) -> bool:
    if old not in alive:
        return new not in alive
    return new in alive and renaming.setdefault(old, new) == new


def _orders(pegs: int) -> Iterator[Order]:
    slots = tuple(range(pegs))
    if pegs <= 6:
        yield from permutations(slots)
        return
    # Trying fewer orders only keeps some guesses that could have been dropped.
    yield slots
    for first, second in combinations(slots, 2):
        yield tuple({first: second, second: first}.get(slot, slot) for slot in slots)


def _lowest_image(
    rules: Rules, slots: Bytes, renaming: dict[int, int], unplayed: list[Packed], dead: list[int]
) -> Codes:
    names = np.arange(16, dtype=np.uint8)
    names[list(renaming)] = list(renaming.values())
    if rules.guesses.repeats:
        names[dead] = dead[:1]
    image = names[slots]
    for alike in (unplayed,) if rules.guesses.repeats else (unplayed, dead):
        if len(alike) > 1:
            _name_in_order_of_use(image, alike)
    return from_slots(image)


def _name_in_order_of_use(slots: Bytes, alike: list[int]) -> None:
    """In each guess, the first of these colours to appear becomes the lowest of them, and so on."""
    before, names = slots.copy(), np.array(alike, np.uint8)
    is_alike = np.zeros(16, bool)
    is_alike[alike] = True
    used = np.zeros(slots.shape[1], np.uint8)
    for slot, colours in enumerate(before):
        fresh = is_alike[colours]
        for earlier in range(slot):
            again = colours == before[earlier]
            np.copyto(slots[slot], slots[earlier], where=again)
            fresh &= ~again
        slots[slot, fresh] = names[used[fresh]]
        used += fresh


def _worth_trying(rules: Rules, codes: Codes, rows: list[Code], guesses: Codes) -> NDArray[np.bool_]:
    """In each slot: the colours played there that may be right, the lowest unplayed, and the lowest dead."""
    worth = np.ones(len(guesses), bool)
    hidden, asked = slots_of(codes, rules.pegs), slots_of(guesses, rules.pegs)
    for slot in range(rules.pegs):
        alive = set(np.flatnonzero(np.bincount(hidden[slot])).tolist())
        played = {row[slot] for row in rows}
        allowed = np.zeros(16, bool)
        allowed[[*(alive & played), *sorted(alive - played)[:1], *sorted(set(rules.palette) - alive)[:1]]] = True
        worth &= allowed[asked[slot]]
    return worth
