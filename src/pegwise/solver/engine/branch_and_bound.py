"""Branch and bound for the least total number of guesses."""

from typing import NamedTuple

from pegwise.solver.engine.beam import list_promising, room_for_listing, words_for_listing
from pegwise.solver.engine.bounds import IMPOSSIBLE
from pegwise.solver.engine.compiling import compiled, entry, inlined, spliced
from pegwise.solver.engine.intrinsics import LANES, WORDS, Pointer, as_lanes, local_int64, pointer, recurse
from pegwise.solver.engine.memo import Known, remember
from pegwise.solver.engine.parts import (
    COST_UNITS,
    FIELDS,
    PART_WORDS,
    REACH,
    SETTLED,
    SIZE,
    START,
    TOTAL,
    UNLIMITED,
    Search,
    appraise,
    bound_parts,
    guesses_for,
    look_up,
    own_key_of,
    usual_key_of,
)
from pegwise.solver.engine.penalties import (
    list_with_penalty,
    penalty_base,
    penalty_levels,
    ruled_out,
    work_out_penalties,
)
from pegwise.solver.engine.symmetry import find_symmetries, is_lowest, room_for_symmetries, words_for_symmetries
from pegwise.solver.engine.tables import Words
from pegwise.solver.strategy import NO_GUESS

ORDERED_BY_PENALTY = 64
"""Up to this size, penalties put a set's guesses in a good enough order. Above it, estimates do better."""
TRIES_PER_WIDTH = 16
MORE_THAN_ITS_SHARE = 1.3
"""Some parts will fall short of their share, and a second round costs more than asking for a little extra."""


class Node(NamedTuple):
    """One set in the search, and the room that it works in."""

    members: Pointer
    size: int
    row: int
    reach: int
    parts: Pointer
    symmetries: Pointer
    listed: Pointer
    """The guesses to try next."""
    penalties: Pointer
    parted: Pointer
    """The members, sorted by part."""
    deeper: Pointer


class Standing(NamedTuple):
    """How far the search of one set has got."""

    bar: int
    """The total to beat: the best guess's, once there is one."""
    best: int
    untried: int
    """No guess that is still to be tried has a lower total."""
    tried: int
    """No guess that has been tried has a lower total."""
    tries_left: int


@compiled
def least_total(search: Search, members: Pointer, size: int, bar: int, row: int, most_reach: int, room: Pointer) -> int:
    """The set's total if that is under the bar, with its best guess in `room[0]`. If not, a bound that is not."""
    # 1. The memo, or the set's reach, may be answer enough.
    key = usual_key_of(search, members, size, row)
    known = look_up(search, key, members, size, row, most_reach)
    restricted = row == search.first_row and len(search.given) > 0
    if known.total >= bar or (known.exact and row != search.first_row):
        room[0] = NO_GUESS
        return known.total
    if row == len(search.played):
        search.stop[0] = 1
        return IMPOSSIBLE

    # 2. Try the guesses that were given, or else those that promise to lower a loose bar.
    node = _new_node(search, members, size, row, known.reach, local_int64(PART_WORDS), room)
    tries = search.width * TRIES_PER_WIDTH if search.width else IMPOSSIBLE
    standing = Standing(bar, NO_GUESS, known.total, IMPOSSIBLE, tries)
    if restricted:
        listed, count = pointer(search.given, 0), len(search.given)
    else:
        listed, count = node.listed, _list_promising(search, node, standing)
    standing = _try_guesses(search, node, listed, count, standing, False)

    # 3. Try the others, lowest bound first. In a large set, a beam does without them.
    narrowed = search.width > 0 and size > ORDERED_BY_PENALTY
    if not (restricted or narrowed):
        standing = _try_by_penalty(search, node, standing)
    if search.stop[0]:
        return IMPOSSIBLE

    # 4. Remember the total, or how much was shown to be needed.
    total = standing.bar if standing.best != NO_GUESS else max(bar, min(standing.tried, standing.untried))
    if _beyond_the_limit(search, node, total):
        total = IMPOSSIBLE
    if not restricted:
        known = Known(total, known.reach, standing.best != NO_GUESS)
        remember(search.memo, key, known)
        remember(search.memo, own_key_of(search, members, size, row), known)
    room[0] = standing.best
    return total


@inlined
def _beyond_the_limit(search: Search, node: Node, total: int) -> bool:
    """Whether the total is more than the set would take if every code used all the rows that are left."""
    return search.most_rows != UNLIMITED and total > node.size * (search.most_rows - node.row)


@spliced
def _list_promising(search: Search, node: Node, standing: Standing) -> int:
    bar_is_loose = standing.bar > standing.untried + node.size // 3
    if node.size <= ORDERED_BY_PENALTY or not (search.width or bar_is_loose):
        return 0
    return list_promising(search, node.members, node.size, node.row, node.reach, node.listed, node.parted)


@inlined
def _could_improve(search: Search, standing: Standing) -> bool:
    return standing.untried < standing.bar and standing.tries_left > 0 and not search.stop[0]


