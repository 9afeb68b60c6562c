"""Compile Pyodide's standard library, and keep the part of it that the site can reach."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

from pack.bytecode import DROP_DOCSTRINGS, KEEP_EVERYTHING, Module, compile_modules
from pack.tools import NODE_MODULES, one_at_a_time, unzip

# Imported from C, from JavaScript or by a computed name, where no scan of Python can see it.
UNSEEN = (
    "_pylong", "_pyodide*", "_sitebuiltins", "_strptime", "_sysconfigdata*", "annotationlib",
    "copyreg", "importlib.metadata", "linecache", "pyodide*", "site", "traceback", "typing",
    "warnings", "zipimport",
)  # fmt: skip
# Unicode, Western Europe's older encodings, and those that zip files, addresses and QR codes use.
CODECS = (
    "*unicode_escape", "ascii", "charmap", "cp1252", "cp437", "cp850", "gb2312", "idna",
    "iso8859_1", "iso8859_15", "latin_1", "mac_roman", "punycode", "shift_jis", "utf_*",
)  # fmt: skip
# What a prompt, a self-test or an operating system would use. A lazy import of one of these by the
# standard library is not followed; any import of it by the game or by a library is.
OUT_OF_PLACE = (
    "_pydatetime*", "_pyrepl*", "argparse*", "concurrent.futures.interpreter*",
    "concurrent.futures.process*", "doctest*", "ftplib*", "getopt*", "http.cookiejar*",
    "multiprocessing*", "optparse*", "pdb*", "plistlib*", "py_compile*", "pydoc*", "unittest*",
)  # fmt: skip


def compile_stdlib() -> list[Module]:
    sources = unzip(NODE_MODULES / "pyodide" / "python_stdlib.zip")
    # Pyodide reads its own docstrings as it starts.
    own = {path: sources.pop(path) for path in list(sources) if "pyodide/" in path}
    with one_at_a_time("stdlib"):
        return compile_modules(sources, DROP_DOCSTRINGS) + compile_modules(own, KEEP_EVERYTHING)


def reachable(standard: list[Module], libraries: list[Module], game: list[Module]) -> list[Module]:
    """The modules that `game` may import, at once or later, directly or not."""
    by_name = {module.name: module for module in standard + libraries}
    third_party = {module.name for module in libraries}
    roots = (*UNSEEN, "micropip", *(f"encodings.{codec}" for codec in CODECS))
    wanted = [name for name in by_name if _among(name, roots)]
    wanted += [name for module in game for name, _ in module.imports]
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
                if name in third_party or not (lazy and _among(imported, OUT_OF_PLACE))
            ]
    return list(kept.values())


def _among(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)
