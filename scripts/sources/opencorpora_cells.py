"""Which of the Russian model's cells each form of an OpenCorpora paradigm is in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from spacy_analogy.formal.alignment import shared_length
from spacy_analogy.languages.russian import cells
from spacy_analogy.languages.russian.cells import cell
from spacy_analogy.languages.russian.spelling import undotted

from .opencorpora import Paradigm, Slot

_CASES = {"nomn": "Nom", "gent": "Gen", "datv": "Dat", "accs": "Acc", "ablt": "Ins", "loct": "Loc"}
_FEATURES = {
    "Case": _CASES | {"gen2": "Gen", "acc2": "Acc", "loc2": "Loc", "voct": "Voc"},
    "Number": {"sing": "Sing", "plur": "Plur"},
    "Gender": {"masc": "Masc", "femn": "Fem", "neut": "Neut", "ms-f": "Fem,Masc"},
    "Animacy": {"anim": "Anim", "inan": "Inan"},
    "Person": {"1per": "1", "2per": "2", "3per": "3"},
    "Tense": {"pres": "Pres", "past": "Past", "futr": "Fut"},
    "Voice": {"actv": "Act", "pssv": "Pass"},
    "Aspect": {"impf": "Imp", "perf": "Perf"},
}
_NAMES = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})
_WRONG = frozenset({"Erro", "Dist", "Hypo", "Init"})


@dataclass(eq=False)
class Layout:
    """One table of a paradigm."""

    lemma: str
    """The lemma's suffix."""
    pos: str
    inherent: str
    cells: dict[str, list[Slot]]
    marks: frozenset[str]
    """The grammemes of the lemma."""

    @cached_property
    def suffixes(self) -> set[str]:
        """With е for ё."""
        slots = (slot for own in self.cells.values() for slot in own)
        return {undotted(slot.suffix) for slot in slots if not slot.prefix}

    @cached_property
    def is_minor(self) -> bool:
        """Whether it has one form, which is less likely this word than any other."""
        is_common_noun = self.pos == "NOUN" and "Abbr" not in self.marks
        is_adverb_of_manner = self.pos == "ADV" and "Prnt" not in self.marks
        return len(self.suffixes) == 1 and not (is_common_noun or is_adverb_of_manner)


@cache
def layouts(paradigm: Paradigm) -> list[Layout]:
    """A paradigm may hold several words: счастье and счастие, Иванов and Иванова."""
    first = paradigm.slots[0].grammemes
    unwanted = _WRONG if "Abbr" in first else _WRONG | {"Abbr"}
    slots = [slot for slot in paradigm.slots if unwanted.isdisjoint(slot.grammemes)]
    if not slots or "Apro" in first:
        return []
    if "NOUN" in first:
        return list(_nouns(slots))
    if "INFN" in first:
        aspects = sorted({_features(slot, "Aspect").partition("=")[2] for slot in slots} - {""})
        table = _gather((_verb_cell(slot), slot) for slot in slots)
        return list(_by_lemma(table, cells.INFINITIVE, "VERB", f"Aspect={','.join(aspects)}"))
    if "ADJF" in first and "Abbr" not in first:
        table = _gather((_adjective_cell(slot), slot) for slot in slots)
        return [Layout(paradigm.slots[0].suffix, "ADJ", "", table, first)]
    if "ADVB" in first and "Abbr" not in first:
        return [Layout(slots[0].suffix, "ADV", "", {cells.POSITIVE: slots[:1]}, first)]
    return []


def _features(slot: Slot, *names: str) -> str:
    feats = []
    for name in names:
        feats += [f"{name}={v}" for g, v in _FEATURES[name].items() if g in slot.grammemes][:1]
    return cell(*feats)


def _gather(placed: Iterable[tuple[str, Slot]]) -> dict[str, list[Slot]]:
    table: dict[str, list[Slot]] = defaultdict(list)
    for name, slot in placed:
        if name and all(slot[:2] != other[:2] for other in table[name]):
            table[name].append(slot)
    return dict(table)


def _nouns(slots: Sequence[Slot]) -> Iterator[Layout]:
    first = slots[0].grammemes
    pos = "PROPN" if first & _NAMES else "NOUN"
    genders = dict.fromkeys(_features(slot, "Gender") for slot in slots if "sing" in slot.grammemes)
    for gender in genders or [""]:
        own = [
            slot
            for slot in slots
            if len(genders) < 2 or _features(slot, "Gender") in (gender, "Gender=Fem,Masc", "")
        ]
        for animacy in ("inan", "anim") if "Inmx" in first else ("",):
            kind = f"Animacy={animacy.title()}" if animacy else _features(slots[0], "Animacy")
            inherent = cell(gender, kind)
            table = _gather(pair for slot in own for pair in _noun_cells(slot, animacy))
            citation = cells.noun_cell("Nom", "Sing" if gender else "Plur")
            for layout in _by_lemma(table, citation, pos, inherent):
                yield layout
                if "Surn" in first and layout.lemma != slots[0].suffix:
                    # Some treebanks give Иванова the lemma Иванов.
                    yield Layout(slots[0].suffix, pos, inherent, layout.cells, layout.marks)


