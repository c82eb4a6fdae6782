"""Convert the tags of every scheme to Universal Dependencies."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from .features import UPOS, format_feats, parse_feats
from .schemes import ATOMS, LAYERS, PARTS_OF_SPEECH, SIGMORPHON_KEYS, SIGMORPHON_TAGS, TABLE_TAGS

# A comma also joins the values of one feature, so it only separates items before a name.
_ITEM_BREAK = re.compile(r"[|;\s]+|[,:]\s*(?=[^=,:|;\s]+=)")
_ATOM_TOKEN = re.compile(r"[()]|[^();,|\s]+")
# PSS1S is a possessor, ARGAC3SF an object, and a bare 1P the subject of a Turkish noun.
_ARGUMENT = re.compile(r"(?:ARG([A-Z]{2})|(PSS))?([0-4])([SDP])?([MF])?")
# Glosses after the Leipzig rules: 1SG, 1PL.INCL, 3SG.F.
_GLOSS = re.compile(r"([1-3])\.?(SG|DU|PL)(?:\.(INCL|EXCL|M|F))?")
_NUMBERS = {"S": "SG", "D": "DU", "P": "PL"}
_GENDERS = {"M": "MASC", "F": "FEM"}

_Atom = tuple[str, list["_Atom"]]
"""A UniMorph atom, with the atoms in the brackets after it."""


def to_ud(tag: object) -> tuple[str, str]:
    """Convert a tag to its UPOS ("" if it names none) and its sorted FEATS.

    >>> to_ud("N;GEN;PL") == to_ud("pos=N,case=GEN,num=PL") == ("NOUN", "Case=Gen|Number=Plur")
    True
    """
    if isinstance(tag, Mapping):
        tag = "|".join(f"{name}={_joined(value)}" for name, value in tag.items())
    elif tag is None or isinstance(tag, bytes | list | tuple | set):
        raise TypeError(f"Features are a string such as 'Number=Plur' or a mapping, not {tag!r}.")
    return _convert(str(tag))


def looks_like_tag(text: str) -> bool:
    """Whether `text` is a tag of a known scheme rather than a word."""
    return "=" in text or any(
        atom in ATOMS
        or _part_of_speech(atom)
        or _ARGUMENT.fullmatch(atom)
        or _GLOSS.fullmatch(atom)
        for atom in _ATOM_TOKEN.findall(text)
        if not atom.isdigit()
    )


def _joined(value: object) -> str:
    if isinstance(value, list | tuple | set | frozenset):
        return ",".join(map(str, value))
    return "" if value is None else str(value)


@lru_cache(maxsize=16_384)
def _convert(text: str) -> tuple[str, str]:
    text = text.strip()
    cell = _Cell()
    try:
        if "=" in text:
            _read_items(text, cell)
        elif text != "_":
            _read_atoms(_parse_atoms(_recased(text)), cell)
            cell.settle()
    except ValueError as error:
        raise ValueError(f"Cannot read the tag {text!r}: {error}.") from None
    return cell.pos, format_feats({name: ",".join(values) for name, values in cell.feats.items()})


class _Cell:
    """The UD features of one tag, as they are gathered."""

    def __init__(self) -> None:
        self.pos = ""
        self.feats: dict[str, set[str]] = {}
        self.subject: dict[str, set[str]] = {}

    def add(self, feats: str, layer: str = "") -> None:
        for name, values in parse_feats(feats).items():
            home = self.subject if layer == "subj" else self.feats
            # Hungarian verbs agree with a definite object, which UD writes without a layer.
            if layer not in ("", "subj") and (layer, name) != ("obj", "Definite"):
                name = f"{name}[{layer}]"
            home.setdefault(name, set()).update(values.split(","))

    def settle(self) -> None:
        """Add what UD spells out and the other schemes leave implied."""
        # A predicate noun has a number of its own beside that of its subject.
        layer = "[subj]" if self.feats.keys() & {"Number", "Person", *self.subject} else ""
        self.feats |= {name + layer: values for name, values in self.subject.items()}
        feats = self.feats
        if not self.pos and feats.get("VerbForm", set()) & {"Part", "Conv", "Vnoun"}:
            self.pos = "VERB"
        if self.pos in ("VERB", "AUX") and feats.keys() & {"Mood", "Person", "Tense"}:
            feats.setdefault("VerbForm", {"Fin"})
        # Finnish numbers its infinitives, whereas a Hungarian one has a person and a number.
        is_numbered = "Person" in feats and "Voice" in feats and "Number" not in feats
        if is_numbered and feats.get("VerbForm") == {"Inf"}:
            feats.setdefault("InfForm", set()).update(feats.pop("Person"))


def _recased(text: str) -> str:
    """Read n;gen;pl as N;GEN;PL, but leave alone a user's own tags, such as "past"."""
    atoms = text.upper().split(";")
    is_known = all(atom in ATOMS or _part_of_speech(atom) for atom in atoms)
    return text.upper() if is_known and len(atoms) > 1 else text


def _parse_atoms(text: str) -> list[_Atom]:
    stack: list[list[_Atom]] = [[]]
    for token in _ATOM_TOKEN.findall(text):
        if token == "(":
            if not stack[-1]:
                raise ValueError("a bracket follows nothing")
            stack.append(stack[-1][-1][1])
        elif token == ")":
            stack.pop()
            if not stack:
                break
        else:
            stack[-1].append((token, []))
        if len(stack) > 8:
            raise ValueError("its brackets nest too deeply")
    if len(stack) != 1:
        raise ValueError("its brackets do not match")
    return stack[0]