@spliced
def _try_by_penalty(search: Search, node: Node, standing: Standing) -> Standing:
    if not _could_improve(search, standing):
        return standing
    guesses, secrets, size = guesses_for(search, node.row), search.secrets, node.size
    penalty = work_out_penalties(
        guesses, secrets, node.members, size, node.reach, search.outcomes, search.consistent, node.penalties
    )
    find_symmetries(search.shape, secrets, node.members, size, pointer(search.played, 0), node.row, node.symmetries)
    while _could_improve(search, standing):
        none_left = penalty >= ruled_out(size)
        untried = IMPOSSIBLE if none_left else max(standing.untried, penalty_base(size, secrets.pegs) + penalty)
        standing = Standing(standing.bar, standing.best, untried, standing.tried, standing.tries_left)
        if untried < standing.bar:
            count = list_with_penalty(guesses, node.penalties, size, penalty, node.listed)
            standing = _try_guesses(search, node, node.listed, count, standing, True)
        penalty += 1
    return standing


@spliced
def _try_guesses(
    search: Search, node: Node, listed: Pointer, count: int, standing: Standing, skip_symmetric: bool
) -> Standing:
    for index in range(count):
        guess = listed[index]
        if guess == NO_GUESS or not _could_improve(search, standing):
            break
        if skip_symmetric and not is_lowest(search.shape, node.symmetries, guess):
            continue
        bar, best, untried, tried, tries_left = standing
        total = _total_after(search, node, guess, bar)
        if total < bar:
            bar, best = total, guess
        standing = Standing(bar, best, untried, min(tried, total), tries_left - 1)
    return standing


@spliced
def _total_after(search: Search, node: Node, guess: int, bar: int) -> int:
    """The guess's total if that is under the bar, and otherwise a bound."""
    search.played[node.row] = guess
    total, count = bound_parts(
        search, node.members, node.size, guess, node.row, node.reach, bar, node.parts, node.parted
    )
    return _search_parts(search, node, count, total, bar)


@spliced
def _search_parts(search: Search, node: Node, count: int, total: int, bar: int) -> int:
    """Raise the parts' bounds until the total meets the bar, or all are settled.

    A bound gets far dearer as it rises, so each part is asked only for its share of what is missing. The largest
    comes last, and is asked for all the rest. But while any strategy within the limit would beat the bar, the largest
    comes first, as the likeliest to have none.
    """
    largest_first = _beyond_the_limit(search, node, bar)
    while total < bar:
        gaps = 0
        for index in range(count):
            gaps += _gap(search, pointer(node.parts, index * FIELDS))
        if not gaps:
            break
        for index in range(count):
            part = pointer(node.parts, (count - 1 - index if largest_first else index) * FIELDS)
            gap, missing = _gap(search, part), bar - total
            if gap and missing > 0:
                share = int(missing * MORE_THAN_ITS_SHARE * gap / gaps) + 1
                total += _search_part(search, node, part, min(share, missing))
                gaps -= gap
    return total


@inlined
def _gap(search: Search, part: Pointer) -> int:
    """How far the part's bound is likely to rise."""
    if part[SETTLED]:
        return 0
    typical: int = search.prices.costs[part[SIZE]]
    return max(COST_UNITS, typical + typical // 32 - part[TOTAL] * COST_UNITS)


@spliced
def _search_part(search: Search, node: Node, part: Pointer, slack: int) -> int:
    """How much the part's bound rises. If that is less than the slack, the part is settled."""
    members, bound = pointer(node.parted, part[START]), part[TOTAL]
    found: int = recurse(search, members, part[SIZE], bound + slack, node.row + 1, part[REACH], node.deeper)
    part[TOTAL], part[SETTLED] = found, found < bound + slack
    return found - bound


@inlined
def _new_node(search: Search, members: Pointer, size: int, row: int, reach: int, parts: Pointer, room: Pointer) -> Node:
    guesses = search.ladder.ends[-1] - search.ladder.starts[-1]
    listed = pointer(room, words_for_symmetries(search.shape))
    planes = pointer(listed, guesses + words_for_listing(search.width))
    parted = pointer(planes, (guesses // LANES + 1) * penalty_levels(size) * WORDS + 8)
    return Node(members, size, row, reach, parts, room, listed, as_lanes(planes), parted, pointer(parted, 2 * size))


def room_per_row(search: Search) -> int:
    """At least what `_new_node` takes."""
    guesses = int(search.ladder.ends[-1] - search.ladder.starts[-1]) + LANES
    return (
        16
        + room_for_symmetries(search.shape)
        + room_for_listing(search.width)
        + 2 * (guesses + len(search.secrets.codes))
    )


@entry
def solve_each(
    search: Search, members: Words, starts: Words, history: Words, bar: int, room: Words, totals: Words, chosen: Words
) -> None:
    """Several sets, which lie one after another in `members`, each with its own row of earlier guesses."""
    for index in range(len(chosen)):
        for row in range(history.shape[1]):
            search.played[row] = history[index, row]
        own, size = pointer(members, starts[index]), starts[index + 1] - starts[index]
        known, guess = appraise(search, own, size, search.first_row, search.outcomes + 1)
        if known.exact and not len(search.given):
            totals[index], chosen[index] = known.total, guess
        else:
            totals[index] = least_total(search, own, size, bar, search.first_row, known.reach, pointer(room, 0))
            chosen[index] = room[0]
