"""Sets that notice when their order is read. With text in them, it differs from one start of Python to the next."""

from collections.abc import Callable

from chance import tape

SET_MAKERS = ("copy", "union", "intersection", "difference", "symmetric_difference")
OPERATORS = tuple(f"__{side}{name}__" for side in ("", "r") for name in ("or", "and", "sub", "xor"))


def has_fixed_hash(item: object) -> bool:
    if isinstance(item, tuple | frozenset):
        return all(map(has_fixed_hash, unwatched(item)))
    return isinstance(item, int | float | None)


def watched_kind(kind: type) -> type:
    def reading(method: Callable) -> Callable:
        def read(items: set) -> object:
            if len(items) > 1 and not all(map(has_fixed_hash, kind.__iter__(items))):
                tape.has_drawn = True
                tape.note_doubt("order")
            return method(items)

        return read

    def making(method: Callable) -> Callable:
        return lambda *args: watched(method(*args))

    methods = {name: reading(getattr(kind, name)) for name in ("__iter__", "pop") if hasattr(kind, name)}
    methods |= {name: making(getattr(kind, name)) for name in SET_MAKERS + OPERATORS}
    # A program is not doubted for printing or copying a set.
    methods["__repr__"] = lambda items: repr(kind(items))
    methods["__reduce_ex__"] = lambda items, _: (watched, (kind(items),))
    return type(kind.__name__, (kind,), {**methods, "__module__": "builtins"})


WATCHED = {kind: watched_kind(kind) for kind in (set, frozenset)}
UNWATCHED = {each: kind for kind, each in WATCHED.items()}


def watched(value: object) -> object:
    return WATCHED[type(value)](value) if type(value) in WATCHED else value


def unwatched(value: object) -> object:
    return UNWATCHED[type(value)](value) if type(value) in UNWATCHED else value


def in_any_order(value: object) -> object:
    """For a reader that order is no matter to. It does matter to a choice with a seed."""
    return value if tape.seeded else unwatched(value)
