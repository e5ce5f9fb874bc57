#!/usr/bin/env python3
"""Checks LICENSE-THIRD-PARTY against the crates that are linked, or with --write rewrites it."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
NOTICES = ROOT / "LICENSE-THIRD-PARTY"
HEAD = """\
The Python module, the C library and the npm package hold code of these crates, on one platform or
another, and of Rust's standard library (MIT OR Apache-2.0). Where a crate offers a choice that
includes MIT, that text is given. python/licences.py writes this file.
"""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def linked_crates() -> Iterator[dict[str, Any]]:
    bindings = ["--package=parlour-python", "--package=parlour-ffi", "--package=parlour-wasm"]
    tree = cargo("tree", "-q", *bindings, "--target=all", "-enormal,no-proc-macro", "--prefix=none")
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    for crate in json.loads(cargo("metadata", "-q", "--format-version=1"))["packages"]:
        if crate["source"] and (crate["name"], crate["version"]) in linked:
            yield crate


def texts_of(crate: dict[str, Any]) -> list[str]:
    folder, terms = Path(crate["manifest_path"]).parent, crate["license"]
    is_notice = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE).match
    files = sorted(file for file in folder.iterdir() if file.is_file() and is_notice(file.name))
    if " AND " not in terms and any("MIT" in file.name.upper() for file in files):
        files = [file for file in files if not re.search("APACHE|UNLICENSE", file.name.upper())]
    if " OR " in terms:
        files = [file for file in files if "GPL" not in file.name.upper()]
    if files:
        return [file.read_text("utf-8").strip("\n") for file in files]
    if "Apache-2.0" not in terms or " AND " in terms:
        sys.exit(f"{crate['name']} comes without the text of its licence, {terms}")
    return ["These come without a text, and are taken under Apache-2.0: see LICENSE-APACHE."]


def notices() -> str:
    """Crates share a text that differs only in its layout. Versions are left out."""
    texts: dict[str, str] = {}
    users: dict[str, set[str]] = defaultdict(set)
    for crate in sorted(linked_crates(), key=lambda crate: crate["name"]):
        for text in texts_of(crate):
            shared = texts.setdefault(" ".join(text.split()), text)
            users[shared].add(f"{crate['name']} ({crate['license']})")
    rule = "=" * 100
    parts = ["\n".join([rule, *sorted(names), rule, "", text, ""]) for text, names in users.items()]
    return "\n".join([HEAD, *parts])


if __name__ == "__main__":
    if sys.argv[1:] == ["--write"]:
        NOTICES.write_text(notices(), "utf-8")
    elif NOTICES.read_text("utf-8") != notices():
        sys.exit(f"{NOTICES.name} is stale; run python/licences.py --write")
