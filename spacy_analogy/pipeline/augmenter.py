"""A spaCy augmenter that reinflects and replaces words, and keeps the gold annotations aligned."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence

from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.training import Example
from spacy.util import registry

from ..corpora.features import parse_feats
from ..errors import NoSuchForm
from ..languages.phrases import Option, get_grammar
from ..morphology.arguments import clean_target, clean_word
from ..morphology.engine import Engine
from ..morphology.inflection import Target
from ..morphology.loading import load, load_bundled
from ..morphology.model import Morphology
from .changes import change_token
from .doubts import AGREEING, breaks_agreement, depends_on_case, is_settled, may_be_verb
from .edits import Edit
from .realigning import apply_edits, split_edits
from .terms import read_options, to_word

_RIVAL_COST = 1.5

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
                choice = random.choice(choices)
                try:
                    change = change_token(engine, token, "", *choice)
                except NoSuchForm:
                    continue
                own = split_edits(doc, change.edits)
                touched = {edit.start for edit in own if edit.place == "instead"}
                is_safe = taken.isdisjoint(touched) and self._is_safe(engine, token, own)
                if is_safe and not depends_on_case(engine, token, *choice):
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
        if not token.pos:
            kinds = {(option.pos, option.feats.get("VerbForm")) for option in rivals}
            is_verb = best.pos in ("AUX", "VERB")
            if len(kinds) > 1 or (not is_verb and may_be_verb(engine, token, options)):
                return []
        choices: list[Choice] = [(Target(""), new) for new in self._substitutes(token, best)]
        for target in targets if best.known or token.pos_ else ():
            wanted = parse_feats(target.feats)
            # Agreement is the noun's to change, and a participle's tense is no sentence's.
            if best.pos in ("AUX", "VERB"):
                suits = best.feats.get("VerbForm") == "Fin" and wanted.keys().isdisjoint(AGREEING)
                suits = suits and is_settled(engine, token, rivals, target)
            else:
                suits = best.pos == "NOUN" or (best.pos == "ADJ" and wanted.keys() == {"Degree"})
            if suits and wanted.keys() <= best.feats.keys() and wanted.items() - best.feats.items():
                choices.append((target, ""))
        return choices

    def _substitutes(self, token: Token, best: Option) -> Sequence[str]:
        """A key such as "book/VERB" is for that part of speech alone."""
        pos = token.pos_ or best.pos
        keys = (key for lemma in (token.lemma_, best.lemma) for key in (f"{lemma}/{pos}", lemma))
        return next(filter(None, map(self._replacements.get, keys)), ())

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
            # "Every day" does not mean "all days".
            if edit.start != token.i and edit.pos == "DET" and old.lower_ in ("each", "every"):
                return False
            has_dependents = old.n_lefts + old.n_rights > 0
            if (self._keep_entities and is_in_entity) or (has_dependents and not edit.text):
                return False
        own = next((e for e in edits if e.start == token.i and e.place == "instead"), None)
        return own is not None and not breaks_agreement(engine, token, own)
