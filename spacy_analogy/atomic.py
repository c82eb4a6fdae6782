"""Write files and folders so that a reader finds the old whole or the new whole."""

import ctypes
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_CURRENT_FOLDER = -100
_EXCHANGE = 2


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a free path to make a file or folder at. On success it takes the place of `path`."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=f".{path.name}.", dir=path.parent))
    new, old = scratch / "new", scratch / "old"
    try:
        yield new
        if not (new.is_dir() and path.is_dir()):
            new.replace(path)
        elif not _exchange(new, path):
            # A folder cannot be renamed over another, so the old one steps aside first.
            path.rename(old)
            new.replace(path)
    finally:
        if old.exists() and not path.exists():
            old.rename(path)
        shutil.rmtree(scratch)


def _exchange(one: Path, other: Path) -> bool:
    """Swap two folders in one step, where the system can: no kill then finds the name free."""
    rename = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    names = _CURRENT_FOLDER, os.fsencode(one), _CURRENT_FOLDER, os.fsencode(other)
    return rename is not None and rename(*names, _EXCHANGE) == 0
