"""Answers in students' styles, written and labelled by a model that saw no checker.

Each line of answers.jsonl has the `code`, its true `cause`, and all that the checker
`says` of it. Read a changed message against the code before you pin it.
"""

import json
from pathlib import Path

import pytest

from tests.exercises.students import reasons, said

LINES = Path(__file__).with_name("answers.jsonl").read_text("utf-8").splitlines()


@pytest.mark.slow
@pytest.mark.parametrize("answer", [json.loads(line) for line in LINES])
def test_right_answers_pass_and_wrong_ones_get_only_the_pinned_reason(answer):
    verdict = said(answer["code"])
    assert verdict[0] == ("✓" if answer["cause"] == "right" else "✗")
    assert reasons(verdict) == answer["says"]
