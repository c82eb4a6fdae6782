"""Write text as foma's regular expressions. No character of a word can act as syntax."""

from collections.abc import Iterable, Sequence
from itertools import groupby

EMPTY = "0"
NOTHING = "~[?*]"
# foma copies both sides of each union, so a flat list takes quadratic time.
_WIDEST = 8


def symbol(text: str) -> str:
    """One symbol, of however many characters."""
    if "\0" in text:
        raise ValueError("A word holds a NUL character, which foma cannot store.")
    # foma's escape has four digits, and no character beyond them means anything to it.
    letters = (c if c.isalnum() or c in "+=" or c > "\uffff" else f"\\u{ord(c):04x}" for c in text)
    return f'"{"".join(letters)}"'


def spelt(text: str) -> str:
    """A symbol for each character."""
    if text.isalpha():
        return f"{{{text}}}"
    runs = groupby(text, str.isalpha)
    parts = [spelt("".join(run)) if plain else " ".join(map(symbol, run)) for plain, run in runs]
    return f"[{' '.join(parts)}]" if parts else EMPTY


def upper(text: str) -> str:
    return f"{spelt(text)}:0" if text else ""


def lower(text: str) -> str:
    return f"0:{spelt(text)}" if text else ""


def chain(*parts: str) -> str:
    return " ".join(filter(None, parts)) or EMPTY


def union(options: Iterable[str], separator: str = " | ") -> str:
    """The options in sorted order, so that one model always gives one script."""
    return _nest(sorted(set(options)), separator)


def _nest(options: Sequence[str], separator: str) -> str:
    if len(options) > _WIDEST:
        step = -(-len(options) // _WIDEST)
        options = [_nest(options[i : i + step], separator) for i in range(0, len(options), step)]
    return f"[{separator.join(options) or NOTHING}]"
