"""Which cell a set of features means, when it names too few of them or too many."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..corpora.features import format_feats, parse_feats
from ..languages import Conventions
from .cells import LEMMA, UNKNOWN, Inherent, split_class, split_inherent, word_class
from .lexemes import Lexeme
from .memory import Memory

Features = Mapping[str, frozenset[str]]

_UNMARKED = {
    "Animacy": {"Inan"},
    "Aspect": {"Perf", "Prog"},
    "Case": {"Nom"},
    "Declension": {"Strong"},
    "Definite": {"Ind"},
    "Degree": {"Pos"},
    "Evident": {"Fh"},
    "Gender": {"Masc"},
    "Mood": {"Ind"},
    "Number": {"Sing"},
    "Person": {"3"},
    "Polarity": {"Pos"},
    "Polite": {"Infm"},
    "Tense": {"Pres"},
    "VerbForm": {"Fin", "Inf"},
    "Voice": {"Act"},
}
# Some cells of a class do without these, as German plurals do without gender.
_OPTIONAL = {"Animacy", "Aspect", "Declension", "Definite", "Gender", "Number", "Person", "Polite"}
# Left open, these admit the form of any of their values.
_AGREEMENT = {"Animacy", "Case", "Declension", "Gender", "Number", "Person"}
_PAST_TENSES = {"Imp", "Past", "Pqp"}
_FINITE = {"Mood", "Number", "Person", "Tense"}


class Match(NamedTuple):
    cells: tuple[str, ...] = ()
    """The best cell, then those that differ from it only in agreement that was left open."""
    ignored: int = 0
    """How many of the wanted features mean nothing to this word class."""
    reason: str = ""
    """Why there is no cell."""
    others: tuple[str, ...] = ()
    """For a word that lacks `cells`: those as near, but marked where the features were silent."""


@lru_cache(maxsize=1 << 14)
def features_of(feats: str) -> Features:
    """Each feature's values, several where the data does not decide. Treat it as read-only."""
    if feats in (LEMMA, UNKNOWN):
        return {}
    return {name: frozenset(value.split(",")) for name, value in parse_feats(feats).items()}


def conflicts(one: Features, other: Features) -> list[str]:
    return [name for name in one if name in other and not one[name] & other[name]]


@lru_cache(maxsize=1 << 14)
def markedness(cell: str, named: frozenset[str] = frozenset()) -> float:
    """How far a cell is from what people mean by the features that they have not named."""
    features = features_of(cell)
    unmarked = _UNMARKED
    if "Part" in features.get("VerbForm", ()):
        unmarked = unmarked | {"Tense": {"Past"}}
    if "Imp" in features.get("Mood", ()):
        unmarked = unmarked | {"Person": {"2"}}
    if "Person" in features:  # Whoever names a person means írok, not the infinitive írnom.
        unmarked = unmarked | {"VerbForm": {"Fin"}}
    return sum(_weight(n, values, unmarked) for n, values in features.items() if n not in named)


def _weight(name: str, values: frozenset[str], unmarked: Mapping[str, set[str]]) -> float:
    if values & unmarked.get(name.partition("[")[0], set()):
        # To have a possessor at all is marked, but "his" less so than "our".
        return 0.5 if "[" in name else 0.1
    if name == "Voice" and "Cau" in values:
        return 6.0  # Most words that could be causatives are something else: adatok.
    # "They walk" is a likelier reading than "I walk".
    return 0.9 if name == "Number" else 1.0


