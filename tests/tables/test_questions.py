"""A row or a label changes only by a setting, and honest tables are seldom asked."""

import json
import re
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from olsnb.tables import features_and_target
from olsnb.tables.headings import as_text
from olsnb.tables.quantities import as_numbers, plain_numbers
from olsnb.tables.questions import Answers, TableError
from tests.tables.project import FILES, run

FOLDER = Path(__file__).with_name("cases")
CASES = json.loads((FOLDER / "cases.json").read_text("utf-8"))
CLEAN = (FILES / "clean.csv").read_text("utf-8")
HEAD, *ROWS = CLEAN.splitlines(keepends=True)
TOTAL, AVERAGE = "1483.7,580,42722.16\n", "92.7,36.2,2670.14\n"
CAUSES = {
    "two-digit-years.csv": "'15-Mar-58' in row 2.*future.*four digits",
    "ditto-marks.csv": "quotation mark in row 3",
    "aligned-blank.txt": "Row 3 does not have one cell for each",
    "dotted-thousands.csv": "'1.250', in row 3.*thousands",
    "no-headings.csv": "no column 'rent'.*One row must hold all the names",
    "variables-in-rows.csv": "One row must hold all the names, with the cases below",
    "r-row-names.txt": "Row 2 does not.*R writes it, the missing heading is the first",
    "far-cell.xlsx": "workbook is too large.*stray cell",
    "short-row.csv": "Row 6 does not have one cell for each of the 4",
}
NEED_NO_ANSWER = "us-short-dates.csv", "hidden-sheet.xlsx"


def offered(error):
    """The lines that a question says to paste, each as the setting that it makes."""
    lines = re.findall(r"(?m)^(\w+) = (.*)$", str(error.value))
    return [{setting: eval(value)} for setting, value in lines]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_file_as_people_save_it(case, capsys):
    settings = {key: case[key] for key in ("target", "numbers", "categories")}
    path, answer = FOLDER / case["file"], case.get("answer", {})
    if case["expect"].endswith("stop"):
        with pytest.raises(TableError, match=CAUSES[case["file"]]):
            run(path, **settings)
        return
    if case["expect"] == "setting" or case["file"] in NEED_NO_ANSWER:
        assert len(run(path, **settings).y) == case["rows"]
    elif answer:
        with pytest.raises(TableError, match="file|workbook") as error:
            run(path, **settings)
        assert capsys.readouterr().out == ""
        blank = {"recode": {"balcony": {"": "blank"}}}  # any word will do
        assert (blank if "recode" in answer else answer) in offered(error)
    fit = run(path, **settings, **answer)
    assert len(fit.y) == case["rows"]
    slopes = {
        re.sub(r"^Q\('(.*)'\)", r"\1", re.sub(r"\[T\.(.*)\]", r"=\1", name)): value
        for name, value in fit.beta.drop("Intercept").items()
    }
    if case["file"] == "seven-regions.csv":  # its case lists no slopes of the regions
        slopes = {"staff": slopes["staff"]}
    assert slopes == pytest.approx(case["slopes"], rel=1e-6)


def among(row, at):
    return HEAD + "".join([*ROWS[:at], row, *ROWS[at:]])


SUMMARIES = {
    "total first": (among(f",Total,{TOTAL}", 0), [2]),
    "average alone": (among(f",Mean:,{AVERAGE}", 5), [7]),
    "a wrong total": (CLEAN + ",Total,1,2,3\n", [18]),
    "chinese": (CLEAN + f",合 计,{TOTAL},平均值,{AVERAGE}", [18, 19]),
    "unknown word": (CLEAN + f",Итого,{TOTAL}", [18]),
    "unknown words": (CLEAN + f",Итого,{TOTAL},Среднее,{AVERAGE}", [18, 19]),
    "no word": (CLEAN + f",north,{TOTAL}", [18]),
    "subtotal": (among(",May total,254.2,22,6985.49\n", 2), [4]),
    "subtotals": (
        among(",Total,254.2,22,6985\n", 2) + ",Total,1229,558,35737\n",
        [4, 19],
    ),
    "named subtotals": (
        among(",Total A,254,22,6985\n", 2) + ",Total B,1229,558,35737\n",
        [4, 19],
    ),
    "sums and a mean": (CLEAN + ",All flats,1483.7,36.25,42722.16\n", [18]),
    "extremes": (CLEAN + f",Max,134.4,58,3645.55\n,Total,{TOTAL}", [18, 19]),
    "a block": (
        CLEAN + f",Mean,{AVERAGE},SD,34,17,700\n,Count,16,16,16\n",
        [18, 19, 20],
    ),
    "a mark sheet": (CLEAN + f",平均分,{AVERAGE},最高分,134,58,3645\n", [18, 19]),
    "chinese subtotal": (among(",北区小计,254.2,22,6985.49\n", 2), [4]),
    "maximum alone": (CLEAN + ",Max,134.4,58,3645.55\n", [18]),
    "grades": (CLEAN.replace("north", "average") + f",Total,{TOTAL}", [18]),
    "in a column not named": (CLEAN + "Totals,north,1400,500,41000\n", [18]),
}


