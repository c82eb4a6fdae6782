"""Export the analyser as a foma script: Original .p. Constrained .p. Unconstrained.

The priority acts on the lower side, the word form. Written with foma's own operator it would pair
every state of the known words with every state of the rules. So the script subtracts from one
group of rules at a time, and only the known words that this group could match.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import category

from ..atomic import replacing
from ..formal.alignment import shared_length
from ..languages.casing import Casing
from .arguments import clean_pos
from .cells import word_class
from .foma_rules import (
    Opening,
    Rules,
    Swap,
    Tags,
    Words,
    constrained_rules,
    known_words,
    unconstrained_rules,
)
from .foma_syntax import NOTHING, chain, lower, spelt, symbol, union, upper

if TYPE_CHECKING:
    from .model import Morphology

MAX_FORMS = 1_000_000
MAX_OPENINGS = 5_000

# foma reads a character and the combining marks after it as one symbol.
_MARK = "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]"
# No word holds a tab, so none can be mistaken for this.
_END = "\tend"
_LINES = "\n  | "
_HEADER = """\
# A morphological analyser, exported by spacy-analogy.
# Upper side: lemma+POS+Feature=Value. Lower side: the word form.
#   foma -q -l THIS_FILE -e "save stack analyser.bin" -s
#   flookup analyser.bin < words.txt
"""


def write_foma(
    morphology: "Morphology", path: str | Path, *, pos: str | Iterable[str] | None = None
) -> None:
    """Write a script that leaves the analyser on foma's stack, as one transducer.

    It maps Häusern up to Haus+NOUN+Case=Dat+Gender=Neut+Number=Plur. `pos` keeps only the words
    and rules of these parts of speech. Raises ValueError for a model that is too large.
    """
    memory = morphology.parts.memory
    classes = _classes(morphology, [pos] if isinstance(pos, str) else pos or ())
    listed = (x for x in memory.listed() if not classes or word_class(x.pos) in classes)
    _check_size("known forms", sum(len(x.forms) for x in listed), MAX_FORMS)
    words = known_words(memory, classes)
    if not words:
        raise ValueError("The model knows no lemma, so there is no analyser to export.")
    tiers = constrained_rules(memory.book, classes), unconstrained_rules(memory.book, classes)
    _check_size("groups of rules", sum(map(len, tiers)), MAX_OPENINGS)
    lines = _Script(memory.language).lines(words, *tiers)
    with replacing(Path(path).expanduser()) as new:
        new.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def _classes(morphology: "Morphology", names: Iterable[str]) -> set[str]:
    memory = morphology.parts.memory
    had = {word_class(x.pos) for x in memory} | {f.pos for f in memory.book.functions}
    classes = {word_class(clean_pos(name)) for name in names}
    if lacking := sorted(classes - had):
        raise ValueError(f"The model has no {lacking[0]}. It has {', '.join(sorted(had))}.")
    return classes


def _check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise ValueError(
            f"The analyser would have {size:,} {name}; the limit is {limit:,}. "
            "Export one part of speech at a time, with `pos` or --pos."
        )


class _Script:
    def __init__(self, casing: Casing) -> None:
        self._casing = casing
        self._tag_sets: dict[frozenset[Tags], str] = {}

    def lines(self, words: Words, constrained: Rules, unconstrained: Rules) -> Iterator[str]:
        spellings = set(words).union(*words.values())
        # These come first, as they name the sets of tags that the script must begin with.
        body = [*self._original(words), *self._guessers(constrained, unconstrained)]
        yield _HEADER
        yield from self._alphabet(spellings)
        for tag_set, name in self._tag_sets.items():
            options = (chain(*map(symbol, tags)) for tags in tag_set)
            yield f"define {name} {union(options)}:0;"
        yield from body
        yield "\n# Each part holds only forms that the parts before it lack."
        yield "define Analyser Original | [[Constrained | Unconstrained] .o. [\\End]* End:0];"
        joined = [f"{spelt(text)}:{symbol(text)}" for text in self._long_symbols(spellings)]
        yield f"regex Analyser .o. {union(['?', *joined])}*;" if joined else "regex Analyser;"

    def _alphabet(self, spellings: Iterable[str]) -> Iterator[str]:
        fold, shout = self._casing.fold, self._casing.shout
        used = set(map(fold, set("".join(spellings))))
        letters = {c for c in used if c.isalpha() or c in "-'’" or category(c)[0] == "M"}
        capitals = [f"{symbol(c)}:{symbol(shout(c))}" for c in letters if fold(shout(c)) == c]
        yield f"define Letter {union(map(symbol, letters))};"
        yield f"define Capitalize {union(capitals)} ?*;"
        yield "# Any word may open a sentence."
        yield "define AnyCase Capitalize | ?*;"
        yield "# A rule reads all of its form, then this mark, and only then writes its tags."
        yield f"define End {symbol(_END)};\n"

    def _original(self, words: Words) -> Iterator[str]:
        """Words that end alike share their endings."""
        stems: dict[str, list[str]] = defaultdict(list)
        for lemma in sorted(words):
            forms = words[lemma]
            cut = shared_length(min(lemma, *forms), max(lemma, *forms))
            endings = (chain(lower(form[cut:]), self._name(forms[form])) for form in sorted(forms))
            stems[chain(upper(lemma[cut:]), union(endings))].append(spelt(lemma[:cut]))
        entries = (f"{union(own)} {endings}" for endings, own in stems.items())
        yield "\n# Original: the known words."
        yield f"define Original {union(entries, _LINES)} .o. AnyCase;"
        yield "define Known Original.l End;"

    def _guessers(self, constrained: Rules, unconstrained: Rules) -> Iterator[str]:
        unknown = "Rules .o. ~[[Rules .o. Known].l]"
        yield "\n# Constrained: variables hold what they have been seen to. Covered: its forms."
        yield f"define Covered {NOTHING};"
        batches = self._batches(constrained)
        for n, rules in enumerate(batches):
            yield f"define Rules {rules};"
            yield "define Covered Covered | Rules.l;"
            yield f"define C{n} {unknown};"
        yield f"define Constrained {union(f'C{n}' for n in range(len(batches)))};"
        yield "\n# Unconstrained: variables hold any letters."
        yield "define Uncovered ~Covered;"
        batches = self._batches(unconstrained)
        for n, rules in enumerate(batches):
            yield f"define Rules {rules} .o. Uncovered;"
            yield f"define U{n} {unknown};"
        yield f"define Unconstrained {union(f'U{n}' for n in range(len(batches)))};"

    def _batches(self, rules: Rules) -> list[str]:
        """Rules for forms with a prefix meet few known words, so they can go together."""
        batches = defaultdict(list)
        for opening in sorted(rules, key=lambda opening: opening.swaps):
            key = len(opening.swaps) == 1 and opening.swaps[0].form[:1]
            batches[key or opening].append(f"[{self._group(opening, rules[opening])}]")
        return [union(groups, _LINES) for groups in batches.values()]

    def _group(self, opening: Opening, rules: Mapping[tuple[Swap, Tags], set[str]]) -> str:
        shared: dict[tuple[str, ...], dict[Swap, set[Tags]]] = defaultdict(lambda: defaultdict(set))
        for (ending, tags), own in sorted(rules.items()):
            shared[tuple(sorted(own))][ending].add(tags)
        options = []
        for stems, endings in shared.items():
            ends = (
                chain(lower(form), "0:End", upper(lemma), self._name(tags))
                for (lemma, form), tags in endings.items()
            )
            options.append(f"{union(spelt(s) if s else 'Letter' for s in stems)} {union(ends)}")
        swaps = " Letter+ ".join(chain(lower(form), upper(lemma)) for lemma, form in opening.swaps)
        group = chain(swaps, "" if opening.closed else "Letter*", union(options, _LINES))
        if opening.capitalized:
            return f"Capitalize.i .o. {group} .o. Capitalize"
        return f"{group} .o. AnyCase"

    def _name(self, tags: Iterable[Tags]) -> str:
        return self._tag_sets.setdefault(frozenset(tags), f"T{len(self._tag_sets)}")

    def _long_symbols(self, spellings: Iterable[str]) -> set[str]:
        """What foma takes for one symbol in a word: ą́, or the +NOUN of a word that has that."""
        tags = {tag for tag_set in self._tag_sets for tags in tag_set for tag in tags}
        names = "|".join(map(re.escape, sorted(tags, key=len, reverse=True)))
        long = re.compile(f"(?:{names}){_MARK}*|.{_MARK}+")
        return set(long.findall("\n".join(spellings)))
