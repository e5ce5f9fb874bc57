"""Builds the measuring programs. Each function returns the command that runs one."""

import os
import subprocess
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
TARGET = HERE / "target"

Command = list[str]


def cargo(workspace: Path, folder: Path, *arguments: str, rustflags: str = "") -> None:
    environment = {**os.environ, "RUSTFLAGS": rustflags, "CARGO_TARGET_DIR": str(folder)}
    command = ["cargo", "build", "-q", "--locked", *arguments]
    subprocess.run(command, cwd=workspace, env=environment, check=True)


def ours(program: str) -> Command:
    """parlour as it ships: portable, with the project's release profile."""
    cargo(HERE, TARGET / "ours", "--release", "-p", program)
    return [str(TARGET / "ours/release" / program)]


def rust_peers() -> Command:
    """The peers at their best: this machine's instructions, PEXT and fat LTO."""
    arguments = ["--profile", "peers", "-p", "peers", "--features", "pext"]
    cargo(HERE, TARGET / "peers", *arguments, rustflags="-C target-cpu=native")
    return [str(TARGET / "peers/peers/peers")]


def python_programs(paths: list[str], requirements: list[str], package: str) -> list[Command]:
    """Installs parlour and the peers into an environment of their own."""
    python = TARGET / "venv/bin/python"
    if not python.exists():
        venv.create(TARGET / "venv", with_pip=True)
    pip = [str(python), "-m", "pip", "-q", "--disable-pip-version-check"]
    subprocess.run([*pip, "uninstall", "-q", "-y", "parlour"], check=True)
    files = [f"-r{HERE / name}" for name in requirements]
    subprocess.run([*pip, "install", *files, package], check=True)
    return [[str(python), str(HERE / path)] for path in paths]


def c_library(family: str | None) -> Path:
    """The folder of the C library with one family, or with all."""
    features = ["--no-default-features", "--features", f"parlour/{family}"] if family else []
    cargo(ROOT, TARGET / "ffi", "--release", "-p", "parlour-ffi", *features)
    return TARGET / "ffi/release"


def c_calls(library: Path) -> Command:
    program, archive = str(TARGET / "calls"), str(library / "libparlour.a")
    command = ["cc", "-O2", f"-I{ROOT / 'include'}", str(HERE / "calls.c"), archive, "-o", program]
    subprocess.run([*command, "-lpthread", "-ldl", "-lm"], check=True)
    return [program]
