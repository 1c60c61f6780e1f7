"""Takes charge of `random`, so that a function can be run once for each way that its choices could fall."""

import os
import random
import sys
import time
from collections import UserList
from collections.abc import Callable, Iterator

# Past this many draws in one answer, there are too many ways to follow.
MOST_DRAWS = 40
# A fraction has too many values to follow, but its ends find any blunder that hangs on a threshold.
FRACTIONS = (0.0, 0.5, 1 - 2**-53)
OWN_FILE = "player.py"

true_fraction = random.Random().random
clock = time.perf_counter


def own_line() -> int | None:
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != OWN_FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else None


class Tape:
    """The choices of one run. `advance` turns it on to the next run, like a mileometer."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.choices: list[int] = []
        self.widths: list[int] = []
        self.is_sampling = False
        self.has_drawn = False
        self.doubt: dict | None = None
        self.rewind()

    def rewind(self) -> None:
        self.at = 0
        self.seeded: random.Random | None = None

    def note_doubt(self, kind: str) -> None:
        self.doubt = self.doubt or {"kind": kind, "line": own_line()}

    def pick(self, width: int) -> int:
        if self.seeded:
            return true_below(self.seeded, width)
        if width == 1:
            return 0
        at = self.at
        self.at += 1
        self.has_drawn = True
        if at == MOST_DRAWS:
            self.note_doubt("many")
        if self.is_sampling or at >= MOST_DRAWS:
            return int(true_fraction() * width)
        if at == len(self.choices):
            self.choices.append(0)
            self.widths.append(width)
        elif self.widths[at] != width:
            self.note_doubt("memory")
        return self.choices[at] % width

    def fraction(self) -> float:
        if self.seeded:
            return super(random.Random, self.seeded).random()
        self.note_doubt("fraction")
        is_followed = not self.is_sampling and self.at < MOST_DRAWS
        end = FRACTIONS[self.pick(len(FRACTIONS))]
        return end if is_followed else true_fraction()

    def advance(self) -> bool:
        """False once every way has been run."""
        # The same choices must lead to the same draws, unless the program kept something from the last run.
        if self.at < len(self.choices):
            self.note_doubt("memory")
            return False
        while self.choices and self.choices[-1] + 1 == self.widths[-1]:
            del self.choices[-1], self.widths[-1]
        if self.choices:
            self.choices[-1] += 1
        return bool(self.choices)


tape = Tape()
true_below = random.Random._randbelow_with_getrandbits


class Deck(UserList):
    """A shuffled list that is dealt only as it is read, so taking one of nine is 9 ways and not 362,880."""

    # It passes for a list, and whatever is made from it is one.
    __class__ = list

    def __init__(self, cards: list) -> None:
        self.dealt: list = []
        self.left = cards

    def deal(self, count: int) -> list:
        while self.left and len(self.dealt) < count:
            self.dealt.append(self.left.pop(tape.pick(len(self.left))))
        return self.dealt

    @property
    def data(self) -> list:
        return self.deal(len(self))

    @data.setter
    def data(self, cards: list) -> None:
        self.dealt, self.left = cards, []

    def __len__(self) -> int:
        return len(self.dealt) + len(self.left)

    def __contains__(self, card: object) -> bool:
        return card in self.dealt or card in self.left

    def __getitem__(self, index: int | slice) -> object:
        return self.deal(index + 1 if isinstance(index, int) and index >= 0 else len(self))[index]

    def __iter__(self) -> Iterator:
        index = 0
        while index < len(self):
            yield self[index]
            index += 1

    def __reduce_ex__(self, protocol: int) -> tuple:
        return list, (self.data,)

    def __copy__(self) -> list:
        return self.copy()

    def pop(self, index: int = -1) -> object:
        if index == -1 and self.left:
            return self.left.pop(tape.pick(len(self.left)))
        return self.deal(index + 1 if index >= 0 else len(self)).pop(index)


def references_to_a_lone_list() -> int:
    def count(cards: list) -> int:
        return sys.getrefcount(cards)

    cards: list = []
    return count(cards)


LONE = references_to_a_lone_list()


def shuffle(cards: list) -> None:
    is_lone = sys.getrefcount(cards) == LONE
    caller = sys._getframe(1)
    if tape.seeded or tape.is_sampling:
        return true_shuffle(cards)
    # A list that outlives the run must start each run in the same order, or some orders would be missed.
    ordered = sorted(cards, key=repr)
    code = caller.f_code
    # Only a list that nothing else can see may be swapped for a deck. An argument may be lent without being counted.
    if is_lone and type(cards) is list:
        for name in code.co_varnames[code.co_argcount + code.co_kwonlyargcount :]:
            if caller.f_locals.get(name) is cards:
                caller.f_locals[name] = Deck(ordered)
                return None
    cards[:] = Deck(ordered).data
    return None


def seed(value: object = None, version: int = 2) -> None:
    """A seed given while answering fixes the choices after it, so there is nothing to follow."""
    tape.seeded = Seeded(value) if value is not None else None


class Seeded(random.Random):
    seed = random.Random.seed
    getrandbits = random.Random.getrandbits


def doubting(kind: str, source: Callable) -> Callable:
    def read(*args: object) -> object:
        if own_line():
            tape.note_doubt(kind)
        return source(*args)

    return read


true_shuffle = random.shuffle


def take_charge() -> None:
    # `choice`, `randint`, `randrange` and `sample` all draw through `_randbelow`.
    for maker in (random.Random, random.SystemRandom):
        maker._randbelow = lambda _, width: tape.pick(width)
        maker.seed = lambda _, *args: seed(*args)
        maker.random = lambda _: tape.fraction()
        maker.getrandbits = lambda _, bits: tape.pick(2**bits)
    random.random = tape.fraction
    random.getrandbits = lambda bits: tape.pick(2**bits)
    random.shuffle = shuffle
    random.seed = seed
    os.urandom = doubting("outside", os.urandom)
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        for each in (name, f"{name}_ns"):
            setattr(time, each, doubting("outside", getattr(time, each)))
    # Without its C half, `datetime` reads the clock through `time`.
    sys.modules["_datetime"] = None
    # A pause for effect would only slow the test.
    time.sleep = lambda seconds: None
