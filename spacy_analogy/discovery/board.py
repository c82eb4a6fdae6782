"""A grid while it is built: cells come in only where all four corners stay an analogy."""

from collections.abc import Iterable, Mapping

from rapidfuzz.distance import Indel

from .lexicon import MODULUS

# A grid grows no further than this. Only a minimum saturation near 0 gets here.
MAX_CELLS = 5_000_000

ROW, COLUMN = 0, 1
Pairs = list[tuple[str, str]]
Line = dict[int, str]
"""A row or a column: its words, by the line that crosses it there."""


class Board:
    """Rows and columns are alike here, as a grid can be transposed. An axis says which is meant."""

    def __init__(self, hashes: Mapping[str, int], min_saturation: float) -> None:
        self.hashes, self.min_saturation = hashes, min_saturation
        # A new line must fill this share of its cells: two words among hundreds are chance.
        self.min_share = min_saturation / 2
        self.lines: tuple[list[Line], list[Line]] = ([], [{}])
        # The hash of a cell is the offset of its row plus that of its column.
        self.offsets: tuple[list[int], list[int]] = ([], [0])
        self.places: dict[str, tuple[int, int]] = {}

    def attach(self, pairs: Pairs, axis: int, source: int, need: int) -> Pairs | None:
        """Lay a cluster along line `source` and a parallel one, and return the pairs left out.

        If fewer than `need` fit, or the grid would be too empty, change nothing and return None.
        """
        start, target = self._mark(), self._parallel(pairs, axis, source)
        lines, crossings = self.lines[axis], self.lines[1 - axis]
        may_cross = self.min_share * len(lines) <= 2
        is_new = target == start[axis]
        # Most clusters would fail even if all their words fitted, which is quicker to see.
        missing = [(x not in self.places) + (y not in self.places) for x, y in pairs]
        unplaced = missing.count(2)
        words = len(self.places) + sum(missing) - (0 if may_cross else 2 * unplaced)
        length = len(crossings) + (unplaced if may_cross else 0)
        if self._is_full(words, len(lines), length, len(pairs) if is_new else length):
            rest = self._lay(pairs, axis, source, target, may_cross)
            newest = len(lines[target]) if is_new else len(crossings)
            if len(pairs) - len(rest) >= need and self._is_full(
                len(self.places), len(lines), len(crossings), newest
            ):
                return rest
        self._undo(start)
        return None

    def _is_full(self, words: int, lines: int, length: int, in_newest: int) -> bool:
        return (
            0 < lines * length <= MAX_CELLS
            and words / (lines * length) >= self.min_saturation
            and in_newest >= self.min_share * length
        )

    def _lay(self, pairs: Pairs, axis: int, source: int, target: int, may_cross: bool) -> Pairs:
        left, right = self.lines[axis][source], self.lines[axis][target]
        placed = [(self._crossing(x, axis, source), y) for x, y in pairs]
        inside = {at for at, y in placed if at is not None and right.get(at) == y}
        if len(inside) == len(pairs):
            return []
        # Pairs of one cluster are known to agree with each other, so only the others are asked.
        on_left, on_right = left.keys() - inside, right.keys() - inside
        on_both = on_left & on_right
        rest = []
        for x, y in pairs:
            at, other = self._crossing(x, axis, source), self._crossing(y, axis, target)
            if at is not None and y not in self.places and at not in right:
                fits = self._try(y, axis, target, at, on_right)
            elif other is not None and x not in self.places and other not in left:
                fits = self._try(x, axis, source, other, on_left)
            elif may_cross and x not in self.places and y not in self.places:
                before = self._mark()
                at = self._new_line(1 - axis, self.hashes[x] - self.offsets[axis][source])
                self._put(x, axis, source, at)
                if not (fits := self._try(y, axis, target, at, on_both)):
                    self._undo(before)
            else:
                fits = at is not None and at == other
            if not fits:
                rest.append((x, y))
        return rest

    def _mark(self) -> tuple[int, int, int]:
        """What `_undo` needs to come back to this state."""
        return len(self.lines[ROW]), len(self.lines[COLUMN]), len(self.places)

    def _undo(self, mark: tuple[int, int, int]) -> None:
        while len(self.places) > mark[2]:
            _, (row, column) = self.places.popitem()
            del self.lines[ROW][row][column], self.lines[COLUMN][column][row]
        for axis in (ROW, COLUMN):
            del self.lines[axis][mark[axis] :], self.offsets[axis][mark[axis] :]

    def _parallel(self, pairs: Pairs, axis: int, source: int) -> int:
        """The line for the pairs' second words: one that has their features, or a new one."""
        x, y = pairs[0]
        offset = (self.offsets[axis][source] + self.hashes[y] - self.hashes[x]) % MODULUS
        if offset in self.offsets[axis]:
            # Anagrams have the same features, so several lines may. Most of the words decide.
            held = [self.places[y][axis] for _, y in pairs if y in self.places]
            lines = [i for i, o in enumerate(self.offsets[axis]) if o == offset and i != source]
            best = max(lines, key=held.count, default=None)
            if best is not None and (best in held or not self._clashes(pairs, axis, source, best)):
                return best
        return self._new_line(axis, offset)

    def _clashes(self, pairs: Pairs, axis: int, source: int, target: int) -> bool:
        return any(self._crossing(x, axis, source) in self.lines[axis][target] for x, _ in pairs)

    def _crossing(self, word: str, axis: int, line: int) -> int | None:
        """Where along the line the word stands, if it does."""
        place = self.places.get(word)
        return place[1 - axis] if place and place[axis] == line else None

    def _new_line(self, axis: int, offset: int) -> int:
        self.lines[axis].append({})
        self.offsets[axis].append(offset % MODULUS)
        return len(self.lines[axis]) - 1

    def _try(self, word: str, axis: int, line: int, at: int, strangers: Iterable[int]) -> bool:
        along, across = self.lines[axis][line], self.lines[1 - axis][at]
        for other, neighbour in across.items():
            if not _as_far(word, neighbour, along, self.lines[axis][other]):
                return False
        for other in strangers:
            if not _as_far(word, along[other], across, self.lines[1 - axis][other]):
                return False
        self._put(word, axis, line, at)
        return True

    def _put(self, word: str, axis: int, line: int, at: int) -> None:
        self.lines[axis][line][at] = self.lines[1 - axis][at][line] = word
        self.places[word] = (line, at) if axis == ROW else (at, line)


def _as_far(word: str, neighbour: str, one: Line, other: Line) -> bool:
    """Whether two words are as far apart as two lines. Any crossing of theirs tells how far."""
    if len(one) > len(other):
        one, other = other, one
    for at in one:
        if at in other:
            return Indel.distance(word, neighbour) == Indel.distance(one[at], other[at])
    return True
