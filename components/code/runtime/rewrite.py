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


def is_choice(node: ast.expr | None) -> bool:
    if not isinstance(node, ast.Call) or node.keywords or len(node.args) != 1:
        return False
    return getattr(node.func, "attr", getattr(node.func, "id", "")) == "choice"


class Rewriter(ast.NodeTransformer):
    """Guards every `while` loop, and notes the line of each `return` in the functions that are asked."""

    def __init__(self, entries: set[str]) -> None:
        self.entries = entries
        self.function: ast.FunctionDef | None = None

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer, self.function = self.function, node
        self.generic_visit(node)
        self.function = outer
        return node

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        self.generic_visit(node)
        name = f"lap {node.lineno}"
        loop = hook("loop", ast.Constant(node.lineno), ast.Constant(overwritten_by(node.body)))
        node.body.insert(0, ast.copy_location(ast.Expr(hook(name)), node))
        return [ast.copy_location(ast.Assign([ast.Name(f"<{name}>", ast.Store())], loop), node), node]

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if not self.function or self.function.name not in self.entries:
            return node
        value = node.value or ast.Constant(None)
        # A decorator may keep the answer, and then it must be a real one.
        if is_choice(value) and not self.function.decorator_list:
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