def _noun_cells(slot: Slot, animacy: str) -> Iterator[tuple[str, Slot]]:
    """With `animacy`, the paradigm has the accusatives of both kinds."""
    grammemes = slot.grammemes
    if not grammemes & _FEATURES["Number"].keys() or {"voct", "plur"} <= grammemes:
        return
    if not animacy or "accs" not in grammemes or animacy in grammemes:
        yield _features(slot, "Case", "Number"), slot
    if "gen2" in grammemes:
        yield cells.noun_cell("Par", "Sing"), slot


def _by_lemma(
    table: Mapping[str, list[Slot]], citation: str, pos: str, inherent: str
) -> Iterator[Layout]:
    """A layout for each spelling of the lemma. A noun keeps the forms that are spelt most alike."""
    lemmas = table.get(citation, [])
    for lemma in lemmas:
        own = {**table, citation: [lemma]}
        if len(lemmas) > 1 and pos != "VERB":
            own = {name: _nearest(slots, lemma) for name, slots in own.items()}
        yield Layout(lemma.suffix, pos, inherent, own, lemma.grammemes)


def _nearest(slots: Sequence[Slot], lemma: Slot) -> list[Slot]:
    def distance(slot: Slot) -> tuple[int, int]:
        marks = (slot.grammemes ^ lemma.grammemes) & {"Infr", "Litr", "Arch", "V-be", "V-ie"}
        return len(marks), -shared_length(slot.suffix, lemma.suffix[:-1] or lemma.suffix)

    least = min(map(distance, slots))
    return [slot for slot in slots if distance(slot) == least]


def _agreement(slot: Slot) -> str:
    grammemes = slot.grammemes
    names = ["Case", "Number"] + ["Gender"] * ("sing" in grammemes)
    if "accs" in grammemes and grammemes & {"masc", "plur"}:
        names.append("Animacy")
    feats = _features(slot, *names)
    is_whole = feats.count("=") == len(names) and "ms-f" not in grammemes
    return feats if is_whole and grammemes & _CASES.keys() else ""


def _short(slot: Slot) -> str:
    """Without the old cases of set phrases, as in от мала до велика."""
    feats = _features(slot, "Case", "Gender", "Number")
    return cell(feats, cells.SHORT) if feats in cells.AGREEMENTS else ""


def _adjective_cell(slot: Slot) -> str:
    if "COMP" in slot.grammemes:
        return cells.COMPARATIVE
    agreement = _short(slot) if "ADJS" in slot.grammemes else _agreement(slot)
    degree = cells.SUPERLATIVE if "Supr" in slot.grammemes else cells.POSITIVE
    if degree == cells.SUPERLATIVE and cells.SHORT in agreement:
        return ""
    return agreement and cell(agreement, degree)


def _verb_cell(slot: Slot) -> str:
    grammemes = slot.grammemes
    if "INFN" in grammemes:
        return cells.INFINITIVE
    if "GRND" in grammemes:
        tense = "Pres" if {"impf", "pres"} <= grammemes else "Past"
        return cell(cells.CONVERB, f"Tense={tense}")
    if grammemes & {"PRTF", "PRTS"}:
        agreement = _short(slot) if "PRTS" in grammemes else _agreement(slot)
        kind = _features(slot, "Tense", "Voice")
        is_whole = agreement and "|" in kind and "futr" not in grammemes
        return cell(cells.PARTICIPLE, agreement, kind) if is_whole else ""
    if "incl" in grammemes:
        return cell(cells.IMPERATIVE, "Number=Plur|Person=1")
    if "impr" in grammemes:
        return cell(cells.IMPERATIVE, _features(slot, "Number"), "Person=2")
    if "past" in grammemes:
        agreement = _features(slot, "Gender", "Number")
        is_whole = agreement in cells.AGREEMENTS
        return cell(cells.INDICATIVE, "Tense=Past", agreement) if is_whole else ""
    # An impersonal verb, such as светает, has no person.
    person = _features(slot, "Person") or "Person=3"
    return cell(cells.INDICATIVE, person, _features(slot, "Number", "Tense"))
