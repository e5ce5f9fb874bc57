"""The package on a plain page, with no bundler."""

import os

import pytest
from browsers import PROGRAMS, launch, program_of, serving
from node import PACKAGE
from playwright.sync_api import sync_playwright

# Only such a page may share memory with a worker.
ISOLATED = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}
STRICT = {"Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"}

STOPPED = """async (isOld) => {
    if (isOld) delete WebAssembly.Suspending;
    const { Match } = await import("/dist/index.js");
    let endings = 0;
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
        endings++;
        terminate.call(this);
    };
    const match = new Match("chess");
    for (const move of ["e4", "e5", "Nf3", "Qg5"]) match.play(move);
    const count = await match.perft(1, { signal: new AbortController().signal });
    const thoughts = [];
    for (const ask of ["bestMove", "analyse"]) {
        const signal = AbortSignal.timeout(300);
        const answer = await match[ask]({ seconds: 3600, signal });
        thoughts.push([answer[0].move ?? answer, signal.aborted]);
    }
    const hasKeptItsWorker = endings === 0;
    const counting = match.perft(20, { signal: AbortSignal.timeout(50) });
    const reason = await counting.catch((error) => error.name);
    const canListen = crossOriginIsolated || "Suspending" in WebAssembly;
    return { count: Number(count), thoughts, reason, isAsItCan: hasKeptItsWorker === canListen };
}"""

OWN_WORKER = """import { load, Match } from "/dist/manual.js";
onmessage = async ({ data: module }) => {
    await load(module);
    const match = new Match("chess");
    const move = await match.bestMove({ seconds: 3600, signal: AbortSignal.timeout(50) });
    postMessage(match.isLegal(move));
};"""


@pytest.fixture(scope="module", params=PROGRAMS)
def browser(request):
    if not program_of(request.param):
        miss = pytest.fail if os.environ.get("PARLOUR_REQUIRE_BROWSER") else pytest.skip
        miss(f"there is no {request.param}")
    with sync_playwright() as playwright:
        yield launch(playwright, request.param)


@pytest.fixture
def on_a_page(browser, tmp_path):
    (tmp_path / "dist").symlink_to(PACKAGE / "dist")
    (tmp_path / "index.html").write_text("<!doctype html><title>parlour</title>")
    (tmp_path / "own.js").write_text(OWN_WORKER)

    def on_a_page(script, argument=None, headers=None):
        with serving(tmp_path, headers) as address, browser.new_context() as context:
            page = context.new_page()
            page.goto(address)
            return page.evaluate(script, argument)

    return on_a_page


@pytest.mark.parametrize(
    ("headers", "is_old"),
    [(STRICT, False), (ISOLATED, False), ({}, True)],
    ids=["plain", "isolated", "old"],
)
def test_a_signal_stops_a_job(on_a_page, headers, is_old):
    assert on_a_page(STOPPED, is_old, headers) == {
        "count": 27,
        "thoughts": [["f3g5", True]] * 2,
        "reason": "TimeoutError",
        "isAsItCan": True,
    }


def test_a_worker_of_ones_own_takes_the_compiled_module(on_a_page):
    assert on_a_page("""async () => {
        const { load } = await import("/dist/manual.js");
        const worker = new Worker("own.js", { type: "module" });
        worker.postMessage(await load(fetch("/dist/parlour.wasm")));
        return new Promise((resolve, reject) => {
            worker.onmessage = ({ data }) => resolve(data);
            worker.onerror = reject;
        });
    }""")
