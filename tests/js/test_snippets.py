"""The JavaScript of the README, the manual and the package's README, each block as a module."""

import pytest
from node import PACKAGE, printed_by
from snippets import snippets_of, written_in

OWN = snippets_of("js/README.md", (PACKAGE / "README.md").read_text("utf-8"))


@pytest.mark.parametrize(
    "snippet", [*written_in("js"), *(it for it in OWN if it.language == "js")], ids=str
)
def test_javascript(snippet):
    snippet.check(printed_by(snippet.code))
