"""The table's ratios as an SVG chart, on a logarithmic scale."""

import math
from html import escape

from rows import Result

WIDTH, LEFT, RIGHT, TOP, LINE = 760, 340, 56, 46, 20
LEAST, MOST = 0.8, 200
TICKS = (1, 2, 5, 10, 20, 50, 100)
AHEAD, SHORT, INK, FAINT = "#2f7d5b", "#c2562f", "#22262b", "#d9dde1"


def x_of(ratio: float) -> float:
    share = math.log(min(max(ratio, LEAST), MOST) / LEAST) / math.log(MOST / LEAST)
    return round(LEFT + share * (WIDTH - LEFT - RIGHT), 1)


def text(x: float, y: float, anchor: str, words: str) -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}">{escape(words)}</text>'


def upright(x: float, top: float, bottom: float, colour: str) -> str:
    return f'<path d="M{x:g} {top:g}V{bottom:g}" stroke="{colour}" stroke-width="1.5"/>'


def bar(result: Result, y: int) -> list[str]:
    start, end = sorted([x_of(1), x_of(result.ratio)])
    colour, target = SHORT if result.is_short else AHEAD, x_of(result.row.target or 1)
    return [
        text(LEFT - 8, y + 14, "end", f"{result.row.title} / {result.peer}"),
        f'<rect x="{start:g}" y="{y + 4}" width="{end - start:.1f}" height="12" fill="{colour}"/>',
        upright(target, y + 1, y + LINE - 1, INK),
        text(max(end, target) + 5, y + 14, "start", f"{result.ratio:.3g}"),
    ]


def svg(results: list[Result]) -> str:
    """Draws the rows that have a target."""
    aimed = [result for result in results if result.row.target]
    bottom = TOP + LINE * len(aimed)
    title = "parlour's speed as a multiple of each peer's. A black mark is the target."
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 10}"'
        f' width="{WIDTH}" font-family="sans-serif" font-size="12" fill="{INK}">',
        f'<rect width="{WIDTH}" height="{bottom + 10}" fill="#fff"/>',
        text(WIDTH / 2, 18, "middle", title),
    ]
    for tick in TICKS:
        lines.append(upright(x_of(tick), TOP, bottom, FAINT))
        lines.append(text(x_of(tick), TOP - 6, "middle", str(tick)))
    for index, result in enumerate(aimed):
        lines += bar(result, TOP + LINE * index)
    return "\n".join([*lines, "</svg>", ""])
