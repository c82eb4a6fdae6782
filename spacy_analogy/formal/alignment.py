"""How one word is edited into another."""

from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

shared_length = Prefix.similarity
"""The length of the longest prefix that two words have."""
shared_ending = Postfix.similarity


class Edit(NamedTuple):
    """Replace `old` by `new`, then keep `kept`."""

    old: str
    new: str
    kept: str


@lru_cache(maxsize=1 << 16)
def align(source: str, target: str) -> tuple[Edit, ...]:
    """Edit `source` into `target`, keeping their longest shared stretches.

    sagen to gesagt is ("", "ge", "sag"), ("en", "t", ""). Long stretches follow morphemes more
    closely than a longest common subsequence does, which also pairs stray letters.
    """
    shared = shared_length(source, target)
    if shared == len(source) or (
        2 * shared > len(source) and set(source[shared:]).isdisjoint(target[shared:])
    ):
        blocks = [(0, 0, shared), (len(source), len(target), 0)]
    else:
        blocks = [*SequenceMatcher(None, source, target, autojunk=False).get_matching_blocks()]
    edits = []
    i = j = 0
    for start, target_start, size in blocks:
        edit = Edit(source[i:start], target[j:target_start], source[start : start + size])
        if any(edit):
            edits.append(edit)
        i, j = start + size, target_start + size
    return tuple(edits)


def changes(source: str, target: str) -> tuple[tuple[str, str], ...]:
    """What is replaced by what, without the letters that stay: Buch to Bücher is u→ü, →er."""
    return tuple((old, new) for old, new, _ in align(source, target) if old or new)


def longest_kept(source: str, target: str) -> str:
    """The longest stretch that stays: "sag" of sagen and gesagt."""
    return max((edit.kept for edit in align(source, target)), key=len, default="")


def transfer(a: str, b: str, c: str) -> set[str]:
    """Do at the edges of `c` what turns `a` into `b`: a quick solver for a : b :: c : ?.

    The change is counted from the end (haus : häuser :: rathaus : rathäuser), and around the
    longest stretch that stays (sagen : gesagt :: machen : gemacht).
    """
    solutions = set()
    shared = shared_length(a, b)
    if c.endswith(a[shared:]):
        solutions.add(c[: len(c) - len(a) + shared] + b[shared:])
    stem = longest_kept(a, b)
    if len(stem) > shared:
        (prefix, _, suffix), (new_prefix, _, new_suffix) = a.partition(stem), b.partition(stem)
        if c.startswith(prefix) and c.endswith(suffix) and len(c) > len(prefix + suffix):
            solutions.add(new_prefix + c[len(prefix) : len(c) - len(suffix)] + new_suffix)
    return solutions