@pytest.mark.parametrize("way", SUMMARIES)
def test_a_summary_is_asked_about_and_either_answer_is_obeyed(way, saved):
    text, rows = SUMMARIES[way]
    with pytest.raises(TableError, match="may be summaries") as error:
        run(saved(text))
    assert offered(error) == [{"leave_out": rows}, {"as_is": rows}]
    everything = set(run(saved(text), as_is=rows).y.index)
    assert everything == set(range(2, text.count("\n") + 1))
    assert set(run(saved(text), leave_out=rows).y.index) == everything - {*rows}


def test_each_line_to_paste_keeps_the_earlier_answers(saved):
    text = CLEAN.replace("north", "North", 1).replace("south", "NA") + f",Sum,{TOTAL}"
    answers = {"leave_out": [4], "recode": {"age": {"18": 19}}}
    for _ in range(3):
        with pytest.raises(TableError) as error:
            run(saved(text.replace("côte", "côte.", 2)), **answers)
        answers |= offered(error)[0]
        if "leave_out" in offered(error)[0]:
            break
    assert answers["leave_out"] == [4, 18]
    assert answers["recode"]["age"] == {"18": 19}
    assert run(saved(text), **answers).table.rows.loc[2, "age"] == 19


def test_labels_typed_two_ways_are_joined_only_by_recode():
    with pytest.raises(TableError, match="'NORTH', 'north'") as error:
        run("labels-typed-two-ways.csv")
    join, keep_apart = offered(error)
    joined = run("labels-typed-two-ways.csv", **join).coefficients()
    assert joined.equals(run("clean.csv").coefficients())
    assert "district[T.north]" in run("labels-typed-two-ways.csv", **keep_apart).beta


@pytest.mark.parametrize("code", ["-999", "-999.0", " -999 "])
def test_a_code_becomes_missing_and_every_row_is_counted_once(code, saved, capsys):
    text = "Flats\n\n" + CLEAN.replace("35.3", code) + "# a note\n,,,,\nx,,,,\n"
    run(saved(text), recode={"Area": {-999: None}}, leave_out=[5])
    assert capsys.readouterr().out.splitlines()[:4] == [
        "Kept 14 rows and dropped 2.",
        "  Missing in 'price': 1, marked '', in rows 22.",
        f"  Missing in 'area': 1, marked {code.strip()!r}, in rows 6.",
        "Other rows: 3 for the headings and any title, 2 blank or comments, "
        "1 in leave_out. That makes 22 rows in all.",
    ]


def test_recode_reaches_a_workbooks_numbers():
    fit = run("workbook.xlsx", recode={"age": {"18": None}, "area": {"35.3": 36.125}})
    assert len(fit.y) == 15 and fit.table.rows["area"].min() == 36.125


def test_a_mark_that_is_often_missing_can_be_confirmed():
    settings = {"target": "y", "numbers": [], "categories": ["g"]}
    with pytest.raises(TableError, match="3 rows of 'g'.*row 3 has 'NA'") as error:
        run(FOLDER / "north-america.csv", **settings)
    assert (
        len(run(FOLDER / "north-america.csv", **settings, **offered(error)[1]).y) == 6
    )


@pytest.mark.parametrize(
    ("form", "guessed"), [("%d/%m/%y", False), ("%m.%d.%Y", False), ("%Y%m%d", True)]
)
def test_date_format_settles_the_order(form, guessed, saved):
    days = pd.to_datetime([f"2021-{m}-{d}" for m in (1, 4) for d in (2, 3, 12)])
    file = saved("y,x\n" + "".join(f"{i * i},{d:{form}}\n" for i, d in enumerate(days)))
    settings = {"target": "y", "numbers": ["x"], "categories": []}
    if not guessed:
        with pytest.raises(TableError, match="more than one order") as error:
            run(file, **settings)
        assert {"date_format": form} in offered(error)
    fit = run(file, **settings, date_format=form)
    assert list(fit.table.rows["x"]) == [0, 1, 10, 90, 91, 100]


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ({"leave_out": [99]}, "no row 99"),
        ({"as_is": [99]}, "no row 99"),
        ({"leave_out": 4}, "leave_out as its example"),
        ({"date_format": "%d/%M/%Y"}, "date_format as its example"),
        ({"date_format": "%d/%d/%m/%Y"}, "date_format as its example"),
        ({"date_format": "%Y-%m-%d"}, "No column has dates like"),
        ({"as_is": ["distrct"]}, "as_is.*names 'distrct'.*'district'"),
        ({"as_is": "district"}, "as its example"),
        ({"recode": {"age": {"-999": None}}}, "No cell of 'age' is '-999'"),
        ({"recode": {"age": "18"}}, "as its example"),
        ({"baseline": {"district": "east"}}, "no label 'east', only 'côte'"),
        ({"baseline": {"age": 18}}, "'age' is not a category"),
        ({"date_format": "dd/mm/yy"}, "as its example"),
    ],
)
def test_an_answer_that_cannot_be_obeyed_is_refused(answer, message):
    with pytest.raises(TableError, match=message):
        run("clean.csv", **answer)


NAMES = ["Max", "Min", "Ann", "Bo", "Sum Li", "Max Weber", "Jo Mean", "Ed", "Kim", "Al"]
LABELS = [
    ["total knee", "partial knee"],
    ["subtotal gastrectomy", "total gastrectomy", "none"],
    ["Total", "Shell", "Esso"],
    ["SD", "ND", "MN"],
    ["Na", "K", "Li"],
]


def honest_table(random):
    m = int(random.choice([6, 8, 12, 20, 50]))
    kinds = [
        lambda: 10.0 ** random.integers(2, 9) + random.normal(size=m).round(2),
        lambda: random.integers(0, 6, m),
        lambda: random.integers(-3, 4, m),
        lambda: random.integers(0, 2, m),
        lambda: random.lognormal(0, 1.5, m).round(3),
        lambda: 2000 + np.arange(m),
    ]
    table = {name: kinds[random.integers(len(kinds))]() for name in "yab"}
    table["label"] = np.resize(LABELS[random.integers(len(LABELS))], m)
    others = [f"Person {i}" for i in range(40)]
    table["name"] = random.choice([*NAMES, "Total Recall", *others], m, replace=False)
    return pd.DataFrame(table).astype(str)


@pytest.mark.slow
def test_of_a_thousand_honest_tables_none_loses_a_row_and_few_are_asked():
    random, asked = np.random.default_rng(0), 0
    for _ in range(1_000):
        table, numbers = honest_table(random), ["a", "b"][: random.integers(3)]
        try:
            _, y = features_and_target(table, "y", numbers, ["label"], ".")
        except TableError as error:
            assert "as_is = " in str(error)
            asked += 1
        else:
            assert list(y) == list(map(float, table["y"]))
    assert asked < 20  # one row of a few is often within 5% of the sum of the rest


CELLS = ["7", "-2.5", "1e3", "+.5", "5.", "1.250", "", 3, 1.125, True, None, np.nan]
CELLS += ["1,5", "1_0", "inf", "nan", "2021-03", "-", "e", pd.NA, pd.Timestamp(0), 1j]


