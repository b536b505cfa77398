"""Read from a cell's syntax what it does with the notebook's names."""

import ast
from collections import Counter
from dataclasses import dataclass, field

SCOPES = (ast.FunctionDef, ast.ClassDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# Methods that change their object. A draw from a generator changes it too.
CHANGING = {"append", "extend", "insert", "pop", "remove", "clear", "sort", "reverse"}
CHANGING |= {"update", "setdefault", "add", "fill", "fit", "partial_fit", "set_params"}
CHANGING |= {"normal", "standard_normal", "uniform", "random", "integers", "choice"}
CHANGING |= {"permutation", "shuffle"}


@dataclass
class Usage:
    reads: set = field(default_factory=set)  # before the cell binds them
    binds: Counter = field(default_factory=Counter)  # more than once, if in a loop
    counters: set = field(default_factory=set)  # the variables of `for` lines
    imports: set = field(default_factory=set)
    changes: set = field(default_factory=set)


def usage(source):
    """Sort the global names in a cell by what the cell does with them."""
    found = Usage()

    def bind(name, local, times):
        if not local:
            found.binds[name] += times

    def change(node, local):
        while isinstance(node, ast.Attribute | ast.Subscript):
            node = node.value
        if isinstance(node, ast.Name) and node.id not in local:
            found.changes.add(node.id)

    def visit(node, local=frozenset(), times=1):
        children = list(ast.iter_child_nodes(node))
        match node:
            case ast.Import() | ast.ImportFrom():
                found.imports |= {a.asname or a.name.split(".")[0] for a in node.names}
            case ast.Name(id=name, ctx=ast.Load()):
                if name not in {*local, *found.binds, *found.counters}:
                    found.reads.add(name)
            case ast.Name(id=name) | ast.ExceptHandler(name=str(name)):
                bind(name, local, times)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                bind(name, local, times)
            case ast.Assign() | ast.NamedExpr():
                children.reverse()  # the value comes first
            case ast.For() if not local:
                visit(node.iter)
                found.counters |= _bound_in(node.target)
                children, times = node.body + node.orelse, 2
            case ast.While():
                times = 2
            case ast.AugAssign():
                change(node.target, local)
                if isinstance(node.target, ast.Name):
                    children.insert(0, ast.Name(node.target.id, ast.Load()))
            case ast.Attribute(ctx=ast.Store() | ast.Del()):
                change(node, local)
            case ast.Subscript(ctx=ast.Store() | ast.Del()):
                change(node, local)
            case ast.Call(func=ast.Attribute(attr=method)):
                if method in CHANGING or "inplace" in [k.arg for k in node.keywords]:
                    change(node.func, local)
        if isinstance(node, SCOPES + COMPREHENSIONS):
            local = local | _bound_in(node) | {"<inside>"}
        for child in children:
            visit(child, local, times)

    visit(ast.parse(source))
    return found


def _bound_in(tree):
    return {
        node.arg if isinstance(node, ast.arg) else node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.arg)
        or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    }


def faults(sources):
    """Say which names, in cells given by id, make the order of running matter."""
    cells = {cell_id: usage(source) for cell_id, source in sources.items()}
    found, order = [], list(cells)
    for name in sorted({n for c in cells.values() for n in (*c.binds, *c.counters)}):
        makers, counting, readers, importing, changing = (
            [cell_id for cell_id, cell in cells.items() if name in getattr(cell, kind)]
            for kind in ("binds", "counters", "reads", "imports", "changes")
        )
        homes = sorted({*makers, *counting, *importing}, key=order.index)
        if len(homes) > 1 and (makers or importing):
            found.append(f"{name} is bound in {homes}: give each its own name")
        elif not readers:
            continue
        elif counting:
            found.append(f"{name}, a loop's variable, is read in {readers}")
        elif order.index(readers[0]) <= order.index(makers[0]):
            found.append(f"{name} is read in {readers[0]} before it is made")
        elif changing or cells[makers[0]].binds[name] > 1:
            # Even in its own cell: an interrupt would pass it on half made.
            found.append(f"{name} is shared, but changes in {changing or makers}")
    return found
