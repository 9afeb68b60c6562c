"""Compile Pyodide's standard library, and keep the part of it that the site can reach."""

from collections.abc import Iterable

from pack.bytecode import DROP_DOCSTRINGS, KEEP_EVERYTHING, Module, compile_modules
from pack.tools import NODE_MODULES, one_at_a_time, unzip

# Imported from C, from JavaScript or by a computed name, where no scan of Python can see it.
UNSEEN = frozenset({
    "_pylong", "_strptime", "_sitebuiltins", "annotationlib", "copyreg", "importlib.metadata",
    "linecache", "site", "traceback", "typing", "warnings", "zipimport",
})  # fmt: skip
UNSEEN_FAMILIES = ("encodings", "_pyodide", "pyodide", "_sysconfigdata")

# What a prompt, a self-test or an operating system would use. A lazy import of one of these by the
# standard library is not followed; any import of it by the game or by a library is.
OUT_OF_PLACE = frozenset({
    "_pydatetime", "_pyrepl", "argparse", "doctest", "ftplib", "getopt", "multiprocessing",
    "optparse", "pdb", "plistlib", "py_compile", "pydoc", "smtplib", "unittest", "xmlrpc",
})  # fmt: skip


def compile_stdlib() -> list[Module]:
    sources = unzip(NODE_MODULES / "pyodide" / "python_stdlib.zip")
    # Pyodide reads its own docstrings as it starts.
    own = {path: sources.pop(path) for path in list(sources) if "pyodide/" in path}
    with one_at_a_time("stdlib"):
        return compile_modules(sources, DROP_DOCSTRINGS) + compile_modules(own, KEEP_EVERYTHING)


def reachable(library: list[Module], users: Iterable[Module], ours: set[str]) -> list[Module]:
    """The modules of `library` that `users` may import, at once or later, directly or not.

    `ours` names the third-party modules of `library`, whose every import counts.
    """
    by_name = {module.name: module for module in library}
    wanted = [name for user in users for name, _ in user.imports]
    wanted += [name for name in by_name if name in UNSEEN or name.startswith(UNSEEN_FAMILIES)]
    kept: dict[str, Module] = {}
    while wanted:
        name = wanted.pop()
        if "." in name:
            wanted.append(name.rpartition(".")[0])
        if name in by_name and name not in kept:
            kept[name] = by_name[name]
            wanted += [
                imported
                for imported, lazy in kept[name].imports
                if name in ours or not lazy or imported.partition(".")[0] not in OUT_OF_PLACE
            ]
    return list(kept.values())
