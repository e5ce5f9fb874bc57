"""Every fenced block of the README and the manual is run here, or is listed with its reason."""

import dataclasses
import gzip
import os
import re
import shutil
import subprocess
import sys

import pytest
from snippets import PAGES, ROOT, SNIPPETS, Snippet, snippets_of, written_in

import parlour

# Shell commands that are not run here, by how they begin after any settings of the environment.
COMMANDS_ELSEWHERE = {
    "tests/run": "it is what runs this test",
    "cargo test": "tests/run runs these targets; the ignored tests take many minutes",
    "pip install": "it is a build; tests/install/wheel and git-url make it",
    "cargo install": "it is a build; tests/install/crate-package makes it",
    "npm pack": "it is a build; tests/install/npm-package and tests/js/run make it",
    "npm install": "it needs the packed file; tests/install/npm-package installs it",
    "ffi/install": "it is a build; tests/install/c-library makes it",
    "cc game.c": "it needs the installed library; tests/install/c-library links it",
    "python examples/python/alphazero": "it trains for minutes; test_examples.py runs its start",
    "python3.13 benches/run.py": "it is a benchmark, which builds all the peers",
}
# Blocks that must be part of a file that CI builds.
QUOTED_FROM = {"cmake": "tests/install/c/CMakeLists.txt", "toml": "tests/install/crate/Cargo.toml"}
# Blocks of text that are not code, by their page.
DIAGRAMS = {"docs/architecture.md": "the tree of folders", "docs/games/morris.md": "a board"}
RUN_HERE = {"c", "console", "cpp", "csharp", "json", "python", "rust", "sh"}

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def each(language):
    return pytest.mark.parametrize("snippet", written_in(language), ids=str)


def commands_of(snippet):
    return [line for line in snippet.code.replace("\\\n", "").splitlines() if line.strip()]


def excuse_of(command):
    program = re.sub(r"^(\w+=('[^']*'|\S+) )*", "", command)
    return next((start for start in COMMANDS_ELSEWHERE if program.startswith(start)), None)