class Cells:
    """The cells of one word class. If `sparse`, the data is known to lack some."""

    def __init__(self, pos: str, cells: Iterable[str], *, sparse: bool = False) -> None:
        self.pos = pos
        self.cells = {cell: features_of(cell) for cell in sorted(cells)}
        self.sparse = sparse
        self._holders: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for cell, features in self.cells.items():
            for name, values in features.items():
                for value in values:
                    self._holders[name][value].add(cell)
        self.values = {name: set(holders) for name, holders in self._holders.items()}
        self._shapes = {frozenset(features) for features in self.cells.values()}

    def is_cell(self, feats: str) -> bool:
        """Whether `feats` names one cell in full, be it one that the data lacks."""
        features = features_of(feats)
        return feats in self.cells or (
            self.sparse
            and frozenset(features) in self._shapes
            and all(values <= self.values[name] for name, values in features.items())
        )

    def having(self, features: Features) -> set[str]:
        """The cells that have each of these features, with one of its values."""
        found = [
            set().union(*(self._holders[name].get(value, ()) for value in values))
            for name, values in features.items()
            if name in self.values
        ]
        return set.intersection(*sorted(found, key=len)) if found else set(self.cells)

    def match(self, feats: str, source: str = "") -> Match:
        """The cell that has `feats` and, where they are silent, is most like `source`."""
        return _match(self, feats, source)

    def refuse(self, wanted: Features) -> str:
        """Why no word of this class has these features, if that is so."""
        # Treebanks note on some adjectives and nouns that they were made from verbs.
        deverbal = wanted.get("VerbForm", {"Fin"}).isdisjoint({"Fin", "Inf"}) and any(
            name in self.values for name in wanted
        )
        foreign = {"Case"} if self.pos == "VERB" else {"Mood", "Tense", "VerbForm"}
        for name, values in wanted.items():
            marked = values.isdisjoint(_UNMARKED.get(name, ()))
            if name in self.values:
                refused = marked and values.isdisjoint(self.values[name])
            else:
                refused = (name in foreign and not deverbal) or (name == "Degree" and marked)
            if refused:
                return f"no {self.pos} has {name}={','.join(sorted(values))}"
        return ""


@lru_cache(maxsize=1 << 14)
def _match(cells: Cells, feats: str, source: str) -> Match:
    # These two numbers describe the word, not the form: its lemma is the only one it has.
    named = {k: v for k, v in features_of(feats).items() if v.isdisjoint({"Ptan", "Coll"})}
    if reason := cells.refuse(named):
        return Match(reason=reason)
    wanted = {name: values for name, values in named.items() if name in cells.values}
    kept = _kept(features_of(source), wanted)
    if cells.pos == "VERB" and "Case" in wanted and kept.get("VerbForm") == {"Fin"}:
        return Match(reason="a finite verb has no case")
    whole = format_feats({k: ",".join(sorted(v)) for k, v in {**kept, **wanted}.items()})
    ignored = len(named) - len(wanted)
    if cells.sparse and cells.is_cell(whole):
        return Match((whole,), ignored)

    required = {
        name
        for name, values in wanted.items()
        if name not in _OPTIONAL and values.isdisjoint(_UNMARKED.get(name, ()))
    }
    # If any cell has all that is wanted and kept, no other can be nearer.
    likely = cells.having({**kept, **wanted}) or cells.having({n: wanted[n] for n in required})
    distances = {
        cell: (
            sum(_distance(n, kept[n], features[n]) for n in conflicts(kept, features)),
            len(wanted.keys() - features.keys()),
            len(kept.keys() - features.keys()),
            # Case=Ade is a better match for itself than for the undecided Case=Ade,Sup.
            sum(features[n] != v for n, v in {**kept, **wanted}.items() if n in features),
        )
        for cell in sorted(likely)
        if not conflicts(wanted, features := cells.cells[cell])
    }
    if not distances:
        if cells.sparse:
            return Match((whole,), ignored)
        return Match(reason=f"no {cells.pos} has {feats}")
    least = min(distances.values())
    tied = [cell for cell, distance in distances.items() if distance == least]
    tied.sort(key=lambda cell: (cell != whole, markedness(cell, frozenset(wanted))))
    best = tuple(cell for cell in tied if _core(cell) == _core(tied[0]))
    return Match(best, ignored, others=tuple(cell for cell in tied if cell not in best))


