"""Spell out an OpenCorpora word, with the variants that real text has, the commonest first."""

from collections.abc import Mapping, Sequence

from spacy_analogy.languages.lexicon import Table, unique
from spacy_analogy.languages.russian.cells import COMPARATIVE, SUPERLATIVE
from spacy_analogy.languages.russian.spelling import undotted

from .opencorpora import Slot, Word, probability
from .opencorpora_cells import Layout

# Right, but never the first answer: рукою, прочитавши, чаю as a genitive.
_SECONDARY = frozenset({"V-oy", "V-ey", "V-ej", "V-sh", "V-be", "V-ie", "gen2", "acc2", "Coun"})
_MARKED = frozenset({"Infr", "Slng", "Arch", "Litr", "Cmp2", "V-bi"})
_LEAST_MARKED = 0.05
"""How common a marked variant must be beside the plain one, or it counts as an error."""
_UNSEEN = 1e-9
_LEAST_FREQUENCY = 1e-7
_OWN_SHARES = {"loc2": 0.6, "Fimp": 0.3}
"""How much of its frequency counts: лесу is also the dative, and сложа is part of an idiom."""


class Frequencies:
    """Of word forms, with е for ё."""

    def __init__(self, counts: Mapping[str, float]) -> None:
        self._counts = dict(counts)
        for form in [form for form in counts if "ё" in form]:
            self._counts[undotted(form)] = self.of(form) + self._counts.pop(form)

    def of(self, form: str) -> float:
        return self._counts.get(undotted(form), 0.0)

    def attested(self, stem: str, layout: Layout) -> set[str]:
        return self._counts.keys() & map(undotted(stem).__add__, layout.suffixes)

    def weigh(self, word: Word, layout: Layout) -> float:
        """How common a word is beside its homographs, which the corpus of OpenCorpora tells."""
        slots = {slot for own in layout.cells.values() for slot in own}
        shares: dict[str, float] = {}
        for slot in sorted(slots, key=lambda slot: slot.tag):
            if self.of(form := word.spell(slot)):
                shares[form] = shares.get(form, 0.1) + probability(form, slot)
        return sum(self.of(form) * share for form, share in shares.items())


def spell_out(word: Word, layout: Layout, frequencies: Frequencies) -> Table:
    stem, lemma = word.stem, word.stem + layout.lemma
    forms = {
        name: (slots[0].prefix + stem + slots[0].suffix,)
        if len(slots) == 1
        else _ranked(word, slots, layout, frequencies)
        for name, slots in layout.cells.items()
    }
    # OpenCorpora compares many adjectives that nobody does: основнее, государственнее.
    is_used = any(map(frequencies.of, forms.get(COMPARATIVE, ())))
    if not (is_used or "Qual" in layout.marks or layout.pos != "ADJ"):
        forms = {n: own for n, own in forms.items() if n != COMPARATIVE and SUPERLATIVE not in n}
    if layout.pos == "PROPN":
        lemma = lemma.capitalize()
        forms = {name: tuple(map(str.capitalize, own)) for name, own in forms.items()}
    return Table(lemma, layout.pos, forms, layout.inherent)


def _ranked(
    word: Word, slots: Sequence[Slot], layout: Layout, frequencies: Frequencies
) -> tuple[str, ...]:
    plain: dict[str, float] = {}
    secondary: list[str] = []
    marked: list[str] = []
    for slot in slots:
        form, marks = word.spell(slot), slot.grammemes - layout.marks
        if form.endswith("вшись"):
            marks -= {"V-sh"}  # Unlike прочитавши, this is the usual converb.
        if slot.prefix or marks & _MARKED:
            marked.append(form)
        elif marks & _SECONDARY:
            secondary.append(form)
        else:
            share = min((_OWN_SHARES[mark] for mark in marks & _OWN_SHARES.keys()), default=1.0)
            plain[form] = share * (frequencies.of(form) + _UNSEEN)
    # A participle's variants keep one order in all cells, or each verb would need its own function.
    is_declined = "PRTF" in slots[0].grammemes or "ADJF" in slots[0].grammemes
    if is_declined:
        return (*plain, *secondary) or tuple(marked[:1])
    least = _LEAST_MARKED * max(plain.values(), default=0.0)
    common = [form for form in marked if frequencies.of(form) > max(least, _LEAST_FREQUENCY)]
    if layout.pos == "VERB":
        # Use has overtaken some labels (движется). A noun's variant may be common as another case.
        plain |= {form: frequencies.of(form) for form in common}
    ranked = sorted(plain, key=lambda form: -plain[form])
    return unique((*ranked, *secondary, *common)) or tuple(marked[:1])
