"""Is a word the right form of its lemma for its features, and if not, what is?"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from .inflection import Analogy, Plan, Target
from .inventory import conflicts, features_of
from .readings import Word

if TYPE_CHECKING:
    from .engine import Engine

# The odds against a form at which it is as likely valid as not. Variants share the probability.
_VARIANT_ODDS = 0.15


class Verdict(NamedTuple):
    validity: float | None
    analogy: Analogy | None = None
    correction: str | None = None
    """The right form, if the validity is under 0.5."""


_NO_VERDICT = Verdict(None)


def score(engine: "Engine", words: Sequence[Word]) -> list[Verdict]:
    """Judge each word as the form of its lemma that its features name. No analogy is sought."""
    return _on_wholes(engine, words, _score)


def judge(engine: "Engine", words: Sequence[Word]) -> list[Verdict]:
    """Judge tokens, working out the lemma and features where no tagger gave usable ones."""
    return _on_wholes(engine, words, _judge)


def _on_wholes(
    engine: "Engine",
    words: Sequence[Word],
    method: Callable[["Engine", Sequence[Word]], list[Verdict]],
) -> list[Verdict]:
    """Judge the hosts, and then whether each word is its host with the clitics that it names."""
    split = [engine.hosts.word(word) for word in words]
    verdicts = method(engine, [host for host, _ in split])
    for i, (host, clitics) in enumerate(split):
        validity, analogy, correction = verdicts[i]
        if clitics and validity is not None:
            if host.text == words[i].text:
                validity, correction = 0.0, correction or host.text
            verdicts[i] = Verdict(
                validity, analogy, correction and engine.hosts.attach(correction, clitics)
            )
    return verdicts


def _score(engine: "Engine", words: Sequence[Word]) -> list[Verdict]:
    return _verdicts(engine, words, _plan_tagged(engine, words), explained=False)


def _judge(engine: "Engine", words: Sequence[Word]) -> list[Verdict]:
    slips = engine.slips.find(words) if engine.parts.core else {}
    tagged = [word for word in words if word not in slips and _is_tagged(engine, word)]
    plans = dict(zip(tagged, _plan_tagged(engine, tagged), strict=True))
    others = [word for word in words if word not in plans]
    for word, own in zip(others, engine.read(others), strict=True):
        r = slips.get(word) or next(iter(own), None)
        plans[word] = Plan(r.as_lemma(), (r.cell,)) if r and r.cell else _NO_VERDICT
    return _verdicts(engine, words, [plans[word] for word in words], explained=True)


def _plan_tagged(engine: "Engine", words: Sequence[Word]) -> list[Plan | Verdict]:
    """The cells that the features name or, if the lemma has no such form, the verdict."""
    bases = engine.analyzer.read_lemmas([word._replace(text=word.lemma) for word in words])
    plans: list[Plan | Verdict] = []
    for word, readings in zip(words, bases, strict=True):
        plan = engine.inflector.plan(readings, Target(word.feats))
        if isinstance(plan, Plan):
            plans.append(plan)
        else:
            inflects = any(not r.lexeme or r.lexeme.forms for r in readings)
            plans.append(Verdict(0.0) if inflects else _NO_VERDICT)
    return plans


def _is_tagged(engine: "Engine", word: Word) -> bool:
    """Whether a token has features and a lemma that memory does not speak against."""
    given = features_of(word.feats)
    if not (word.lemma and word.pos and given.keys() & engine.inventory.known):
        return False
    fold = engine.language.fold
    lemma = fold(word.lemma)
    suited = engine.lookup.as_form(word)
    named = [x for x in engine.memory.with_form(fold(word.text)) if fold(x.lemma) == lemma]
    # Lemmatizers leave alone names, whatever their form, and words that they cannot make out.
    is_unread = engine.parts.core and not named
    if word.lemma == word.text and (word.pos == "PROPN" or is_unread):
        return False
    if own := [lexeme for lexeme in named if lexeme in suited]:
        # Whoever takes "Grüße" for a feminine has misread its ending, and so its number too.
        return not all(
            x.pos == "NOUN" and "Gender" in conflicts(given, features_of(x.inherent)) for x in own
        )
    # The word is a known form of another lemma, or of this lemma as another part of speech.
    return not any(lexeme.complete for lexeme in suited or named)


def _verdicts(
    engine: "Engine", words: Sequence[Word], plans: Sequence[Plan | Verdict], *, explained: bool
) -> list[Verdict]:
    inflector, fold = engine.inflector, engine.language.fold
    usable = {i: plan for i, plan in enumerate(plans) if isinstance(plan, Plan)}
    best = dict.fromkeys(usable, (-1.0, "", ""))
    # Most forms are right for their first cell, which saves making those of the others.
    for part in (slice(1), slice(1, None)):
        asked = [(i, c) for i, plan in usable.items() if best[i][0] < 0.9 for c in plan.cells[part]]
        rankings = inflector.rank([(usable[i].reading, cell) for i, cell in asked])
        for (i, cell), ranking in zip(asked, rankings, strict=True):
            folded = fold(words[i].text)
            form, p = next(((f, p) for f, p in ranking.items() if fold(f) == folded), ("", 0.0))
            validity = p / (p + _VARIANT_ODDS * (1 - p))
            if validity > best[i][0]:
                best[i] = validity, cell, form if validity >= 0.5 else next(iter(ranking), "")
    verdicts = [plan if isinstance(plan, Verdict) else _NO_VERDICT for plan in plans]
    for i, (validity, cell, right) in best.items():
        reading = usable[i].reading
        correction = None
        if right and validity < 0.5:
            correction = inflector.dress(right, reading._replace(text=words[i].text))
        analogy = inflector.explain(reading, cell, right) if explained else None
        verdicts[i] = Verdict(validity, analogy, correction)
    return verdicts
