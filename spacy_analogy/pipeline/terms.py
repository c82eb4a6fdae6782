"""Read tokens as the words of a phrase: what the model makes of each, and what a tagger says."""

from collections.abc import Iterator, Sequence
from functools import partial

from spacy.tokens import Doc, Token

from ..corpora.features import parse_feats
from ..errors import MAX_WORD_LENGTH
from ..languages import Language
from ..languages.casing import is_shouted, normalize
from ..languages.phrases import AGREEMENT, NOUNS, Grammar, Option, Term
from ..morphology.engine import Engine
from ..morphology.readings import Word

_MODIFYING = ("acl", "amod", "compound", "det", "nk", "nummod", "poss", "predet")
_JOINING = ("cd", "cj", "conj")
_OPEN = ("ADJ", "NOUN", "PROPN", "VERB")
# What it costs to differ from a tagger, to follow one against the word, and to guess a class.
_OTHER_FEATURES = 1.5
_OTHER_CLASS = 4.0
_AS_TAGGED = 2.0
_GUESSES = {"ADJ": 3.0, "NOUN": 4.0}


def to_word(token: Token, language: Language) -> Word:
    """A token and what the components before ours say of it. Too long for a word, it is empty."""
    if len(token) > MAX_WORD_LENGTH:
        return Word("")
    pos, feats = language.describe(token)
    lemma = token.lemma_
    return Word(normalize(token.text), normalize(lemma[:MAX_WORD_LENGTH]), pos, feats)


def read_terms(engine: Engine, grammar: Grammar, doc: Doc, start: int, end: int) -> list[Term]:
    """The words among these tokens. Each is analysed only when it is looked at."""
    terms = []
    for first, last in _group(doc, start, end):
        token, text = doc[first], normalize(doc[first:last].text)
        if halves := grammar.contractions.get(text.lower()):
            words = [Word(halves[0], pos="ADP"), Word(halves[1], pos="DET")]
        elif last - first > 1 and len(text) <= MAX_WORD_LENGTH:
            token, words = doc[first:last].root, [Word(text)]
        else:
            words = [to_word(token, engine.language)]
        # Taggers make little of words in capitals.
        is_unread = is_shouted(text) and token.lemma_ == text and not token.morph.get("Number", [])
        for word in [Word(words[0].text)] if is_unread and not halves else words:
            read = partial(_weigh, engine, grammar, word, token)
            noun = None if is_unread else _noun_of(token)
            terms.append(Term(word.text or text, first, last, read, noun))
    return terms


def read_options(engine: Engine, word: Word, cost: float = 0.0) -> list[Option]:
    """The model's readings of a word, the best of which has this cost."""
    host, clitics = engine.hosts.word(word)
    readings = engine.read([host])[0]
    return [
        Option(
            r.lemma,
            r.lexeme.pos if r.lexeme else r.pos,
            parse_feats(f"{r.cell}|{r.inherent}|{clitics}"),
            cost + min(r.cost - readings[0].cost, 3 + 0.1 * (r.cost - readings[0].cost)),
            r.lexeme is not None,
        )
        for r in readings
    ]


def _weigh(engine: Engine, grammar: Grammar, word: Word, token: Token) -> Sequence[Option]:
    if not any(map(str.isalpha, word.text)):
        return [Option(word.text, "NUM" if token.like_num else "PUNCT", {})]
    options = read_options(engine, Word(word.text))
    if all(option.pos in _OPEN for option in options):
        # The dictionary has "verkaufte" as a verb only, and no "Lesen".
        is_verb = all(option.pos == "VERB" or not option.known for option in options)
        is_noun = word.text[0].isupper() or "NOUN" not in engine.analyzer.guesser.capitalized
        for pos, cost in _GUESSES.items():
            if (is_noun if pos == "NOUN" else is_verb) and not any(
                o.known and o.pos == pos for o in options
            ):
                options += read_options(engine, Word(word.text, pos=pos), cost)
    if word.pos not in ("", "X"):
        if "-" in word.text and "-" not in word.lemma:
            word = word._replace(lemma="")  # Raaka-aine, of the lemma raaka#aine.
        given = parse_feats(engine.hosts.features(word.pos, word.feats)[1])
        unread = Option(word.lemma, word.pos, given if word.pos in NOUNS else {}, known=False)
        tagged = read_options(engine, word) or [unread]
        classes = word.pos, tagged[0].pos
        options = tagged + [
            o._replace(cost=o.cost + (_OTHER_FEATURES if o.pos in classes else _OTHER_CLASS))
            for o in options
        ]
        agreement = {name: given[name] for name in (*AGREEMENT, "Degree") if name in given}
        if (best := tagged[0]).feats:
            own = {k: v for k, v in best.feats.items() if best.pos in NOUNS and k == "Gender"}
            options.append(best._replace(feats={**best.feats, **agreement, **own}, cost=_AS_TAGGED))
    found = sorted(grammar.read(word.text, options), key=lambda option: option.cost)
    return found or [Option(word.text, "X", {}, known=False)]


def _group(doc: Doc, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Tokenizers cut "mother-in-law" into five."""
    while start < end:
        last = start
        while (
            last + 2 < end
            and doc[last + 1].text == "-"
            and not (doc[last].whitespace_ or doc[last + 1].whitespace_)
            and doc[last].text[-1].isalnum()
            and doc[last + 2].text[0].isalnum()
        ):
            last += 2
        if not doc[start].is_space:
            yield start, last + 1
        start = last + 1


def _noun_of(token: Token) -> int | None:
    if not token.has_dep():
        return None
    while token.dep_ in _JOINING and token.head != token and token.head.pos_ not in NOUNS:
        token = token.head
    is_modifier = token.dep_.partition(":")[0] in _MODIFYING and token.head.pos_ != "ADP"
    return token.head.i if is_modifier and "Fin" not in token.morph.get("VerbForm", []) else -1
