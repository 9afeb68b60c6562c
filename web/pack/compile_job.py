"""Runs inside Pyodide: compile each source that /job/job.json lists, and note what it imports.

Each result is a line of JSON followed by the content of a .pyc file.
"""

import ast
import importlib.util
import json
import marshal
from collections.abc import Iterator
from pathlib import Path

JOB = Path("/job")
NEVER_CHECK_THE_SOURCE = (0b01).to_bytes(4, "little")  # PEP 552
WAITS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ExceptHandler)


def imports(node: ast.AST, package: str, lazy: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether its import waits for a call or a condition."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{module}.{alias.name}", lazy) for alias in node.names)
    elif not isinstance(node, ast.expr):
        lazy = lazy or isinstance(node, WAITS) or is_main(node)
        for child in ast.iter_child_nodes(node):
            yield from imports(child, package, lazy)


def is_main(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and "'__main__'" in ast.dump(node.test)


def compile_one(source: bytes, path: str, optimize: int) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    package = path.rpartition("/")[0].replace("/", ".")
    found = sorted(set(imports(ast.parse(source), package)))
    header = importlib.util.MAGIC_NUMBER + NEVER_CHECK_THE_SOURCE + bytes(8)
    return json.dumps(found).encode() + b"\n" + header + marshal.dumps(code)


def main() -> None:
    errors = []
    for key, path, optimize in json.loads((JOB / "job.json").read_bytes()):
        try:
            result = compile_one((JOB / f"{key}.py").read_bytes(), path, optimize)
        except SyntaxError as error:
            errors.append(f"{path}, line {error.lineno}: {error.msg}")
        except ImportError as error:
            errors.append(f"{path}: {error}")
        else:
            (JOB / key).write_bytes(result)
    (JOB / "errors.txt").write_text("\n".join(errors), encoding="utf-8")


if __name__ == "__main__":
    main()
