"""A lesson's problems for the book, as data for its `practice.js`."""

import json

from tools.exam.bank import KINDS, Problem, files
from tools.exam.rendering import PAGES, WORDS, Question, render
from tools.notebooks import fingerprint


def script(start: str, language: str) -> str:
    """Return a script with the practice draws of the problems named so, if any."""
    problems = [Problem(p) for p in files() if p.name.lower().startswith(start.lower())]
    problems.sort(key=lambda problem: KINDS.index(problem.kind))
    shown = [_problem(problem, language) for problem in problems if problem.is_public]
    if not shown:
        return ""
    return (
        f"olsnbPractice({json.dumps({'words': WORDS[language], 'problems': shown})});"
    )


def _problem(problem: Problem, language: str) -> dict[str, object]:
    questions = [render(draw, language) for draw in problem.practice]
    keys = [[*draw.parts] for draw in problem.practice]
    settings = [draw.wording("en").setting for draw in problem.practice]
    return {
        # Progress is shared by the languages, and starts again if the problem changes.
        "id": f"{problem.name}-{fingerprint(repr([keys, settings]))[:8]}",
        "title": questions[0].title,
        "kind": problem.kind,
        "draws": [_draw(question, language) for question in questions],
    }


def _draw(question: Question, language: str) -> dict[str, object]:
    template = PAGES.get_template("practice.html")
    return {
        "html": template.render(question=question, words=WORDS[language]),
        "answers": [[a._asdict() for a in part.answers] for part in question.parts],
    }
