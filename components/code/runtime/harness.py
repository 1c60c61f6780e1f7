"""Loads a pupil's Python and asks its function. `lib/code/protocol.ts` has the orders and replies."""

import ast
import builtins
import json
import math
import pickle
import random
import re
import sys
from collections.abc import Callable
from pathlib import Path
from types import CodeType, FunctionType, ModuleType

from chance import OWN_FILE, clock, take_charge, tape
from guards import Halt, loop, run, states
from rewrite import names_in, statements_of
from sets import in_any_order, unwatched, watched

ADAPTER_FILE = "adapter.py"
QUICK_RUNS = 150
QUICK_SECONDS = 0.25
SAMPLES = 30
KINDS = {
    IndentationError: "indent",
    SyntaxError: "syntax",
    UnboundLocalError: "unset",
    NameError: "name",
    ImportError: "module",
    IndexError: "index",
    KeyError: "key",
    ZeroDivisionError: "zero",
    RecursionError: "recursion",
    TypeError: "type",
    SystemExit: "exit",
    NotImplementedError: "unwritten",
}
SKIPPED = {"kind": "skipped"}
OFTEN_UNIMPORTED = ("random", "math", "copy", "time", "itertools", "functools", "sys")


class AnyOf(list):
    """What `return random.choice(…)` gives, which saves running a slow search again for each square."""


def returning(line: int, value: object) -> object:
    run.line = line
    return value


def last_choice(choose: Callable, items: list) -> object:
    is_last = sys._getframe(2).f_code is Player.call.__code__
    if not is_last or choose != random.choice or tape.seeded or type(items) is not list or not items:
        return choose(items)
    tape.has_drawn = True
    return AnyOf(items)


def fault_of(error: BaseException) -> dict:
    """An error, at the innermost line of the pupil's file or the adapter."""
    file, line = None, None
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename in (OWN_FILE, ADAPTER_FILE):
            file, line = trace.tb_frame.f_code.co_filename, trace.tb_lineno
        trace = trace.tb_next
    kind = next((name for each, name in KINDS.items() if isinstance(error, each)), "other")
    detail = str(error)
    if isinstance(error, SyntaxError):
        detail = error.msg
        if error.filename in (OWN_FILE, ADAPTER_FILE):
            file, line = error.filename, error.lineno
    if kind == "type" and "'str' object does not support item assignment" in detail:
        kind = "frozen"
    if kind == "type" and "positional argument" in detail:
        kind = "count"
    if kind == "name" and error.name in OFTEN_UNIMPORTED:
        kind = "unimported"
    if kind in ("type", "count") and not file:
        kind = "arguments"
    return {
        "kind": error.kind if isinstance(error, Halt) else kind,
        "line": line,
        "isInAdapter": file == ADAPTER_FILE,
        "name": str(getattr(error, "name", None) or "")[:100],
        "text": "" if isinstance(error, Halt) else f"{type(error).__name__}: {detail}".removesuffix(": ")[:300],
        "printed": run.shown(),
    }


def plain(value: object, depth: int = 3) -> object:
    """As much of a value as JSON can carry. True and 5.0 are no squares."""
    if isinstance(value, list | tuple) and depth:
        return [plain(each, depth - 1) for each in value[:10]]
    if isinstance(value, dict) and depth:
        return {"index": plain(value.get("index"), 0)}
    if isinstance(value, str):
        return value[:10]
    return int(value) if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 1e9 else None


def names_read_by_functions(code: CodeType) -> set[str]:
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]
    return {name for each in inner for name in {*each.co_names, *names_read_by_functions(each)}}


def names_bound_by(statement: ast.Module) -> set[str]:
    aliases = [each for each in ast.walk(statement) if isinstance(each, ast.alias)]
    return names_in(statement, ast.Store) | {(each.asname or each.name).split(".")[0] for each in aliases}


