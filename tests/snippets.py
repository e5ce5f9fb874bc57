"""Finds the fenced blocks of the README and the manual, for the tests that run them."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
FENCE = re.compile(r"^( *)(```+|~~~+)(.*)\n((?:.*\n)*?)\1\2$", re.MULTILINE)


@dataclass(frozen=True)
class Snippet:
    place: str
    language: str
    code: str

    def __str__(self):
        return self.place

    def check(self, printed):
        """A comment that says `prints X` claims a whole line of the output, in its order."""
        lines = iter(printed.splitlines())
        for claim in re.findall(r"(?:#|//) prints (.*)", self.code):
            assert claim in lines, f"{self} claims {claim!r}, but printed {printed!r}"


def snippets_of(name, text):
    for fence in FENCE.finditer(text):
        line = text.count("\n", 0, fence.start()) + 1
        yield Snippet(f"{name}:{line}", fence[3].strip(), textwrap.dedent(fence[4]))


SNIPPETS = [
    snippet
    for page in PAGES
    for snippet in snippets_of(page.relative_to(ROOT), page.read_text("utf-8"))
]


def written_in(language):
    return [snippet for snippet in SNIPPETS if snippet.language == language]