@pytest.mark.parametrize("decimal", [".", ",", None])
def test_the_quick_reading_of_a_column_agrees_with_the_careful_one(decimal):
    answers, quick = Answers([], [], {}, decimal, ""), 0
    for pair in combinations_with_replacement(CELLS, 2):
        cells = pd.Series([*pair, "950"], dtype=object, name="x")
        if (numbers := plain_numbers(cells, answers)) is not None:
            texts = cells.map(as_text).astype(object)
            assert numbers.equals(as_numbers(cells, texts, answers)), pair
            quick += 1
    assert quick > 20


def workbook(*ages):
    return pd.DataFrame([["y", "age"], *enumerate(ages)], dtype=object)


@pytest.mark.parametrize("cell", ["12 yrs", "45%"])
def test_one_text_among_a_workbooks_numbers_is_asked_about_alone(cell):
    with pytest.raises(TableError, match=f"{cell!r} in row 5") as error:
        features_and_target(workbook(0.1, 0.4, 0.2, cell), "y", ["age"], [], ".")
    assert offered(error)[1] == {"leave_out": [5]}
    assert "int64" not in str(error.value)


def test_a_second_table_with_its_columns_in_another_order_is_refused(saved):
    assert len(run(saved(CLEAN + CLEAN)).y) == 32
    with pytest.raises(TableError, match="Row 18 has the headings again"):
        run(saved(CLEAN + CLEAN.replace("area,age", "age,area")))


def test_a_short_row_whose_name_starts_with_a_hash_is_a_case(saved):
    text = HEAD.replace("\n", ",note\n") + "".join(f"#{row}" for row in ROWS)
    assert len(run(saved(text)).y) == 16


def test_a_whole_number_typed_with_a_point_is_asked_about():
    table = pd.DataFrame({"y": range(6), "g": ["1", "2", "1", "2", "1.0", "2"]})
    with pytest.raises(TableError, match="look alike"):
        features_and_target(table, "y", [], ["g"])


def test_recode_does_not_take_a_thousand_for_a_whole_number_with_zeros():
    table = pd.DataFrame({"y": range(4), "self": ["5", "5,000", "5.0", "1,200.5"]})
    features, _ = features_and_target(table, "y", ["self"], recode={"self": {5: 6}})
    assert list(features["self"]) == [6, 5000, 6, 1200.5]


def test_a_category_may_have_any_name():
    table = pd.DataFrame({"y": range(4), "self": list("abab")})
    assert list(features_and_target(table, "y", [], ["self"])[0]) == ["self=b"]


UNLABELLED = "town,y,x\n" + "".join(f"t{i},{i * i % 7 + 9},{i}\n" for i in range(9))
XY = {"target": "y", "numbers": ["x"], "categories": []}


@pytest.mark.parametrize(
    "text",
    [
        UNLABELLED.replace("t4", "") + ",12,4\n",  # not all the others have one
        UNLABELLED + ",,\n,none,\n",  # no case, since it has no numbers
        "y,x,lag\n9,0,\n" + "".join(f"{i % 4 + 9},{i},{i - 1}\n" for i in range(1, 9)),
        UNLABELLED + "Source: an office, a ministry\n",
    ],
)
def test_these_rows_do_not_lack_a_label(text, saved):
    assert len(run(saved(text), **XY).y) >= 9


def test_an_unlabelled_row_can_be_confirmed_and_is_then_shown(saved):
    file = saved(UNLABELLED + ",12,4\n")
    with pytest.raises(TableError, match="lack the label.*: 11") as error:
        run(file, **XY)
    shown = run(file, **XY, **offered(error)[1]).rows_to_check()
    assert shown.loc["last"].to_numpy().tolist() == [["t8", "10", "8"], ["", "12", "4"]]


def test_a_total_among_dates_gets_a_line_to_paste(saved):
    file, dated = saved(CLEAN + f"Total 2021,north,{TOTAL}"), {"numbers": ["sold"]}
    with pytest.raises(TableError, match="'Total 2021' in row 18") as error:
        run(file, **dated)
    assert len(run(file, **dated, **offered(error)[0]).y) == 16


def test_a_rare_mark_among_labels_is_missing_with_no_question(saved):
    text = HEAD + "".join(3 * ROWS) + 2 * "2021-03-15,NA,50,9,1500\n"
    assert len(run(saved(text)).y) == 48