@pytest.fixture
def output(tmp_path, built):
    """Runs a program beside the files that the manual names, with `parlour` on its path."""
    games = {"games.pgn": "chess", "match.mat": "backgammon", "old.pdn": "checkers"}
    for name, game in games.items():
        match = parlour.Match(game, seed=1)
        for _ in range(8):
            match.play_random()
        (tmp_path / name).write_text(parlour.write(match), "utf-8")
    (tmp_path / "match.json").write_text(match.to_json(), "utf-8")
    (tmp_path / "games.pgn.gz").write_bytes(gzip.compress((tmp_path / "games.pgn").read_bytes()))
    path = os.pathsep.join([str(built), os.environ["PATH"]])

    def output(*command):
        done = subprocess.run(
            command,
            cwd=tmp_path,
            env={**os.environ, "PATH": path, "LC_ALL": "C.UTF-8"},
            input="",
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
        return done.stdout

    return output


def test_every_block_is_run_or_listed():
    # tests/js/test_snippets.py runs JavaScript.
    known = {*RUN_HERE, *QUOTED_FROM, "js"}
    pages = [str(block).partition(":")[0] for block in SNIPPETS if block.language not in known]
    assert sorted(pages) == sorted(DIAGRAMS)
    for page in PAGES:
        text = page.read_text("utf-8")
        assert text.count("```") + text.count("~~~") == 2 * len(list(snippets_of(page, text)))


def test_every_listed_command_is_in_the_manual():
    used = {excuse_of(command) for block in written_in("sh") for command in commands_of(block)}
    assert used - {None} == set(COMMANDS_ELSEWHERE)


def test_a_false_claim_of_output_fails():
    snippet = Snippet("page:1", "python", "print(1)  # prints 1\nprint(2)  # prints 2\n")
    snippet.check("1\nbetween\n2\n")
    for printed in ["1\n", "1\n22\n", "2\n1\n"]:
        with pytest.raises(AssertionError):
            snippet.check(printed)


@each("python")
def test_python(snippet, output, tmp_path):
    (tmp_path / "snippet.py").write_text(snippet.code, "utf-8")
    snippet.check(output(sys.executable, "snippet.py"))


@each("rust")
def test_rust(snippet, output, built, tmp_path):
    main = "fn main() -> Result<(), Box<dyn std::error::Error>> {{\n{}Ok(())\n}}\n"
    (tmp_path / "snippet.rs").write_text(main.format(snippet.code), "utf-8")
    library = ["-L", built / "deps", "--extern", f"parlour={built / 'libparlour.rlib'}"]
    output("rustc", "--edition=2024", "-Dwarnings", *library, "snippet.rs")
    snippet.check(output("./snippet"))


@each("c")
def test_c(snippet, output, built, tmp_path):
    main = (
        "#include <parlour.h>\n#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{\n{}}}\n"
    )
    (tmp_path / "snippet.c").write_text(main.format(snippet.code), "utf-8")
    library = [f"-I{ROOT / 'include'}", f"-L{built}", f"-Wl,-rpath,{built}", "-lparlour"]
    output("cc", "-std=c99", "-Wall", "-Wextra", "-Werror", "snippet.c", *library, "-o", "snippet")
    snippet.check(output("./snippet"))


@each("cpp")
def test_cpp(snippet, output, built, tmp_path):
    main = "#include <future>\n#include <iostream>\n#include <parlour.hpp>\nint main() {{\n{}}}\n"
    (tmp_path / "snippet.cpp").write_text(main.format(snippet.code), "utf-8")
    library = [f"-I{ROOT / 'include'}", f"-L{built}", f"-Wl,-rpath,{built}", "-lparlour"]
    output("c++", "-std=c++17", "-Wall", "-Werror", "-pthread", "snippet.cpp", *library)
    snippet.check(output("./a.out"))


@pytest.mark.skipif(not shutil.which("mcs"), reason="there is no Mono")
@each("csharp")
def test_csharp(snippet, output, built, tmp_path):
    usings = "using System; using System.Threading; using System.Threading.Tasks; using Parlour;\n"
    main = "class Snippet {{ static void Main() {{\n{}}} }}\n"
    (tmp_path / "snippet.cs").write_text(usings + main.format(snippet.code), "utf-8")
    output("mcs", "-unsafe", "-warnaserror", "snippet.cs", *ROOT.glob("csharp/*.cs"))
    snippet.check(output("env", f"LD_LIBRARY_PATH={built}", "mono", "snippet.exe"))


@each("sh")
def test_shell(snippet, output):
    if snippet.code.startswith("#!"):
        # The one script is perftree's wrapper, so it gets perftree's arguments.
        assert output("sh", "-c", snippet.code, "wrapper", "3", START).endswith("\n\n8902\n")
        return
    for command in commands_of(snippet):
        if not excuse_of(command):
            built_already = command.replace("cargo run --release --features cli --", "parlour")
            printed = output("bash", "-o", "pipefail", "-c", built_already)
            dataclasses.replace(snippet, code=command).check(printed)


@each("console")
def test_console(snippet, output):
    before, *exchanges = re.split(r"^\$ ", snippet.code, flags=re.MULTILINE)
    assert not before
    for command, _, shown in (exchange.partition("\n") for exchange in exchanges):
        assert output("bash", "-o", "pipefail", "-c", command) == shown


@each("json")
def test_json_is_a_save_that_loads(snippet):
    assert parlour.Match.from_json(snippet.code).plies > 0


@pytest.mark.parametrize("language", QUOTED_FROM)
def test_build_files_are_quoted_exactly_and_variants_open(language):
    assert written_in(language)
    for snippet in written_in(language):
        if snippet.code.startswith("name = "):
            assert parlour.Variant(snippet.code).changes, snippet
        else:
            assert snippet.code in (ROOT / QUOTED_FROM[language]).read_text("utf-8"), snippet


def anchors_of(page):
    text = page.read_text("utf-8")
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    slugs = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    return slugs | set(re.findall(r'<a id="([^"]*)"', text))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for link in set(re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', page.read_text("utf-8"))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), link


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [p.name for p in ROOT.glob("docs/*.md") if f"(docs/{p.name})" not in readme] == []
