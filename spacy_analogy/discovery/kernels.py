"""The inner loops of the search, compiled by numba at their first use and cached on disk.

Word i is letters[starts[i] : starts[i + 1]]. Callers allocate the arrays, as numba would take
seconds to compile numpy's functions.
"""

import numpy as np
from numba import njit

_ONE, _NONE, _ALL = np.uint64(1), np.uint64(0), ~np.uint64(0)
_PRIME = 1_000_000_007


@njit(cache=True)
def sieve(
    circle: np.ndarray,
    starts: np.ndarray,
    below: int,
    min_size: int,
    tallies: np.ndarray,
    out: np.ndarray,
) -> int:
    """Find the pairs i, j whose difference circle[j] - circle[i] may occur `min_size` times.

    j runs from starts[i] while the difference is `below` a bound, and starts[i] moves on to
    there. `tallies` is zeros, and counts differences by their low bits. Returns how many pairs
    were written to the two rows of `out`, or -1, with nothing moved, if they might not fit.
    """
    mask, total, n = np.uint64(len(tallies) - 1), 0, 0
    for i in range(len(starts)):
        j, key = np.uint64(starts[i]), circle[i]
        while circle[j] - key < below:
            slot = np.uint64(circle[j] - key) & mask
            tallies[slot] += tallies[slot] < 255
            j += _ONE
            total += 1
    if total >= out.shape[1]:
        return -1
    for i in range(len(starts)):
        j, key = np.uint64(starts[i]), circle[i]
        while circle[j] - key < below:
            out[0, n], out[1, n] = i, j
            n += tallies[np.uint64(circle[j] - key) & mask] >= min(min_size, 255)
            j += _ONE
        starts[i] = j
    return n


@njit(cache=True)
def measure(
    letters: np.ndarray,
    starts: np.ndarray,
    masks: np.ndarray,
    a: np.ndarray,
    b: np.ndarray,
    out: np.ndarray,
    n: int | np.int64,
) -> None:
    """Write the insert-delete distances of the first `n` pairs of words to `out`.

    This is the bit-parallel longest common subsequence, on two machine words for up to 128
    letters. `masks` holds where each letter stands in the word of `a`, and is left as zeros.
    """
    i = 0
    while i < n:
        word = a[i]
        first, length = starts[word], starts[word + 1] - starts[word]
        for at in range(length):
            masks[letters[first + at], at >> 6] |= _ONE << np.uint64(at & 63)
        while i < n and a[i] == word:
            low = high = _ALL
            # Unsigned indices spare numba the test for negative ones.
            for place in range(np.uint64(starts[b[i]]), np.uint64(starts[b[i] + 1])):
                matched = low & masks[letters[place], 0]
                total = low + matched
                if length > 64:
                    above = high & masks[letters[place], 1]
                    high = (high + above + np.uint64(total < low)) | (high - above)
                low = total | (low - matched)
            shared = 0
            for bits in (~low, ~high):
                while bits != _NONE:
                    bits &= bits - _ONE
                    shared += 1
            out[i] = length + starts[b[i] + 1] - starts[b[i]] - 2 * shared
            i += 1
        for at in range(length):
            masks[letters[first + at], at >> 6] = _NONE


@njit(cache=True)
def factor(
    letters: np.ndarray, starts: np.ndarray, a: np.ndarray, b: np.ndarray, out: np.ndarray
) -> None:
    """Find the stem of each pair: the longest shared stretch that starts or ends either word.

    The rows of `out` get a hash of what stands around the stem, its place in a and in b, and its
    length. sagen : gesagt and machen : gemacht get one hash, that of (ε, ge) and (en, t).
    """
    for pair in range(len(a)):
        a_first, a_end = starts[a[pair]], starts[a[pair] + 1]
        b_first, b_end = starts[b[pair]], starts[b[pair] + 1]
        size, a_stem, b_stem = 0, a_first, b_first
        for shift in range(a_first + 1 - a_end, b_end - b_first):
            i, j = a_first + max(-shift, 0), b_first + max(shift, 0)
            overlap = min(a_end - i, b_end - j)
            if overlap <= size:
                continue
            head = tail = 0
            while head < overlap and letters[i + head] == letters[j + head]:
                head += 1
            i_last, j_last = i + overlap - 1, j + overlap - 1
            while tail < overlap - head and letters[i_last - tail] == letters[j_last - tail]:
                tail += 1
            if head > size:
                size, a_stem, b_stem = head, i, j
            if tail > size:
                size, a_stem, b_stem = tail, i_last + 1 - tail, j_last + 1 - tail
        code = 0
        for first, end in (
            (a_first, a_stem),
            (a_stem + size, a_end),
            (b_first, b_stem),
            (b_stem + size, b_end),
        ):
            for at in range(first, end):
                code = code * _PRIME + letters[at] + 2
            code = code * _PRIME + 1
        out[0, pair], out[3, pair] = code, size
        out[1, pair], out[2, pair] = a_stem - a_first, b_stem - b_first


@njit(cache=True)
def partition(
    letters: np.ndarray,
    starts: np.ndarray,
    masks: np.ndarray,
    a: np.ndarray,
    b: np.ndarray,
    mirrors: np.ndarray,
    bounds: np.ndarray,
    min_size: int,
    scratch: np.ndarray,
    seeds: np.ndarray,
) -> None:
    """Share out each group of pairs among sets in which any two can exchange their means.

    The first free pair starts a set, and each later one joins if it agrees with all in it. Where
    `seeds` is -1, it gets the first pair of that set. The mirror image of a pair is then taken
    too, and gets itself.
    """
    free, left, right = scratch[0], scratch[1], scratch[2]
    same, near, far = scratch[3], scratch[4], scratch[5]
    for group in range(len(bounds) - 1):
        for seed in range(bounds[group], bounds[group + 1] - min_size + 1):
            if seeds[seed] >= 0:
                continue
            # From a plain 0, numba would compile `measure` a second time, for that constant.
            n, size = np.int64(0), 0
            for pair in range(seed, bounds[group + 1]):
                if seeds[pair] < 0:
                    free[n], left[n], right[n] = pair, a[pair], b[pair]
                    n += 1
            while n and size + n >= min_size:
                member = free[0]
                seeds[member] = seed
                size += 1
                for i in range(n):
                    same[i] = a[member]
                measure(letters, starts, masks, same, left, near, n)
                for i in range(n):
                    same[i] = b[member]
                measure(letters, starts, masks, same, right, far, n)
                kept = np.int64(0)
                for i in range(1, n):
                    free[kept], left[kept], right[kept] = free[i], left[i], right[i]
                    kept += near[i] == far[i] and seeds[free[i]] < 0
                n = kept
                if seeds[mirrors[member]] < 0:
                    seeds[mirrors[member]] = mirrors[member]


@njit(cache=True)
def overlap(
    words: np.ndarray,
    bounds: np.ndarray,
    sides: np.ndarray,
    needs: np.ndarray,
    tallies: np.ndarray,
    out: np.ndarray,
) -> int:
    """Write to `out` the sets that hold as many of `words` as each `needs`; return how many.

    Word i is in the sets sides[bounds[i] : bounds[i + 1]]. `tallies` is left as zeros.
    """
    n = 0
    for word in words:
        for at in range(bounds[word], bounds[word + 1]):
            tallies[sides[at]] += 1
            if tallies[sides[at]] == needs[sides[at]]:
                out[n] = sides[at]
                n += 1
    for word in words:
        for at in range(bounds[word], bounds[word + 1]):
            tallies[sides[at]] = 0
    return n
