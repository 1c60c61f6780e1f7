"""Adds hooks to a pupil's program. Their names hold angle brackets, so none can clash with hers."""

import ast


def names_in(node: ast.AST, use: type = ast.expr_context) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, use)}


def hook(name: str, *args: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(f"<{name}>", ast.Load()), list(args), [])


def overwritten_by(body: list[ast.stmt]) -> tuple[str, ...]:
    """The names that a lap sets before it reads them."""
    read: set[str] = set()
    written: set[str] = set()
    for statement in body:
        if not isinstance(statement, ast.Assign):
            break
        read |= names_in(statement, ast.Load)
        written |= set().union(*(names_in(target, ast.Store) for target in statement.targets)) - read
    return tuple(written)


def with_loops_begun(body: list[ast.stmt]) -> list[ast.stmt]:
    """Puts a guard before each `while`. A first draw that the loop only repeats goes inside it, to be followed once."""
    guarded: list[ast.stmt] = []
    for statement in body:
        if isinstance(statement, ast.While):
            unread = overwritten_by(statement.body)
            loop = hook("loop", ast.Constant(statement.lineno), ast.Constant(unread))
            guard = ast.Assign([ast.Name(f"<lap {statement.lineno}>", ast.Store())], loop)
            lap = [ast.dump(each) for each in statement.body if isinstance(each, ast.Assign)]
            is_primed = lap and [ast.dump(each) for each in guarded[-len(lap) :]] == lap
            guarded.insert(len(guarded) - (len(lap) if is_primed else 0), ast.copy_location(guard, statement))
        guarded.append(statement)
    return guarded


def name_called_by(node: ast.AST) -> str:
    return getattr(node.func, "attr", getattr(node.func, "id", "")) if isinstance(node, ast.Call) else ""


def is_spread(call: ast.Call) -> bool:
    return isinstance(call.args[0], ast.Starred)


def is_plain_call(node: ast.AST, *names: str) -> bool:
    return name_called_by(node) in names and not node.keywords and len(node.args) == 1 and not is_spread(node)


def may_make_set(node: ast.AST) -> bool:
    if isinstance(node, ast.BinOp):
        return any(name_called_by(side) in ("keys", "items") for side in (node.left, node.right))
    return isinstance(node, ast.Set | ast.SetComp) or name_called_by(node) in ("set", "frozenset")


class Rewriter(ast.NodeTransformer):
    """Guards `while` loops, watches sets, and notes the line of each `return` in the functions that are asked."""

    def __init__(self, entries: set[str]) -> None:
        self.entries = entries
        self.function: ast.FunctionDef | None = None

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for field in ("body", "orelse", "finalbody"):
            if isinstance(getattr(node, field, None), list):
                setattr(node, field, with_loops_begun(getattr(node, field)))
        super().generic_visit(node)
        # Order is no matter to a sort, nor to a choice whose every way is followed.
        is_drawn_from = is_plain_call(node, "choice") and is_plain_call(node.args[0], "list", "tuple")
        if is_drawn_from or is_plain_call(node, "sorted"):
            reader = node.args[0] if is_drawn_from else node
            reader.args = [hook("in any order", *reader.args)]
        if is_plain_call(node, "type"):
            node.args = [hook("unwatched", *node.args)]
        return hook("watched", node) if may_make_set(node) else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer, self.function = self.function, node
        self.generic_visit(node)
        self.function = outer
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.copy_location(ast.Expr(hook(f"lap {node.lineno}")), node))
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if not self.function or self.function.name not in self.entries:
            return node
        value = node.value or ast.Constant(None)
        # A decorator may keep the answer, and then it must be a real one.
        if is_plain_call(value, "choice") and not self.function.decorator_list:
            value = hook("last choice", value.func, *value.args)
        node.value = hook("return", ast.Constant(node.lineno), value)
        return node


def statements_of(source: str, file: str, entries: set[str]) -> list[ast.Module]:
    """Each top-level statement by itself, so that one can be passed over."""
    compile(source, file, "exec")
    return [
        ast.fix_missing_locations(Rewriter(entries).visit(ast.Module([statement], [])))
        for statement in ast.parse(source, file).body
    ]
