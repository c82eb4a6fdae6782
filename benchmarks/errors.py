"""Does the component find over-regularised forms in sentences, and leave the real words alone?

python -m benchmarks.errors [de en] [--split dev]; the taggers must be installed.

An irregular token of a treebank is given the form that the regular rules would make: goed, childs,
gehte, Hauser. Each makes a sentence of its own, and each such form is used at most three times. A
form that the core lexicon has for any word (seed, lauft) is no error that a word shows by itself,
and is left out. Real words are the scored nouns, verbs, auxiliaries and adjectives.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated, NamedTuple

import conllu
import spacy
import typer
from spacy.language import Language
from spacy.tokens import Doc, Token

from scripts.dictionary import core_lexicon
from spacy_analogy.corpora.treebanks import find_flaw
from spacy_analogy.languages import get_language
from spacy_analogy.languages.english import tables as english
from spacy_analogy.languages.german import nominals, verbs
from spacy_analogy.languages.lexicon import Table
from spacy_analogy.morphology.cells import word_class
from spacy_analogy.morphology.inventory import conflicts, features_of

from .treebanks import COUNTED, treebanks

TAGGERS = {"de": "de_core_news_sm", "en": "en_core_web_sm"}
_MOST_USES = 3
_UNFRONTED = str.maketrans("äöüÄÖÜ", "aouAOU")


class Word(NamedTuple):
    start: int
    form: str
    lemma: str
    pos: str
    feats: str


class Sentence(NamedTuple):
    text: str
    words: list[Word]
    """Those to look at."""
    right: str = ""
    """The form that an error stands for."""


def read_sentences(path: Path) -> Iterator[Sentence]:
    with path.open(encoding="utf-8") as stream:
        for tokens in conllu.parse_incr(stream):
            text, words, place, last_part = tokens.metadata["text"], [], 0, 0
            for token in tokens:
                number, feats = token["id"], token["feats"] or {}
                is_word = isinstance(number, int)
                if number <= last_part if is_word else number[1] == ".":
                    continue
                last_part = last_part if is_word else number[2]
                start = text.index(token["form"], place)
                place = start + len(token["form"])
                if token["upos"] in COUNTED and not find_flaw(token["form"], token["lemma"], feats):
                    own = "|".join(f"{name}={value}" for name, value in feats.items())
                    words.append(Word(start, token["form"], token["lemma"], token["upos"], own))
            yield Sentence(text, words)


def regular_english(table: Table) -> Table:
    section = {"ADJ": "adjective-er", "NOUN": "noun"}.get(table.pos, "verb")
    return english.SECTIONS[section]([table.lemma])


def regular_german(table: Table) -> Table:
    """Weak verbs, and nouns and adjectives without umlaut."""
    if table.pos == "ADJ":
        return nominals.expand_adjective([table.lemma])
    if table.pos == "NOUN":
        forms = {c: tuple(f.translate(_UNFRONTED) for f in own) for c, own in table.forms.items()}
        return table._replace(forms=forms) if table.lemma.isascii() else table
    particle = next(
        (f.partition(" ")[2] for own in table.forms.values() for f in own if " " in f), ""
    )
    base = table.lemma.removeprefix(particle.replace(" ", ""))
    participle = table.forms[verbs.PAST_PARTICIPLE][0].removeprefix(particle.replace(" ", ""))
    takes_ge = (participle.startswith("ge") and participle[2] == base[0]) or base == "essen"
    return verbs.expand_verb([f"{particle}|{'' if takes_ge else '+'}{base}"])


_REGULAR: dict[str, Callable[[Table], Table]] = {"de": regular_german, "en": regular_english}


def with_errors(lang: str, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    tables = defaultdict(list)
    real = set()
    for table in core_lexicon(lang):
        tables[table.lemma, word_class(table.pos)].append(table)
        real |= {table.lemma.lower(), *(f.lower() for own in table.forms.values() for f in own)}
    uses: Counter[str] = Counter()
    for text, words, _ in sentences:
        for word in words:
            for table in tables[word.lemma, word_class(word.pos)][:1]:
                wrong = _over_regularise(word, table, _REGULAR[lang](table))
                if wrong and wrong not in real and uses[wrong] < _MOST_USES:
                    uses[wrong] += 1
                    form = get_language(lang).recase(wrong, word.form)
                    changed = text[: word.start] + form + text[word.start + len(word.form) :]
                    yield Sentence(changed, [word._replace(form=form)], word.form)


def _over_regularise(word: Word, table: Table, regular: Table) -> str | None:
    """Spelling slips such as "prefered" count too, as they also come of a general rule."""
    if table.pos == "AUX" and "VerbForm=Inf" not in table.forms:
        return None  # English modals have no regular forms.
    for cell, forms in table.forms.items():
        is_meant = not conflicts(features_of(word.feats), features_of(cell))
        if is_meant and word.form.lower() in map(str.lower, forms) and cell in regular.forms:
            return regular.forms[cell][0].lower()
    return None


def tokens_of(docs: Iterable[Doc], sentences: Sequence[Sentence]) -> list[Token]:
    """The token at each word to look at."""
    found = []
    for doc, sentence in zip(docs, sentences, strict=True):
        for word in sentence.words:
            span = doc.char_span(word.start, word.start + 1, alignment_mode="expand")
            found.append(span[0] if span else doc[0])
    return found


def is_flagged(token: Token) -> bool:
    return token._.validity is not None and token._.validity < 0.5


def measure(nlp: Language, real: Sequence[Sentence], wrong: Sequence[Sentence], most: int) -> str:
    sound, unsound = (tokens_of(nlp.pipe(s.text for s in own), own) for own in (real, wrong))
    corrected = [
        (token._.correction or "").lower() == sentence.right.lower()
        for token, sentence in zip(unsound, wrong, strict=True)
    ]
    for title, tokens in (
        ("missed", [token for token in unsound if not is_flagged(token)]),
        ("false alarms", list(filter(is_flagged, sound))),
    ):
        counts = Counter(f"{t.text}\t{t.lemma_}\t{t.pos_}\t{t.morph}" for t in tokens)
        lines = [f"{count}\t{line}" for line, count in counts.most_common(most)]
        typer.echo("\n".join([title, *lines, ""]) if most else "", err=True, nl=False)
    shares = map(is_flagged, unsound), corrected, map(is_flagged, sound)
    found, right, alarms = (f"{100 * fmean(own):.2f}" for own in shares)
    return f"{len(unsound):,} | {found} | {right} | {len(sound):,} | {alarms}"


def main(
    langs: Annotated[list[str] | None, typer.Argument(help="Default: de and en.")] = None,
    split: Annotated[str, typer.Option(help="dev or test.")] = "test",
    errors: Annotated[int, typer.Option(help="List so many of the commonest misses.")] = 0,
) -> None:
    print("| pipeline | errors | flagged | corrected | real words | flagged |\n|-|" + "-:|" * 5)
    for lang in langs or TAGGERS:
        real = [sentence for path in treebanks(lang, split) for sentence in read_sentences(path)]
        wrong = list(with_errors(lang, real))
        tagger = spacy.load(TAGGERS[lang], exclude=["ner"])
        for name, nlp in ((TAGGERS[lang], tagger), (f"blank {lang}", spacy.blank(lang))):
            nlp.add_pipe("analogy")
            print(f"| {name} | {measure(nlp, real, wrong, errors)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
