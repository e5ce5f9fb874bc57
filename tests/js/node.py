"""Running a module under Node."""

import subprocess
from pathlib import Path

PACKAGE = Path(__file__).parents[2] / "js"


def printed_by(module):
    """What Node prints for a module that may import "parlour"."""
    command = ["node", "--input-type=module"]
    done = subprocess.run(command, input=module, cwd=PACKAGE, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout
