"""The command: its three files, its choice of problems, and a teacher's own problem."""

import re
import shlex
from base64 import b64decode
from collections import Counter
from html import unescape
from importlib.util import find_spec
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from tools.exam import __main__ as command
from tools.exam import bank
from tools.notebooks import ROOT

LACKING = not all(map(find_spec, command.EXTRA))
pytestmark = [pytest.mark.slow, pytest.mark.skipif(LACKING, reason="no `exam` extra")]

GUIDE = (ROOT / "docs/exams.md").read_text("utf-8")
(EXAMPLE,) = re.findall(r"(?s)```python\n(.*?)```", GUIDE)


def exam(folder, *words, phrase="a"):
    command.main([str(folder), "--phrase", phrase, *words])
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {p.relative_to(folder).as_posix(): p.read_text("utf-8") for p in files}


@pytest.fixture
def own(tmp_path, monkeypatch):
    """The guide's problem, alone in a bank, on a file as Excel saves it."""
    (folder := tmp_path / "problems").mkdir()
    monkeypatch.setattr(bank, "FOLDER", folder)
    random = np.random.default_rng(0)
    area = random.uniform(20, 120, 80).round(1)
    flats = pd.DataFrame({"area": area, "rent": random.normal(9 * area, 90).round()})
    flats.loc[3, "rent"] = np.nan
    flats.to_csv(folder / "flats.csv", index=False, encoding="utf-8-sig")
    (file := folder / "02_rents.py").write_text(EXAMPLE, "utf-8")
    return file


@pytest.mark.parametrize("line", re.findall(r"(?m)^python -m tools.exam (.*)", GUIDE))
def test_the_guides_exams_are_balanced_and_fit_their_time(line, tmp_path, monkeypatch):
    (tmp_path / "clone").mkdir()
    monkeypatch.chdir(tmp_path / "clone")
    wish = command.parser().parse_args(words := shlex.split(line))
    command.main(words)
    quiz = ElementTree.parse(wish.folder / "moodle.xml")
    names = [text.text.split("/")[-1] for text in quiz.findall(".//category/text")]
    assert len(quiz.findall("question[@type='cloze']")) == wish.versions * len(names)
    paper = (wish.folder / "paper.html").read_text("utf-8")
    assert paper.count("<section>") == wish.versions * len(names)
    assert wish.phrase not in paper + (wish.folder / "moodle.xml").read_text("utf-8")
    if wish.minutes:
        problems = command.chosen([], names)
        assert wish.minutes - 6 < sum(p.minutes for p in problems) <= wish.minutes
        assert {problem.kind for problem in problems} == {"hand", "read"}
        counts = Counter(problem.lesson for problem in problems)
        assert max(counts.values()) <= 2 and len(counts) >= min(5, len(names) - 1)


def test_a_phrase_gives_one_exam_and_nothing_is_overwritten(tmp_path):
    words = "--lessons", "2", "--versions", "2"
    first = exam(tmp_path / "first", *words, phrase="café")
    assert exam(tmp_path / "again", *words, phrase="cafe\u0301 ") == first
    other = exam(tmp_path / "other", *words)
    assert all(other[name] != first[name] for name in first)
    with pytest.raises(SystemExit, match="exists. Choose another folder"):
        exam(tmp_path / "first", *words)
    assert (tmp_path / "first/key.html").read_text("utf-8") == first["key.html"]


def test_a_teachers_problem_has_the_key_of_its_own_file(own, tmp_path, capsys):
    title = "<b>A/B</b> & co"
    files = exam(tmp_path / "out", "--versions", "3", "--lang", "zh", "--title", title)
    assert "02_rents has no Chinese" in capsys.readouterr().out
    assert title not in files["paper.html"] and title in unescape(files["paper.html"])
    quiz = ElementTree.fromstring(files["moodle.xml"])
    assert quiz.find(".//category/text").text.startswith("$course$/top/<b>A//B<//b> &")
    for version, text in enumerate(quiz.findall(".//questiontext"), start=1):
        name = f"data/version-{version}/problem-1.csv"
        assert b64decode(text.find("file").text).decode() == files[name]
        table = pd.read_csv(tmp_path / "out" / name)
        slope = np.polyfit(table.area, table.rent, 1)[0]
        (key,) = re.findall(r"{2:NUMERICAL:%100%([\d.]+):", text.find("text").text)
        assert float(key) == pytest.approx(slope)
        assert f"<b>{round(slope, 3):g}</b>" in files["key.html"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("    area, rent", "     area, rent", "IndentationError"),
        ("flats.csv", "flat.csv", "line 8: FileNotFoundError"),
        ('data["rent"], data["area"]', 'data["Rent"], 1', "line 13: KeyError"),
        ("0.05 * rent", "50 * rent", "a need.* fails"),
        (": swapped}", ": slope}", "slope is .*too near a slip"),
        ("Number(slope,", "Number(slope / 0,", "slope is not finite"),
        ("return locals()", "return parts", "return locals"),
        ("<<rent>>", "<<rnet>>", "'rnet' is undefined"),
        ("<<rent>>", "<<rent>", "cannot read the <<…>> in"),
        ("## first", "## second", "the parts are"),
        ("- swapped:", "- other:", "no line `- swapped:"),
        ("- cheap:", "- low:", "no line `- cheap:"),
        ("## solution", "## answer", "## solution"),
        ('"data", 12', '"table", 12', "KIND is one of"),
        ("random_state=random", "random_state=0", "PRACTICE = False|a need"),
        ("random_state=random", "", "same phrase"),
        ("- swapped:", "- n: 25\n- swapped:", "no slip n"),
        ("on the rent.\n", "on the rent.\n\nGive it in cents.\n", "Give it in cents"),
        ('= r"""', '= """', 'r"""'),
        ("$\\hat\\beta_1$", "\\(b\\)", "between dollar signs"),
        ("points=2", "within=-1", "within"),
        ("Number(slope,", "Number(slope / 1e12,", "tiny"),
        ("    parts = ", "    plots = 5\n    parts = ", "a list of Plot"),
        ('"data", 12', '"hand", 12', "KIND"),
        ("20 flats", "$n << m$ flats", "n << m"),
    ],
)
def test_a_faulty_problem_is_named_before_anything_is_written(
    own, tmp_path, monkeypatch, old, new, cause
):
    monkeypatch.setattr(bank, "MOST_TRIES", 30)
    own.write_text(EXAMPLE.replace(old, new, 1), "utf-8")
    with pytest.raises(SystemExit, match=f"02_rents.py.*({cause})"):
        exam(tmp_path / "out", "--versions", "5")
    assert not (tmp_path / "out").exists()


def test_an_exam_avoids_the_books_draws_even_when_there_are_few(own):
    few = "sample(20, random_state=random.randint(40))"
    own.write_text(EXAMPLE.replace("sample(20, random_state=random)", few), "utf-8")
    problem = bank.Problem(own)
    public = {draw.csv for draw in problem.practice}
    drawn = [draw.csv for draw in problem.versions("practice", 8)]
    assert len(public) == 10 and len({*drawn} - public) == 8


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--lessons 15", "Lesson 15 has no problems"),
        ("--problems 08_nothing", "no problem '08_nothing'"),
        ("--lessons 8 --minutes 1", "shortest"),
    ],
)
def test_an_impossible_choice_says_why(tmp_path, words, cause):
    with pytest.raises(SystemExit, match=cause):
        exam(tmp_path, *words.split())


def test_money_capitals_large_answers_and_chinese_data_survive(own, tmp_path):
    text = EXAMPLE
    for old, new in {
        "of 20 flats": "from $10 to $20",
        "- cheap: ": "- Cheap：",
        '"cheap")': '"Cheap")',
        "Number(slope,": "Number(1234567.89,",
        "points=2": "within=0.01",
        "    parts = ": '    data = data.assign(区="东")\n    parts = ',
    }.items():
        text = text.replace(old, new)
    own.write_text(text, "utf-8")
    files = exam(tmp_path / "out")
    assert "from $10 to $20" in files["paper.html"]
    assert "<li>cheap.</li>" in files["paper.html"]
    assert "%100%1234567.89:0.01~" in files["moodle.xml"]
    assert "1234567.88 to 1234567.9)" in files["key.html"]
    assert files["data/version-1/problem-1.csv"].startswith("\ufeffarea")  # for Excel


def test_no_problem_that_was_asked_for_is_left_out_in_silence(own, tmp_path):
    with pytest.raises(SystemExit, match="02_rents needs a computer"):
        exam(tmp_path / "out", "--problems", "02_rents", "--minutes", "60")
    own.with_name("2_mine.py").write_text(EXAMPLE, "utf-8")
    with pytest.raises(SystemExit, match="2_mine.py: name it by its lesson"):
        exam(tmp_path / "out", "--lessons", "2")


def test_a_named_problem_is_on_the_paper_beside_those_of_each_lesson(tmp_path):
    words = "--lessons 1 --lessons 2 --problems 14_log_forms --minutes 30"
    key = exam(tmp_path, *words.split())["key.html"]
    assert {*re.findall(r"<small>(\d\d)_", key)} == {"01", "02", "14"}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_markdown_is_left_unread_in_any_branch(language):
    from tools.exam.rendering import render

    for problem in command.chosen([], []):
        for seed in range(25):
            draw = problem.draw(seed)
            draw.values["plots"] = []  # slow, and no Markdown
            question = render(draw, language)
            html = repr([question.setting, question.parts, question.solution])
            prose = re.sub(r"<code.*?</code>", "", html)
            assert re.findall(r".{20}(?:\$|\*\*|\|--).{20}", prose) == [], problem.name
