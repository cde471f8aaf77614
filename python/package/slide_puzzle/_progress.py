"""The bar that `progress=True` shows."""

from typing import Any


class Bar:
    """Appears with the first report, so that a quick call shows nothing."""

    def __init__(self) -> None:
        self._bar: Any = None

    def __call__(self, text: str, done: int, total: int | None) -> None:
        if self._bar is None:
            # Importing it takes longer than most calls.
            from tqdm import tqdm

            self._bar = tqdm(leave=False, delay=0.3, miniters=0)
        bar = self._bar
        bar.bar_format = "{desc} {bar} {percentage:.0f}% {elapsed}" if total else "{desc} {elapsed}"
        bar.desc, bar.total = text, total
        bar.update(min(done, total or 0) - bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
