"""One table of flats, as people save it, through `your_table`."""

import re

import pandas as pd
import pytest

from tests.tables.project import FILES, run

CLEAN = (FILES / "clean.csv").read_text("utf-8")
HEAD, *ROWS = CLEAN.splitlines(keepends=True)
GERMAN = CLEAN.replace(",", ";").replace(".", ",")
TOTAL, AVERAGE = "1483.7,580,42722.16\n", "92.7,36.2,2670.14\n"
DATES = {"numbers": ["area", "sold"], "categories": []}


@pytest.fixture
def saved(tmp_path):
    def saved(text, encoding="utf-8"):
        (tmp_path / "flats.csv").write_bytes(text.encode(encoding))
        return tmp_path / "flats.csv"

    return saved


def assert_right(names):
    assert len(names["y"]) == 16  # a total with a label of its own moves no slope
    summary = names["summary"].round(6)
    assert list(summary.loc[["area", "age"], "coefficient"]) == [20.133545, -3.998466]
    assert list(summary.loc["area", ["95% from", "to"]].round(4)) == [18.8165, 21.4506]


def prices(form):
    """The clean table, with each price formatted."""
    return re.sub(r"[\d.]+$", lambda p: form.format(float(p[0])), CLEAN, flags=re.M)


def dates(form):
    return re.sub(r"\d+-\d+-\d+", lambda d: f"{pd.Timestamp(d[0]):{form}}", CLEAN)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("clean.csv", "Kept 16 rows and dropped 0."),
        ("semicolons.csv", "Kept 16"),
        ("tabs.txt", "Kept 16"),
        ("spaces.dat", "Kept 16"),
        ("upper-case-headings.csv", "Kept 16"),
        ("title-above.csv", "Kept 16"),
        ("workbook.xlsx", "Kept 16"),
        ("labels-typed-two-ways.csv", "joined 'NORTH' to 'north'"),
        ("labels-like-numbers.csv", "has 3 labels"),
        ("missing-marks.csv", "dropped 2.*'#DIV/0!'.*'n/a'"),
        ("total-and-average.csv", "totals or averages: .18, 19."),
    ],
)
def test_a_file_gives_the_right_fit_with_no_setting_changed(name, said, capsys):
    assert_right(run(name))
    assert re.search(said, capsys.readouterr().out, re.S)


@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("decimal-commas.csv", {"decimal": ","}),
        ("windows-1252.csv", {"encoding": "cp1252"}),
    ],
)
def test_a_message_names_the_one_setting_that_mends_it(name, setting):
    with pytest.raises(ValueError, match='Set {}.*"{}"'.format(*[*setting.items()][0])):
        run(name)
    assert_right(run(name, **setting))


SAME = {
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "quoted": "\ufeff" + re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN),
    "padded": CLEAN.replace(",", " , "),
    "aligned": CLEAN.replace(",", "   "),
    "blank rows": HEAD + "\n,,,,\n".join(ROWS) + "   \n",
    "units row": HEAD + ",,m²,years,€\n" + "".join(ROWS),
    "grouped": prices('"{:,.2f}"'),
    "money": prices('"${:,.2f}"'),
    "exponent": prices("{:.8E}"),
    "full width": CLEAN.replace("129.1", "１２９．１"),
    "a label called None": CLEAN.replace("north", "None"),
    "a label called average": CLEAN.replace("north", "average"),
    "a label called Total": CLEAN.replace("north", "Total"),
    "total first": HEAD + f",Total,{TOTAL}" + "".join(ROWS),
    "average alone": HEAD + "".join(ROWS[:5] + [f",Mean:,{AVERAGE}"] + ROWS[5:]),
    "chinese": CLEAN + f",合计,{TOTAL},平均,{AVERAGE}",
    "unknown word": CLEAN + f",Итого,{TOTAL}",
    "unknown words": CLEAN + f",Итого,{TOTAL},Среднее,{AVERAGE}",
    "subtotal": HEAD + "".join(ROWS[:2] + [",May total,254.2,22,6985.49\n"] + ROWS[2:]),
    "spaced chinese": CLEAN + f",合 计,{TOTAL},平均值,{AVERAGE}",
    "sums and a mean": CLEAN + ",All flats,1483.7,36.25,42722.16\n",
    "bare average": CLEAN + ",flats,92.73,36.25,2670.14\n",
    "extremes": CLEAN + f",Max,134.4,58,3645.55\n,Total,{TOTAL}",
    "one average grade": CLEAN.replace("2021-03-15", "Average"),
    "mark before a named column": "\ufeff" + re.sub(r"(?m)^[^,]+,", "", CLEAN),
    "single quotes": HEAD.replace("area", "'area'") + "".join(ROWS),
    "grades and a total": CLEAN.replace("north", "average") + f",Total,{TOTAL}",
}


@pytest.mark.parametrize("way", SAME)
def test_another_way_of_saving_gives_the_same_fit(way, saved):
    assert_right(run(saved(SAME[way]), encoding="utf-8"))


