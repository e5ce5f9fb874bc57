"""The bot's levels, analysis and stops, in JavaScript and on the page."""

import dataclasses

import pytest
from test_catalogue import with_library

import parlour

CHESS = 'const match = parlour.open("chess", { seed: 1 });'
# Only such a page may share memory with a worker.
ISOLATED = {
    "Content-Type": "text/html",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}
THINKER = """import { Parlour } from "./js/parlour.js";
self.onmessage = async ({ data: stop }) => {
    const parlour = await Parlour.start(await WebAssembly.compileStreaming(fetch("parlour.wasm")));
    self.postMessage("thinking");
    self.postMessage(parlour.open("chess").bestMove({ seconds: 3600, stop }));
};"""


def test_levels_and_analyses_are_those_of_python(visitor):
    code = """return [1, 2, 3].map((level) => [
        match.bestMove({ level, seed: 7 }),
        match.analyse({ level, seed: 7 }),
    ]);"""
    match = parlour.Match("chess")
    for level, (move, values) in enumerate(with_library(visitor, CHESS + code), start=1):
        assert move == match.best_move(level=level, seed=7)
        assert values == [dataclasses.asdict(it) for it in match.analyse(level=level, seed=7)]


def test_bad_settings_are_refused(visitor):
    code = """const levels = [0, 6, -1, 2.5, "3", 1e30, 2 ** 32 + 1].map((level) => ({ level }));
    const others = [{ level: 1, iterations: 1 }, { seconds: -1 }, { stop: true }, { levle: 1 }];
    return [...levels, ...others].map((search) => {
        try {
            return match.bestMove(search);
        } catch (error) {
            return `${error.code}: ${error.message}`;
        }
    });"""
    causes = ["level"] * 7 + ["not both", "seconds", "stop", "levle"]
    for said, cause in zip(with_library(visitor, CHESS + code), causes, strict=True):
        assert said.startswith("bad_argument: ") and cause in said


def test_a_time_or_a_function_ends_a_search(visitor):
    code = """const start = performance.now();
    const timed = match.bestMove({ seconds: 0.2 });
    const took = performance.now() - start;
    let [looks, fault] = [0, null];
    const values = match.analyse({ seconds: 3600, stop: () => ++looks >= 3 });
    try {
        match.bestMove({ seconds: 3600, stop: () => match.play("e9") });
    } catch (error) {
        fault = error.code;
    }
    return [timed, took, looks, values.length, fault];"""
    move, took, looks, count, fault = with_library(visitor, CHESS + code)
    assert parlour.Match("chess").is_legal(move) and took > 150
    assert 3 <= looks < 9 and (count, fault) == (20, "unreadable")


def test_another_thread_stops_a_search_which_then_answers(visitor, site):
    page, script = visitor.page, ISOLATED | {"Content-Type": "text/javascript"}
    page.route("**/isolated", lambda to: to.fulfill(body="<p>", headers=ISOLATED))
    page.route("**/thinker.js", lambda to: to.fulfill(body=THINKER, headers=script))
    page.goto(f"{site}isolated")
    page.evaluate("""() => {
        const stop = new Int32Array(new SharedArrayBuffer(4));
        const worker = new Worker("thinker.js", { type: "module" });
        worker.onmessage = ({ data }) => {
            if (data === "thinking") setTimeout(() => Atomics.store(stop, 0, 1), 100);
            else window.answer = Atomics.load(stop, 0) ? data : "too soon";
        };
        worker.postMessage(stop);
    }""")
    assert parlour.Match("chess").is_legal(page.wait_for_function("window.answer").json_value())


@pytest.mark.parametrize(("stored", "level"), [("easy", 2), ("strong", 5), ("unknown", 3)])
def test_the_page_asks_for_its_stored_level_and_a_hint_for_the_best(visitor, stored, level):
    page = visitor.page
    page.add_init_script(f"""
        localStorage.setItem("parlour:strength", "{stored}");
        const post = Worker.prototype.postMessage;
        window.asked = [];
        Worker.prototype.postMessage = function (message) {{
            if (message.job === "bestMove") asked.push(message.request.level);
            post.call(this, message);
        }};""")
    assert visitor.open("chess", seats="bot,person")["plies"] == 1
    labels = visitor["#strength option"].all_text_contents()
    assert [label[0] for label in labels] == list("12345")
    assert visitor["#strength option:checked"].text_content() == labels[level - 1]
    visitor.button("Hint")
    assert page.evaluate("asked") == [level, 5]
