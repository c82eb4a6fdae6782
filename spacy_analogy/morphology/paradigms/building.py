"""Make a book of paradigms from inflection tables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from ...formal.constraints import learn_constraint
from ...formal.paradigms import SLOT, Paradigm, Values, induce, match, pin
from ...languages.casing import Casing
from ..cells import UNKNOWN, describe, word_class
from ..lexemes import Lexeme
from .classifier import train_classifier
from .endings import START
from .stored import VARIANT_BREAK, StoredBook, StoredFunction, fingerprint

# A table is whole if it has this share of the cells of its class.
_WHOLE = 0.8
# For every so many lemmas of a class, an ending needs one more of them to be kept.
_FEW_LEMMAS = 10_000


class Kind(NamedTuple):
    """All that the words of one function share."""

    pos: str
    inherent: str
    capitalized: bool
    complete: bool
    paradigm: Paradigm


class Member(NamedTuple):
    lemma: str
    """In lower case."""
    kind: int
    """A number in `Inducer.kinds`."""
    values: Values
    rarity: int = 0
    shown: bool = False
    """Whether it is listed as an example, as the first word of each function is anyway."""


class Inducer:
    """Turns tables into members of functions, one at a time, as all tables would fill memory."""

    def __init__(self, casing: Casing) -> None:
        self._casing = casing
        self.kinds: dict[Kind, int] = {}

    def add(self, lexeme: Lexeme, cells: Iterable[str]) -> Member:
        fold = self._casing.fold
        lemma = fold(lexeme.lemma)
        table = {cell: tuple(dict.fromkeys(map(fold, lexeme.forms[cell]))) for cell in cells}
        paradigm, values = induce(lemma, table)
        if match(paradigm.lemma, lemma) != values:
            # The lemma could be cut in another way, so this word gets a function that cannot.
            later, values = values[1:], values[:1]
            rows = ((cell, tuple(pin(p, later) for p in own)) for cell, own in paradigm.cells)
            paradigm = Paradigm(pin(paradigm.lemma, later), tuple(rows))
        kind = Kind(
            lexeme.pos, lexeme.inherent, lexeme.lemma[0].isupper(), lexeme.complete, paradigm
        )
        return Member(lemma, self.kinds.setdefault(kind, len(self.kinds)), values, lexeme.rarity)


def learn_book(lexemes: Iterable[Lexeme], casing: Casing, *, least: int = 1) -> StoredBook:
    """The functions of the words in memory, each of `least` words or more, and no dictionary."""
    words = [x for x in lexemes if x.lemma and x.forms.keys() - {UNKNOWN}]
    cells: dict[str, set[str]] = defaultdict(set)
    for x in words:
        cells[word_class(x.pos)].update(x.forms)
    whole = [x for x in words if len(x.forms) >= _WHOLE * len(cells[word_class(x.pos)])]
    whole_tables = len(whole) > _WHOLE * len(words)
    inducer = Inducer(casing)
    members = []
    for x in words:
        own = [cell for cell in x.forms if cell != UNKNOWN]
        members += [inducer.add(x, part) for part in ([own] if whole_tables else zip(own))]
    sizes = Counter(member.kind for member in members)
    members = [member for member in members if sizes[member.kind] >= least]
    return make_book(list(inducer.kinds), members, whole_tables=whole_tables, dictionary=False)


def make_book(
    kinds: Sequence[Kind], members: Iterable[Member], *, whole_tables: bool, dictionary: bool
) -> StoredBook:
    """`members` come commonest first. With `dictionary`, each is remembered by its fingerprint."""
    groups: dict[int, list[Member]] = defaultdict(list)
    entries = []
    for rank, member in enumerate(members):
        groups[member.kind].append(member)
        entries.append((fingerprint(member.lemma), -rank, member.kind, member.rarity))
    numbers = {kind: number for number, kind in enumerate(groups)}
    cells: dict[str, int] = {}
    shapes: dict[tuple[int, ...], int] = {}
    variants: dict[str, int] = {}
    functions = []
    lemmas: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for number, (index, group) in enumerate(groups.items()):
        kind = kinds[index]
        paradigm = kind.paradigm
        shape = tuple(cells.setdefault(cell, len(cells)) for cell, _ in paradigm.cells)
        row = [variants.setdefault(VARIANT_BREAK.join(p), len(variants)) for _, p in paradigm.cells]
        functions.append(
            StoredFunction(
                kind.pos,
                kind.inherent,
                kind.capitalized,
                kind.complete,
                paradigm.lemma,
                shapes.setdefault(shape, len(shapes)),
                row,
                len(group),
                _seen(group),
                [learn_constraint(seen) for seen in zip(*(m.values for m in group), strict=True)],
                [m.lemma for m in group if m.shown] or [group[0].lemma],
            )
        )
        if SLOT in paradigm.lemma:
            key = describe(word_class(kind.pos), "" if whole_tables else paradigm.cells[0][0])
            lemmas[key] += [(START + member.lemma, number) for member in group]
    entries = sorted(entries) if dictionary else []
    least = 1 if whole_tables and not dictionary else 2
    paradigms = [kinds[index].paradigm for index in groups]
    return StoredBook(
        whole_tables=whole_tables,
        cells=list(cells),
        shapes=[list(shape) for shape in shapes],
        variants=list(variants),
        functions=functions,
        endings={
            key: dict(_count_endings(own, 0, least + len(own) // _FEW_LEMMAS))
            for key, own in lemmas.items()
        },
        classifiers={
            pos: train_classifier([(word[1:], number) for word, number in own], paradigms)
            for pos, own in lemmas.items()
            if whole_tables and not dictionary
        },
        steps=[b - a for a, b in pairwise([0, *(entry[0] for entry in entries)])],
        choices=[numbers[entry[2]] for entry in entries],
        rarities=[entry[3] for entry in entries],
    )


def _seen(group: Iterable[Member]) -> list[tuple[Values, str]]:
    lasts: Mapping[Values, set[str]] = defaultdict(set)
    for member in group:
        lasts[member.values[1:]].update(value[-1] for value in member.values[:1])
    return [(later, "".join(sorted(letters))) for later, letters in lasts.items()]


def _count_endings(
    words: Sequence[tuple[str, int]], depth: int, least: int
) -> Iterator[tuple[str, list[int]]]:
    """The ending that `words` share, and each longer one that `least` of them have."""
    word = words[0][0]
    counts = Counter(number for _, number in words)
    longer = defaultdict(list)
    for item in words:
        if len(item[0]) > depth:
            longer[item[0][-depth - 1]].append(item)
    yield word[len(word) - depth :], [len(longer), *chain.from_iterable(counts.most_common())]
    for group in longer.values():
        if len(group) >= least:
            yield from _count_endings(group, depth + 1, least)
