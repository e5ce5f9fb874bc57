#!/usr/bin/env python3
"""Compares the public names with the lists beside this file, or with --write rewrites the lists.

PARLOUR_COMMAND may name a `parlour` that is built already.
"""

import argparse
import ast
import difflib
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))


def one_line(text: str) -> str:
    text = re.sub(r"\s+", " ", text).strip()
    return re.sub(r",? (?=\))|(?<=\() |,$", "", text)


def c() -> Iterator[str]:
    header = re.sub(r"//.*", "", (ROOT / "include/parlour.h").read_text("utf-8"))
    # Of these macros only the names are promised.
    header = re.sub(r"(#define PARLOUR_(API|VERSION\w*)).*", r"\1", header)
    yield from sorted(set(re.findall(r"^#define \w+(?: .+|(?<!_H)$)", header, re.MULTILINE)))
    header = re.sub(r"^PARLOUR_API", "", header, flags=re.MULTILINE)
    code = re.sub(r'^(#|extern "C"|}).*', "", header, flags=re.MULTILINE).replace("extern ", "")
    yield from sorted(one_line(statement) for statement in code.split(";")[:-1])


def is_public(name: str) -> bool:
    return not name.startswith("_") or name.endswith("__")


def python_definition(path: str, node: ast.stmt, known: dict[str, ast.stmt]) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name="__init__") if "RawRecord" in ast.unparse(node.args):
            pass  # Only the extension has its argument.
        case ast.FunctionDef(name=name) if is_public(name):
            marks = "".join(f"  @{ast.unparse(mark)}" for mark in node.decorator_list)
            result = f" -> {ast.unparse(node.returns)}" if node.returns else ""
            yield f"{path}.{name}({ast.unparse(node.args)}){result}{marks}"
        case ast.AnnAssign(target=ast.Name(id=name)) if is_public(name):
            yield f"{path}.{ast.unparse(node)}"
        case ast.ClassDef(name=name):
            yield f"{path}.{name}: class({', '.join(map(ast.unparse, node.bases))})"
            bases = [known.get(ast.unparse(base)) for base in node.bases]
            unlisted = [b for b in bases if isinstance(b, ast.ClassDef) and not is_public(b.name)]
            for member in (member for owner in [node, *unlisted] for member in owner.body):
                yield from python_definition(f"{path}.{name}", member, known)


def python_module(path: str, own: Path, private: list[Path]) -> Iterator[str]:
    """What `__all__` of the file `own` names, wherever it is defined."""
    exported: list[str] = []
    definitions: dict[str, ast.stmt] = {}
    for file in [*private, own]:
        for node in ast.parse(file.read_text("utf-8")).body:
            match node:
                case ast.Assign(targets=[ast.Name(id="__all__")]):
                    exported = ast.literal_eval(node.value)
                case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                    definitions[name] = node
                case ast.AnnAssign(target=ast.Name(id=name)):
                    definitions[name] = node
    for name in sorted(exported):
        yield from python_definition(path, definitions[name], definitions)


def python() -> Iterator[str]:
    """The extension is read through its stubs, which stubtest holds to it."""
    package = ROOT / "python/parlour"
    private = [*sorted(package.glob("_[a-z]*.py")), package / "_parlour.pyi"]
    yield from python_module("parlour", package / "__init__.py", private)
    adapter = package / "gymnasium"
    private = sorted(adapter.glob("_[a-z]*.py"))
    yield from python_module("parlour.gymnasium", adapter / "__init__.py", private)
    for adapter in sorted(package.glob("[a-z]*.py")):
        yield from python_module(f"parlour.{adapter.stem}", adapter, [])


def command_help(path: list[str], program: list[str]) -> Iterator[str]:
    page = subprocess.check_output([*program, *path, "-h"], cwd=ROOT, encoding="utf-8")
    name = " ".join(["parlour", *path])
    for heading, rows in re.findall(r"^(\w+):\n((?:(?:  .*)?\n)+)", page, re.MULTILINE):
        for row in re.split(r"\n(?= {2,6}\S)", rows):
            term, _, explanation = re.sub(r"\n| {2,}", "\t", row.strip()).partition("\t")
            facts = re.findall(r"\[(?:default|possible values): [^]]*]", explanation)
            if heading != "Commands":
                yield " ".join([f"{name}:", term, *facts])
            elif term != "help":
                yield from command_help([*path, term], program)


def command() -> Iterator[str]:
    if built := os.environ.get("PARLOUR_COMMAND"):
        return command_help([], [built])
    # The flags do not depend on the games, and a build without any is quick.
    run = ["cargo", "run", "-q", "--locked", "--no-default-features", "--features", "cli"]
    return command_help([], [*run, "--target-dir", str(TARGET / "names"), "--"])


LISTS: dict[str, Callable[[], Iterator[str]]] = {
    names.__name__: names for names in (c, python, command)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--only", nargs="+", choices=LISTS, default=LISTS)
    arguments = parser.parse_args()
    status = 0
    for name in arguments.only:
        file, found = HERE / f"{name}.txt", [f"{line}\n" for line in LISTS[name]()]
        if arguments.write:
            file.write_text("".join(found), "utf-8")
        listed = file.read_text("utf-8").splitlines(keepends=True)
        if found != listed:
            sys.stdout.writelines(difflib.unified_diff(listed, found, file.name, "now", n=0))
            print("A lost line breaks a promise. Record new ones with tests/api/names.py --write.")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
