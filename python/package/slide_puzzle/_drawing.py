"""What a notebook shows."""

from collections.abc import Sequence
from html import escape

MOST_DRAWN_CELLS = 2500

_CELL = "min-width:2em;height:2em;padding:0 .25em;text-align:center;border:1px solid #8886;background:"
# The page takes the notebook's size of text, and drops a heading that would repeat the cell's code. The frame grows
# to its content, so the tree's window must not grow with the frame.
_FITTING = """<style>
html, body { font-size: 14px }
h1 { display: none }
main { margin: 0; padding: 0.5rem }
#window { height: 34rem }
</style>
<script>
const root = document.documentElement;
new ResizeObserver(() => { if (frameElement) frameElement.style.height = `${root.offsetHeight + 1}px`; }).observe(root);
</script>
"""


def board_html(tiles: Sequence[object], columns: int) -> str | None:
    if len(tiles) > MOST_DRAWN_CELLS:
        return None
    cells = [
        f'<td style="{_CELL}#8883">{escape(str(tile))}</td>' if tile else f'<td style="{_CELL}none"></td>'
        for tile in tiles
    ]
    rows = ["".join(cells[start : start + columns]) for start in range(0, len(cells), columns)]
    body = "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
    return f'<table style="border-collapse:collapse;width:auto;margin:.25em 0;font-size:1.1em">{body}</table>'


def framed(page: str | None, title: str, text: str) -> str | None:
    """One of the command's pages, kept apart from the notebook's styles. Viewers that drop frames show `text`."""
    if page is None:
        return None
    source = escape(page.replace("</body>", _FITTING + "</body>"))
    style = "width:100%;height:34rem;border:0"
    return f'<iframe title="{title}" style="{style}" srcdoc="{source}"><pre>{escape(text)}</pre></iframe>'
