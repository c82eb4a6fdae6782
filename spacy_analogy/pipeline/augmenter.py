"""A spaCy augmenter that reinflects and replaces words, and keeps the gold annotations aligned."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence

from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.training import Example
from spacy.util import registry

from ..corpora.features import format_feats, parse_feats
from ..errors import NoSuchForm
from ..languages.base import dependents
from ..languages.phrases import NOUNS, Option, get_grammar
from ..morphology.arguments import clean_target, clean_word
from ..morphology.engine import Engine
from ..morphology.hosts import Request
from ..morphology.inflection import Target
from ..morphology.loading import load, load_bundled
from ..morphology.model import Morphology
from ..morphology.readings import Word
from .changes import change_token
from .edits import Edit
from .realigning import apply_edits, split_edits
from .terms import read_options, to_word

_SUBJECTS = ("csubj", "nsubj", "nsubjpass", "sb", "pd", "attr")
_CLAUSES = ("acl", "cop", "rc", "relcl", "app", "appos")
_OPENERS = (",", "que", "that", "which", "who")
_RIVAL_COST = 1.5
_AGREEING = ("Gender", "Number", "Person")

Choice = tuple[Target, str]
"""New features, or a new lemma."""


@registry.augmenters("spacy_analogy.augmenter.v1")
def create_augmenter(
    level: float = 0.5,
    rate: float = 0.3,
    targets: Sequence[str] = (),
    replacements: Mapping[str, Sequence[str]] | None = None,
    keep_entities: bool = True,
    morphology: str | None = None,
    lexicon: str | None = None,
) -> Callable[[Language, Example], Iterator[Example]]:
    """Change the share `level` of the examples, and in each the share `rate` of suitable words.

    A word suits a target whose features it has with other values, and the `replacements` of its
    lemma. With `keep_entities`, the words of entities stay.
    """
    for name, share in (("level", level), ("rate", rate)):
        if not 0 <= share <= 1:
            raise ValueError(f"The augmenter's `{name}` must be from 0 to 1, not {share}.")
    replacements = replacements or {}
    if any(isinstance(own, str) for own in (targets, *replacements.values())):
        raise ValueError("The augmenter takes lists in `targets` and `replacements`, not strings.")
    if not (targets or replacements):
        raise ValueError(
            'Give the augmenter `targets`, such as ["Number=Plur"], or `replacements`.'
        )
    lemmas = {clean_word(old): [*map(clean_word, new)] for old, new in replacements.items()}
    return Augmenter(level, rate, targets, lemmas, keep_entities, morphology, lexicon)


class Augmenter:
    """It draws from `random`, which `spacy train` seeds."""

    def __init__(
        self,
        level: float,
        rate: float,
        targets: Sequence[str],
        replacements: Mapping[str, Sequence[str]],
        keep_entities: bool,
        source: str | None,
        lexicon: str | None,
    ) -> None:
        self._level, self._rate, self._keep_entities = level, rate, keep_entities
        self._targets, self._replacements = targets, replacements
        self._source, self._lexicon = source, lexicon
        # Not the pipeline's own component, which may be absent or in training.
        self._models: dict[str, Morphology] = {}

    def __call__(self, nlp: Language, example: Example) -> Iterator[Example]:
        engine = self._model(nlp.lang or "xx").engine
        targets = [clean_target(feats, engine.inventory)[1] for feats in self._targets]
        gold = example.reference
        edits = self._draw(engine, gold, targets) if random.random() < self._level else []
        if not edits:
            yield example
            return
        reference = apply_edits(gold, edits, get_grammar(engine.parts.lang))
        predicted = nlp.make_doc(reference.text)
        if [t.text for t in example.predicted] == [t.text for t in gold]:
            # The reader may have given gold tokens.
            words, spaces = [t.text for t in reference], [bool(t.whitespace_) for t in reference]
            predicted = Doc(nlp.vocab, words=words, spaces=spaces)
        yield Example(predicted, reference)

    def _model(self, lang: str) -> Morphology:
        if lang not in self._models:
            read = load if self._source else load_bundled
            self._models[lang] = read(self._source or lang, lexicon=self._lexicon)
        return self._models[lang]

    def _draw(self, engine: Engine, doc: Doc, targets: Sequence[Target]) -> list[Edit]:
        edits: list[Edit] = []
        taken: set[int] = set()
        for token in doc:
            if token.i in taken or not token.is_alpha or random.random() >= self._rate:
                continue
            if choices := self._choices(engine, token, targets):
                try:
                    change = change_token(engine, token, "", *random.choice(choices))
                except NoSuchForm:
                    continue
                own = split_edits(doc, change.edits)
                touched = {edit.start for edit in own if edit.place == "instead"}
                if taken.isdisjoint(touched) and self._is_safe(engine, token, own):
                    edits += own
                    taken |= touched
        return edits

    def _choices(self, engine: Engine, token: Token, targets: Sequence[Target]) -> list[Choice]:
        options = read_options(engine, to_word(token, engine.language))
        if not options:
            return []
        best = options[0]
        # Without annotations, "walk" may be a noun, and "walked" anybody's doing.
        rivals = [option for option in options if option.cost <= _RIVAL_COST]
        if (
            len({(option.pos, option.feats.get("VerbForm")) for option in rivals}) > 1
            and not token.pos
        ):
            return []
        lemmas = self._replacements.get(token.lemma_) or self._replacements.get(best.lemma, ())
        choices: list[Choice] = [(Target(""), lemma) for lemma in lemmas]
        for target in targets if best.known or token.pos_ else ():
            wanted = parse_feats(target.feats)
            # Agreement is the noun's to change, and a participle's tense is no sentence's.
            if best.pos in ("AUX", "VERB"):
                suits = best.feats.get("VerbForm") == "Fin" and wanted.keys().isdisjoint(_AGREEING)
                suits = suits and _is_settled(engine, token, rivals, target)
            else:
                suits = best.pos == "NOUN" or (best.pos == "ADJ" and wanted.keys() == {"Degree"})
            if suits and wanted.keys() <= best.feats.keys() and wanted.items() - best.feats.items():
                choices.append((target, ""))
        return choices

    def _is_safe(self, engine: Engine, token: Token, edits: Sequence[Edit]) -> bool:
        """Whether edits change something, and leave the sentence and its annotations right."""
        doc = token.doc
        changed = [e for e in edits if e.place != "instead" or e.text != doc[e.start].text]
        if not changed or any(" " in edit.text or edit.end - edit.start > 1 for edit in edits):
            return False
        for edit in changed:
            old, after = doc[edit.start], doc[edit.start + 1 : edit.start + 2]
            is_in_entity = {
                "before": old.ent_iob_ == "I",
                "instead": bool(old.ent_type_),
                "after": any(t.ent_iob_ == "I" for t in after),
            }[edit.place]
            has_dependents = old.n_lefts + old.n_rights > 0
            if (self._keep_entities and is_in_entity) or (has_dependents and not edit.text):
                return False
        own = next((e for e in edits if e.start == token.i and e.place == "instead"), None)
        return own is not None and not _breaks_agreement(engine, token, own)


def _is_settled(engine: Engine, verb: Token, options: Sequence[Option], target: Target) -> bool:
    """Whether a verb's new form is the same, whichever person it may be in."""
    words = [Word(verb.text, o.lemma, o.pos, format_feats(o.feats)) for o in options]
    return len({answer.form for answer in engine.answer([Request(w, target) for w in words])}) == 1