def _read_atoms(atoms: list[_Atom], cell: _Cell, layer: str = "") -> None:
    # Sorted, so that the order of atoms never matters, and with the part of speech first.
    for atom, inner in sorted(atoms, key=lambda item: (not _part_of_speech(item[0]), item[0])):
        if not inner:
            _read_atom(atom, cell, layer)
        elif ATOMS.get(atom, "").startswith("Case=") and not _is_argument(inner, cell):
            _read_atoms([(atom, []), *inner], cell, layer)
        else:
            role = LAYERS.get(atom, re.sub(r"\W", "", atom.lower()) or "arg")
            _read_atoms(inner, cell, layer + role)


def _is_argument(inner: list[_Atom], cell: _Cell) -> bool:
    """Tell the subject in V;NOM(3,SG) from the case in N;NOM(SG)."""
    return cell.pos in ("VERB", "AUX") or any(atom.isdigit() for atom, _ in inner)


def _part_of_speech(atom: str) -> str:
    return atom if atom in UPOS else PARTS_OF_SPEECH.get(atom, "")


def _read_atom(atom: str, cell: _Cell, layer: str = "") -> None:
    pos = _part_of_speech(atom)
    parts = re.split(r"[+/]", atom.strip("{}"))
    if pos and not layer and cell.pos in ("", pos):
        cell.pos = pos
    elif atom in ATOMS:
        cell.add(ATOMS[atom], layer)
    elif argument := _ARGUMENT.fullmatch(atom):
        case, possessor, person, number, gender = argument.groups()
        role = case or possessor or "NO"
        for part in (person, _NUMBERS.get(number), _GENDERS.get(gender)):
            if part:
                cell.add(ATOMS[part], layer + LAYERS.get(role, role.lower()))
    elif gloss := _GLOSS.fullmatch(atom):
        for part in filter(None, gloss.groups()):
            cell.add(ATOMS[_GENDERS.get(part, part)], layer)
    elif len(parts) > 1 and _are_alike(parts):
        for part in parts:
            _read_atom(part, cell, layer)
    else:
        cell.add(f"{atom}=Yes", layer)


def _are_alike(parts: Iterable[str]) -> bool:
    """Whether these are values of one feature, as in DU/PL, or all arguments."""
    names = {
        ATOMS.get(part, "argument" if _ARGUMENT.fullmatch(part) else "").partition("=")[0]
        for part in parts
    }
    return len(names) == 1 and "" not in names


def _read_items(text: str, cell: _Cell) -> None:
    """Read the three schemes that are made of name=value items."""
    text = re.sub(r"\s*([=,])\s*", r"\1", text)
    items = [item for item in _ITEM_BREAK.split(text) if item not in ("", "_")]
    is_table = any(item in TABLE_TAGS for item in items)
    is_sigmorphon = any(map(_is_sigmorphon, items))
    for item in items:
        name, equals, value = item.partition("=")
        if not equals:
            _read_atoms(_parse_atoms(item), cell)
        elif not name or not value.strip(",") or "=" in value or "," in name:
            raise ValueError(f"{item!r} is not a name with a value, as in Number=Plur")
        elif name == "POS":
            cell.pos = _part_of_speech(value)
            if not cell.pos:
                raise ValueError(f"{value} is not one of {', '.join(sorted(UPOS))}")
        elif item in TABLE_TAGS:
            cell.add(TABLE_TAGS[item])
        elif _is_sigmorphon(item):
            _read_sigmorphon(item, cell)
        elif is_table and name.islower():
            cell.add(f"{name.capitalize()}={value.capitalize()}")
        else:
            cell.add(item)
    if is_table:
        _infer_from_table(cell)
    if is_sigmorphon and _is_participle(cell):
        cell.feats.setdefault("VerbForm", {"Part"})
    if is_table or is_sigmorphon or cell.subject:
        cell.settle()


def _is_sigmorphon(item: str) -> bool:
    name, _, value = item.partition("=")
    return name in SIGMORPHON_KEYS and value == value.upper() != ""


def _read_sigmorphon(item: str, cell: _Cell) -> None:
    key, _, value = item.partition("=")
    if value.count("{") != value.count("}"):
        raise ValueError("its braces do not match")
    if item in SIGMORPHON_TAGS:
        cell.add(SIGMORPHON_TAGS[item])
        return
    name = SIGMORPHON_KEYS[key]
    for atom in re.findall(r"[^{}/,]+", value):
        if name and atom not in ATOMS:
            cell.add(f"{name}={atom.capitalize()}")
        else:
            _read_atom(atom, cell)


def _is_participle(cell: _Cell) -> bool:
    """SIGMORPHON 2016 marks a participle only by what its tag lacks."""
    names = cell.feats.keys() | cell.subject.keys()
    if cell.pos != "VERB" or "Tense" not in names or names & {"Mood", "Person"}:
        return False
    # A Spanish participle has gender and number. So has the Russian past, but with an aspect.
    return "Number" not in names or ("Gender" in names and "Aspect" not in names)


def _infer_from_table(cell: _Cell) -> None:
    feats = cell.feats
    if feats.keys() & {"Mood", "Tense", "VerbForm"}:
        cell.pos = cell.pos or "VERB"
    elif feats.keys() >= {"Case", "Number"}:
        cell.pos = cell.pos or "NOUN"
    # The Spanish tables call the conditional a tense of the indicative.
    if feats.get("Mood") == {"Cnd", "Ind"}:
        feats["Mood"] = {"Cnd"}
