"""What stands round a running program: its output, its input and its `while` loops."""

import pickle
import sys
from collections.abc import Callable
from types import FrameType, ModuleType

from chance import clock, tape

PRINTED_KEPT = 1500
MOST_PRINTED = 100_000_000
# A search of the whole game, written as one loop, goes round about a million times.
MOST_LAPS = 3_000_000
MOST_LOOP_SECONDS = 20
# A larger global is a table of answers, and only its length is compared.
LARGEST_COMPARED = 20


class Halt(BaseException):
    """Ends a run. A bare `except:` may catch it, so every loop raises it again."""

    def __init__(self, kind: str, entry: tuple = ()) -> None:
        self.kind = kind
        self.entry = entry
        run.halt = self


class Run:
    """One call of the pupil's function, or one statement of her file. It stands in for all three streams."""

    encoding = "utf-8"

    def begin(self) -> None:
        self.printed = ""
        self.length = 0
        self.halt: Halt | None = None
        self.line: int | None = None
        self.loops = 0
        self.retried: set[tuple] = set()

    def write(self, text: str) -> int:
        if self.length < PRINTED_KEPT:
            self.printed += text[: PRINTED_KEPT - self.length]
        self.length += len(text)
        if self.length > MOST_PRINTED:
            raise Halt("flood")
        return len(text)

    def read(self, *_: object) -> str:
        raise Halt("input")

    readline = readlines = __iter__ = read

    def flush(self) -> None:
        pass

    def isatty(self) -> bool:
        return False

    def shown(self) -> str:
        return self.printed + ("…" if self.length > PRINTED_KEPT else "")


run = Run()
# The choices that first led to each state of each loop.
states: dict[tuple, tuple] = {}


def state_of(frame: FrameType, unread: tuple[str, ...]) -> bytes | None:
    def variables(scope: dict) -> list:
        return [
            (name, len(value) if isinstance(value, dict | list | set) and len(value) > LARGEST_COMPARED else value)
            for name, value in scope.items()
            if not (name in unread or name.startswith("__") or callable(value) or isinstance(value, ModuleType))
        ]

    try:
        return pickle.dumps([variables(frame.f_locals), variables(frame.f_globals)])
    except Exception:
        return None


def loop(line: int, unread: tuple[str, ...]) -> Callable[[], None]:
    """Called as a `while` loop begins, for what to call at the top of each lap. A lap overwrites the `unread` names."""
    laps, began = 0, 0.0
    entered_at = drawn = tape.at
    serial = run.loops = run.loops + 1

    def lap() -> None:
        nonlocal laps, began, drawn
        if run.halt:
            raise run.halt
        laps += 1
        if laps % 1000 == 0:
            began = began or clock()
            if laps >= MOST_LAPS or clock() - began > MOST_LOOP_SECONDS:
                raise Halt("endless")
        if drawn != tape.at and not tape.is_sampling and tape.at <= len(tape.choices):
            drawn = tape.at
            end_if_repeated((line, serial, *tape.choices[:entered_at]), state_of(sys._getframe(1), unread))

    return lap


def end_if_repeated(entry: tuple, state: bytes | None) -> None:
    """Drawing until a square is free could go on for ever, but a state that has been met leads nowhere new."""
    route = tuple(tape.choices[: tape.at])
    if state and states.setdefault((entry, state), route) != route:
        run.retried.discard(entry)
        raise Halt("repeated", entry)
    run.retried.add(entry)