class Player:
    def load(self, program: dict) -> dict:
        for name, text in program["helpers"].items():
            Path(name).write_text(text)
        self.module = sys.modules["player"] = ModuleType("player")
        # What to say of a name that is missing because the code that sets it was not run.
        self.skipped: dict[str, dict] = {}
        adapter = program["adapter"]
        entries = set(re.findall(r"\w+", adapter)) if adapter else {program["entry"]}
        loaded = self.run_file(statements_of(program["source"], OWN_FILE, entries), entries)
        scope = vars(self.module)
        self.boards = [name for name in program["boardNames"] if not callable(scope.get(name))]
        self.marks = {name: index for index, name in enumerate(program["markNames"]) if not scope.get(name)}
        if adapter:
            scope = {**scope, "pupil": self.module}
            scope.pop(program["entry"], None)
            for statement in statements_of(adapter, ADAPTER_FILE, set()):
                exec(compile(statement, ADAPTER_FILE, "exec"), scope)
        self.function = scope.get(program["entry"])
        if callable(self.function):
            return loaded
        return {"fault": {**fault_of(Halt("missing")), "isInAdapter": bool(adapter)}}

    def run_file(self, statements: list[ast.Module], entries: set[str]) -> dict:
        """Passes over whatever waits for a person or needs a missing module, and then over whatever else fails."""
        code = [compile(each, OWN_FILE, "exec") for each in statements]
        read = {name for each in code for name in names_read_by_functions(each)} | entries
        passed_over, doubt, printed = None, None, ""
        for statement, compiled in zip(statements, code, strict=True):
            before = self.state_of(read)
            tape.clear()
            tape.is_sampling = True
            run.begin()
            first = statement.body[0]
            if isinstance(first, ast.If) and "__name__" in names_in(first.test):
                self.skipped |= dict.fromkeys(names_bound_by(statement), SKIPPED)
            try:
                exec(compiled, vars(self.module))
                if run.halt:
                    raise run.halt
            except BaseException as error:
                fault = fault_of(run.halt or error)
                if not (passed_over or fault["kind"] in ("input", "module", "exit")):
                    raise
                passed_over = passed_over or first.lineno
                self.skipped |= dict.fromkeys(
                    names_bound_by(statement), SKIPPED if fault["kind"] in ("input", "exit") else fault
                )
                continue
            printed += "" if passed_over else run.shown()
            # A coin tossed for who starts is no matter, nor is a game played for show, unless a function can tell.
            is_attribute_set = any(
                isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store) for each in ast.walk(first)
            )
            if tape.has_drawn and (is_attribute_set or before is None or before != self.state_of(read)):
                is_order = tape.doubt and tape.doubt["kind"] == "order"
                doubt = doubt or {"kind": "order" if is_order else "start", "line": first.lineno}
        return {"passedOver": passed_over, "doubt": doubt, "printed": printed[:1500]}

    def state_of(self, names: set[str]) -> bytes | None:
        values = [value for name, value in vars(self.module).items() if name in names]
        try:
            return pickle.dumps([id(each) if isinstance(each, ModuleType | FunctionType) else each for each in values])
        except Exception:
            return None

    def call(self, arguments: str, outcomes: dict) -> None:
        given = json.loads(arguments)
        for name in self.boards:
            setattr(self.module, name, given[0])
        tape.rewind()
        run.begin()
        value = self.function(*given)
        if run.halt:
            raise run.halt
        for each in value if type(value) is AnyOf else [value]:
            key = (repr(each), repr(given[0]))
            if key not in outcomes:
                said = {"shown": key[0][:60], "line": run.line, "printed": run.shown()}
                outcomes[key] = {"value": plain(each), "board": plain(given[0]), **said}

    def ask(self, arguments: str, seconds: float) -> dict:
        """Follows every choice if `seconds` allow, or with none, if that is quick. Otherwise it takes samples."""
        tape.clear()
        states.clear()
        outcomes: dict = {}
        circled: set[tuple] = set()
        left: set[tuple] = set()
        began = clock()
        runs, ways, has_more = 0, 1, True
        while has_more:
            try:
                self.call(arguments, outcomes)
            except Halt as halt:
                if halt.kind != "repeated":
                    raise
                circled.add(halt.entry)
            left.update(run.retried)
            runs += 1
            if runs == 1:
                ways = min(math.prod(tape.widths), 10**9)
            has_more = tape.advance()
            is_long = clock() - began > (seconds or QUICK_SECONDS) or (not seconds and runs >= QUICK_RUNS)
            if is_long or (tape.doubt and tape.doubt["kind"] == "many"):
                break
        spent = clock() - began
        if not has_more and not tape.doubt:
            for line, *_ in circled - left:
                return {"fault": {**fault_of(Halt("endless")), "line": line}}
        tape.is_sampling = True
        for _ in range(SAMPLES if has_more or tape.doubt else 0):
            if outcomes and clock() - began > spent + QUICK_SECONDS:
                break
            self.call(arguments, outcomes)
        return {
            "outcomes": list(outcomes.values())[:100],
            "doubt": tape.doubt,
            "hasDrawn": tape.has_drawn,
            "seconds": spent,
            "secondsToFollow": max(ways, 2 * runs) * spent / runs if has_more else None,
        }


player = Player()


def obey(text: str) -> str:
    order = json.loads(text)
    run.begin()
    try:
        if order["kind"] == "load":
            return json.dumps(player.load(order["program"]))
        for name, index in player.marks.items():
            setattr(player.module, name, order["question"]["marks"][index])
        return json.dumps(player.ask(json.dumps(order["question"]["args"]), order["seconds"]))
    except BaseException as error:
        fault = fault_of(run.halt or error)
        cause = player.skipped.get(fault["name"], {}) if isinstance(error, NameError) else {}
        return json.dumps({"fault": fault | cause})


def ask_nobody(prompt: object = "") -> str:
    raise Halt("input")


take_charge()
sys.stdin = sys.stdout = sys.stderr = run
builtins.input = ask_nobody
vars(builtins).update({"<loop>": loop, "<return>": returning, "<last choice>": last_choice})
vars(builtins).update({"<watched>": watched, "<unwatched>": unwatched, "<in any order>": in_any_order})
