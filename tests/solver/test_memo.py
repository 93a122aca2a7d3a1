"""What the search takes on trust: the shared memo, its keys, and the shortened lists of guesses."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import numba
import numpy as np
import pytest

from helpers import every_guess, parts_of, plain_candidates
from pegwise import Board, Rules
from pegwise.solver.engine.guess_pool import ladder_of
from pegwise.solver.engine.intrinsics import pointer
from pegwise.solver.engine.keys import scramble, usual_key
from pegwise.solver.engine.memo import Key, Known, new_memo, recall, remember
from pegwise.solver.engine.tables import lay_out_secrets
from pegwise.solver.packed import pack

pytestmark = pytest.mark.slow
NOTHING = Known(0, 0, False)
put = numba.njit(lambda memo, key, known: remember(memo, key, known))
get = numba.njit(lambda memo, key: recall(memo, key))


@numba.njit(nogil=True)
def write_and_read(memo, keys, start, rounds):
    """Each key has a total of its own. Returns how many reads found an entry, and how many found another key's."""
    found = wrong = 0
    for turn in range(start, start + rounds):
        written, read = turn % len(keys), turn * 7 % len(keys)
        remember(memo, Key(keys[written, 0], keys[written, 1]), Known(written + 1, 5, False))
        known = recall(memo, Key(keys[read, 0], keys[read, 1]))
        found += known.reach > 0
        wrong += known.reach > 0 and known.total != read + 1
    return found, wrong


@numba.njit
def key_of(secrets, colours, members):
    return usual_key(secrets, colours, pointer(members, 0), len(members), 0)


def usual_key_of(rules, codes):
    secrets = lay_out_secrets(rules, np.array([pack(code) for code in codes], np.uint32))
    return key_of(secrets, rules.colours + 1, np.arange(len(codes)))


def test_threads_that_write_the_same_places_never_read_another_sets_total():
    memo, keys = new_memo(4), scramble(np.arange(24)).reshape(12, 2)
    with ThreadPoolExecutor(4) as pool:
        counts = list(pool.map(lambda start: write_and_read(memo, keys, start, 5_000_000), range(4)))
    assert all(found and not wrong for found, wrong in counts)


def test_an_entry_with_a_word_from_each_of_two_writers_is_forgotten():
    ours, theirs = new_memo(4), new_memo(4)
    # The same low bits, so that only the check can tell them apart.
    one, other = Key(11, 99), Key(22, 99)
    put(ours, one, Known(700, 9, True))
    put(theirs, other, Known(30, 4, True))
    assert (get(ours, one), get(ours, other)) == (Known(700, 9, True), NOTHING)
    ours[1] = theirs[1]
    assert get(ours, one) == get(ours, other) == NOTHING


def test_a_late_writer_does_not_undo_what_another_found():
    memo, key = new_memo(4), Key(1, 2)
    for written, kept in [((50, False), 50), ((40, False), 50), ((60, True), 60), ((55, False), 60)]:
        put(memo, key, Known(written[0], 7, written[1]))
        assert get(memo, key).total == kept
    assert get(memo, key).exact


def test_a_set_shares_its_usual_key_with_most_of_its_images():
    rules, chance, shared = Rules(), random.Random(1), []
    for _ in range(200):
        codes = plain_candidates(Board(rules))
        for guess in chance.sample(every_guess(rules), 2):
            codes = chance.choice(list(parts_of(rules, codes, guess).values()))
        order, names = (
            chance.sample(range(4), 4),
            dict(zip(rules.palette, chance.sample(rules.palette, 6), strict=True)),
        )
        image = [tuple(names[code[slot]] for slot in order) for code in codes]
        shared.append(usual_key_of(rules, codes) == usual_key_of(rules, image))
    assert sum(shared) > 160


def test_only_a_sets_images_share_its_usual_key():
    rules, chance, forms = Rules(3, 3), random.Random(2), {}
    for _ in range(1500):
        codes = chance.sample(every_guess(rules), 3)
        lowest_image = min(
            sorted(tuple(names[code[slot] - 1] for slot in order) for code in codes)
            for order in permutations(range(3))
            for names in permutations(rules.palette)
        )
        assert forms.setdefault(usual_key_of(rules, codes), lowest_image) == lowest_image
    assert len(forms) < 500


@pytest.mark.parametrize(
    ("rules", "colours"),
    [(Rules(3, 6), (1, 2, 3, 4, 5, 6)), (Rules(4, 7), (1, 2, 4, 6, 7)), (Rules(3, 4, blanks=True), (0, 1, 2, 3, 4))],
)
def test_each_rung_has_every_guess_up_to_the_names_of_the_higher_colours(rules, colours):
    pool = rules.guesses.made_of(colours)
    ladder = ladder_of(rules, pool)
    for highest in range(rules.colours + 1):
        rung = set(ladder.guesses.codes[ladder.starts[highest] : ladder.ends[highest]].tolist())
        higher = [colour for colour in colours if colour > highest]
        for guess in pool:
            names = dict(zip(dict.fromkeys(colour for colour in guess if colour in higher), higher, strict=False))
            assert pack([names.get(colour, colour) for colour in guess]) in rung
    assert ladder.ends[1] - ladder.starts[1] < pool.size / 2
