"""The JavaScript of the README and the manual, each block as a module at the root of the site."""

import pytest
from snippets import written_in

SCRIPT = "text/javascript"
RUN = """async () => {
    const lines = [];
    console.log = (...words) => lines.push(words.join(" "));
    await import(new URL("snippet.js", location));
    return lines.join("\\n");
}"""


@pytest.mark.parametrize("snippet", written_in("js"), ids=str)
def test_javascript(snippet, visitor, site):
    page = visitor.page
    page.route("**/snippet.js", lambda to: to.fulfill(body=snippet.code, content_type=SCRIPT))
    page.goto(site)
    snippet.check(page.evaluate(RUN))