def _distance(name: str, old: frozenset[str], new: frozenset[str]) -> int:
    """What it costs to give up a feature's value."""
    if name in _OPTIONAL or (name == "Tense" and old | new <= _PAST_TENSES):
        return 1
    return 3 if name == "VerbForm" else 2


def _kept(source: Features, wanted: Features) -> Features:
    """The features of the source that still apply."""
    dropped = set(wanted)
    verb_form = source.get("VerbForm", frozenset())
    if "VerbForm" in wanted:
        if "Fin" in verb_form and "Fin" not in wanted["VerbForm"]:
            dropped |= _FINITE
    elif "Fin" not in verb_form and (
        wanted.keys() & {"Mood", "Person"} or ("Tense" in wanted and "Part" not in verb_form)
    ):
        dropped.add("VerbForm")
    if "Fin" in verb_form and (wanted.keys() & {"Aspect", "Tense"}) - source.keys():
        # An imperative has no tense to change, so it must give up its mood.
        dropped.add("Mood")
    return {name: values for name, values in source.items() if name not in dropped}


def _core(cell: str) -> Features:
    return {name: values for name, values in features_of(cell).items() if name not in _AGREEMENT}


class Inventory:
    """The cells of every word class of a model."""

    def __init__(
        self, trained: Iterable[str], memory: Memory, inherent: Inherent, conventions: Conventions
    ) -> None:
        self.conventions = conventions
        self.inherent = inherent
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for description in trained:
            pos, cell = split_class(description)
            counts[pos][cell] = 0
        self.open = set(counts)
        """The classes in which new words inflect. The others have only their known words."""
        complete = set()
        own_features = set()
        for lexeme in memory:
            counts[word_class(lexeme.pos)].update(lexeme.forms.keys() - {UNKNOWN})
            own_features.add(lexeme.inherent)
            if lexeme.complete:
                complete.add(word_class(lexeme.pos))
        shapes = {(f.pos, f.stored.shape): f for f in memory.book.functions}
        for (pos, _), function in shapes.items():
            counts[pos].update(dict.fromkeys(function.cells, 0))
            self.open.add(pos)
        own_features.update(function.inherent for function in memory.book.functions)
        complete.update(f.pos for f in memory.book.functions if f.stored.complete)
        self.classes = {
            pos: Cells(pos, seen, sparse=pos not in complete and _has_gaps(seen))
            for pos, seen in counts.items()
            if seen
        }
        self.known: dict[str, set[str]] = defaultdict(set)
        self.known.update((tag, {"Yes"}) for tag in conventions.own_tags)
        for features in (
            *(c.values for c in self.classes.values()),
            *map(features_of, own_features),
        ):
            for name, values in features.items():
                self.known[name] |= values

    def open_class(self, pos: str) -> str | None:
        """The class in which unknown words of this part of speech inflect."""
        options = word_class(pos), "NOUN" if pos == "PROPN" else None, "X"
        return next((option for option in options if option in self.open), None)

    def cells(self, pos: str, lexeme: Lexeme | None) -> Cells:
        """The cells that a word can have. Each word of a closed class has a table of its own."""
        if pos in self.open or lexeme is None:
            return self.classes[pos]
        return _own_cells(pos, tuple(lexeme.forms))

    def is_whole(self, lexeme: Lexeme) -> bool:
        """Whether memory has every form of a word."""
        cells = self.classes.get(word_class(lexeme.pos))
        return lexeme.complete or cells is None or len(lexeme.forms) >= len(cells.cells)

    def split(self, pos: str, feats: str) -> tuple[str, str]:
        return split_inherent(pos, feats, self.inherent)


@lru_cache(maxsize=1 << 10)
def _own_cells(pos: str, cells: tuple[str, ...]) -> Cells:
    return Cells(pos, cells)


def _has_gaps(counts: Counter[str]) -> bool:
    """After Good and Turing: where many cells were seen once, others were not seen at all."""
    if not counts.total():
        return True
    once = sum(count == 1 for count in counts.values())
    return once > max(1, 0.05 * len(counts)) or once > 0.005 * counts.total() > 0
