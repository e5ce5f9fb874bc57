"""The measuring that the Python programs share, done as the Rust harness does it.

Each program takes an optional FILTER, and prints `name<TAB>workload<TAB>rate per CPU second`.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

FILTER = sys.argv[1] if len(sys.argv) > 1 else ""
SAMPLES = 15
MIN_SAMPLE_SECONDS = 0.02


def best_rate(work: Callable[[], float], samples: int = SAMPLES) -> float:
    """The best rate per CPU second of `work`, which returns how many units it did."""
    rates = []
    for _ in range(samples):
        start, units = time.process_time(), work()
        while (elapsed := time.process_time() - start) < MIN_SAMPLE_SECONDS:
            units += work()
        rates.append(units / elapsed)
    return max(rates)


def report(name: str, workload: str, measure: Callable[..., float], *arguments: Any) -> None:
    if FILTER in f"{name} {workload}":
        print(f"{name}\t{workload}\t{measure(*arguments):.0f}", flush=True)