def _breaks_agreement(engine: Engine, noun: Token, edit: Edit) -> bool:
    """Whether a verb, a predicate or a relative pronoun may agree with what a noun was."""
    word = to_word(noun, engine.language)
    old = read_options(engine, word)[0]
    if old.pos not in NOUNS:
        return False
    after = word._replace(text=edit.text, lemma=edit.lemma or old.lemma, feats=edit.feats)
    new = next(iter(read_options(engine, after)), old)
    changed = {name for name in _AGREEING if old.feats.get(name) != new.feats.get(name)}
    if noun.has_dep():
        has_clause = any(t.dep_.partition(":")[0] in _CLAUSES for t in dependents(noun))
        is_subject = noun.dep_.partition(":")[0] in _SUBJECTS
        # "School" stays singular in "school bus".
        if noun.dep_ == "compound" and "Number" in changed:
            return True
    else:
        following = [read_options(engine, Word(t.text)) for t in noun.doc[noun.i + 1 : noun.i + 2]]
        has_clause = any(t.lower_ in _OPENERS for t in noun.doc[noun.i + 1 : noun.i + 2])
        is_subject = any(
            o.cost < 2 and (o.feats.get("VerbForm") == "Fin" or o.pos in NOUNS)
            for own in following
            for o in own
        ) or (noun.morph.get("Case", []) == ["Nom"])
    if not get_grammar(engine.parts.lang).predicates_show_gender and not has_clause:
        changed.discard("Gender")
    return bool(changed) and (has_clause or is_subject)