def test_a_case_with_no_named_cell_is_counted_and_an_accountants_dash_is_zero(
    saved, capsys
):
    text = prices("${}").replace("$1322.32", " $-   ") + "2024-01-01,,,,\n"
    assert run(saved(text))["y"][4] == 0
    assert "Kept 16 rows and dropped 1." in capsys.readouterr().out


def test_unicode_text_and_grouped_decimal_commas(saved):
    assert_right(run(saved(CLEAN.replace(",", "\t"), "utf-16"), encoding="utf-16"))
    for mark in ".\xa0":
        grouped = re.sub(r";(\d)(\d{3})", rf";\1{mark}\2", GERMAN)
        assert_right(run(saved(grouped), decimal=","))


def test_no_setting_alters_a_workbooks_numbers():
    assert_right(run("workbook.xlsx", decimal=",", encoding="cp1252"))


@pytest.mark.parametrize(
    "form",
    [
        "%Y-%m-%d",
        "%d/%m/%Y",
        "%m/%d/%Y",
        "%d.%m.%Y",
        "%Y/%m/%d 09:30",
        "%d %b %Y",
        "%d-%b-%y",
        "%Y年%m月%d日",
        None,
    ],
)
def test_a_date_counts_days(form, saved, capsys):
    summary = run(saved(dates(form)) if form else "workbook.xlsx", **DATES)["summary"]
    assert list(summary["coefficient"].round(6))[1:] == [20.607029, -0.108515]
    assert "'sold' is counted in days since 2021-03-15" in capsys.readouterr().out


def test_a_total_is_no_case_even_if_its_word_is_in_no_named_column():
    with_totals = run("total-and-average.csv", categories=[])["summary"]
    assert with_totals.equals(run("clean.csv", categories=[])["summary"])


STOPS = [
    (GERMAN.replace("35,3", "4.5"), {"decimal": ","}, "'4.5' in row 4 of 'area'"),
    (prices('"{:,.0f}"'), {}, "'3,454' in row 2.*decimal.*thousands"),
    (CLEAN.replace("35.3", "35 m2"), {}, "'35 m2' in row 4 of 'area'.*no unit"),
    (CLEAN.replace("35.3", "10²"), {}, "'10²' in row 4"),
    (prices("${}").replace("$", "€", 1), {}, "in row 2 of 'price'"),
    (prices("{}%").replace("1322.32%", "13"), {}, "'13' in row 4"),
    (CLEAN + ",Average,92,36,2600\n", {}, "Row 18 says 'Average'"),
    (CLEAN.replace("35.3", "35,3"), {}, "Line 4 has 6 cells, where the first has 5"),
    (CLEAN.replace("north", '"north', 1), {}, "stray quotation mark"),
    (CLEAN + ",Total,1,2,3\n", {}, "Row 18 says 'Total'"),
    ("Flats sold\n" + CLEAN, {}, "delete the lines above"),
    ("", {}, "first line is empty"),
    (HEAD, {}, "No row has all"),
    (HEAD + "".join(ROWS[:5]), {}, "5 rows are too few for 5 coefficients"),
    (prices("7"), {}, "'price' is the same in every row"),
    (CLEAN.replace("sold", "age"), {}, "Two columns are called 'age'"),
    (dates("%m/0%w/%Y").replace("/00/", "/07/"), DATES, "the day or the month first"),
    (CLEAN.replace("07-20", "07-32"), DATES, "'2021-07-32' in row 4.*date"),
    (CLEAN, {"target": "prices"}, "no column 'prices'.*Did you mean 'price'"),
    (CLEAN, {"target": ["price"]}, "target must be one name"),
    (CLEAN, {"categories": "district"}, "categories must be a list"),
    (CLEAN, {"numbers": ["PRICE"]}, "twice"),
    (CLEAN, {"decimal": ";"}, "decimal must be"),
    (CLEAN, {"numbers": ["district"], "categories": []}, "Most cells of 'district'"),
    (CLEAN, {"categories": ["sold"]}, "'sold' has 16 labels in 16 rows"),
]


@pytest.mark.parametrize(
    ("text", "settings", "message"), STOPS, ids=[s[2] for s in STOPS]
)
def test_what_is_in_doubt_stops_with_its_cause(text, settings, message, saved):
    with pytest.raises((ValueError, TypeError), match=message):
        run(saved(text), **settings)


@pytest.mark.parametrize(("decimal", "column"), [(".", "price"), (",", "area")])
def test_no_setting_turns_a_dotted_area_into_a_thousand(decimal, column):
    with pytest.raises(ValueError, match=f"of '{column}'.*make them alike"):
        run("grouped-price-dotted-area.csv", decimal=decimal)


def test_a_missing_file_is_looked_for_beside_the_notebook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "flats.csv", "flats.xlsx":
        with pytest.raises(FileNotFoundError, match=f"{name}.*{tmp_path.name}"):
            run("", path=name)
