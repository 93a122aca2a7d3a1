"""512 numbers side by side. Level i of a counter holds bit i of every number."""

from pegwise.solver.engine.compiling import inlined
from pegwise.solver.engine.machine import Lanes, Pointer, every_lane


@inlined
def add_two(counter: Pointer, level: int, a: Lanes, b: Lanes) -> Lanes:
    """Add two bits at one level, and return the carry."""
    old = counter[level]
    counter[level] = old ^ a ^ b
    return old & (a | b) | a & b


@inlined
def ripple(counter: Pointer, first: int, levels: int, carry: Lanes) -> None:
    for level in range(first, levels):
        counter[level], carry = counter[level] ^ carry, counter[level] & carry


@inlined
def exceeds(counter: Pointer, levels: int, limit: int) -> Lanes:
    """The lanes whose number is more than the limit, which is from 0 to 2**levels - 1."""
    more = every_lane(0)
    for level in range(levels):
        clear = every_lane(~limit >> level & 1)
        more = more & (counter[level] | clear) | counter[level] & clear
    return more


@inlined
def bit_length(number: int) -> int:
    length = 0
    while number >> length:
        length += 1
    return length
