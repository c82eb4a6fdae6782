"""What a critic learns from: each known form, hidden among the forms that are mistaken for it."""

import random
from dataclasses import replace
from itertools import islice

from .cells import LEMMA, UNKNOWN
from .critic import Question
from .engine import Engine
from .queries import Query
from .readings import Word, known_reading

_MOST_QUESTIONS = 8000
_SOURCES_ASKED = 3
_MOST_MISSES = 7
_MOST_ADVISED = 3


def set_questions(engine: Engine) -> list[Question]:
    known = [(x, cell) for x in engine.memory if x.lemma for cell in x.forms if cell != UNKNOWN]
    answers: dict[Query, list[str]] = {}
    for x, cell in random.Random(0).sample(known, min(len(known), _MOST_QUESTIONS)):
        others = {c: forms for c, forms in x.forms.items() if forms[0] not in x.forms[cell]}
        reading = known_reading(Word(x.lemma), replace(x, forms=others), LEMMA, 0.0)
        query = engine.inflector.query(reading, cell)
        if query.siblings:
            answers[query] = [engine.language.fold(form) for form in x.forms[cell]]
    jobs = {query: query.jobs()[:_SOURCES_ASKED] for query in answers}
    found = engine.network.near_misses(job for own in jobs.values() for job in own)
    questions = []
    for query, right in answers.items():
        misses = sorted(
            (item for job in jobs[query] for item in found[job].items()), key=lambda item: -item[1]
        )
        advised = islice(engine.inflector.predictor.advise(query).shares, _MOST_ADVISED)
        proposed = dict.fromkeys([*islice(dict(misses), _MOST_MISSES), *advised])
        if wrong := [form for form in proposed if form and form not in right]:
            questions.append(Question(query, [right[0], *wrong]))
    return questions
