"""Lesson 09's template, run as it is written, on files as spreadsheets save them."""

import numpy as np
import pandas as pd
import pytest

from olsnb import OLSRegression
from olsnb.tables import features_and_target
from tests.lessons import cells, run_cells
from tools.notebooks import LESSONS

# price = 10 + 2·area, and 5 more in the south.
CLEAN = """\
größe,district,price
30.5,north,71
41.25,south,97.5
52,north,114
60.5,south,136
75,north,160
1200,south,2415
"""
GERMAN = CLEAN.replace(",", ";").replace(".", ",")


@pytest.fixture
def read(tmp_path):
    def read(text, saved_as="utf-8", *edit):
        path = tmp_path / "flats.csv"
        path.write_bytes(text.encode(saved_as))
        source = cells(LESSONS[9])["read"].source
        for old, new in zip(edit[::2], edit[1::2], strict=True):
            assert old in source
            source = source.replace(old, new)
        names = dict(target="price", numbers=["größe"], categories=["district"])
        exec(source, names := names | {"path": path, "pd": pd})
        return OLSRegression().fit(names["my_features"], names["my_y"])

    return read


SEMICOLON, COMMA = ('sep=","', 'sep=";"'), ('decimal="."', 'decimal=","')


@pytest.mark.parametrize(
    "file",
    [
        (CLEAN,),
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN.replace(",", " , "),),
        (CLEAN.replace("\n", ",\n").replace("price,", "price"),),
        (CLEAN + ",,\n\n",),
        (CLEAN.replace("north", "None"),),
        (GERMAN, "cp1252", *SEMICOLON, *COMMA, "utf-8", "cp1252"),
        (CLEAN.replace(",", "\t"), "utf-16", 'sep=","', r'sep="\t"', "utf-8", "utf-16"),
        ("Flats, 2026\n\n" + CLEAN, "utf-8", "skiprows=0", "skiprows=2"),
    ],
)
def test_the_same_table_gives_the_same_fit(read, file):
    model = read(*file)
    np.testing.assert_allclose(model.beta, [10, 2, 5])
    assert list(model.feature_names_in_) == ["größe", "district=south"]


def test_it_says_how_many_rows_it_dropped(read, capsys):
    read(CLEAN + "NA,north,3\n7, ,\n")
    assert (
        "Kept 6 rows and dropped 2. Missing cells: 1 in 'price', 1 in 'größe', "
        "1 in 'district'." in capsys.readouterr().out
    )


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ((CLEAN.replace(",", ";"),), "no column 'price'.*sep=';'"),
        ((CLEAN.replace(",", "\t"),), r"no column 'price'.*sep='\\t'"),
        ((GERMAN,), 'more cells than the headings.*sep=";"'),
        ((CLEAN, "cp1252"), "Set encoding"),
        (
            (GERMAN, "utf-8", *SEMICOLON),
            "'price' was read as text.*'97,5'.*decimal=\",\"",
        ),
        ((CLEAN, "utf-8", *COMMA), "'price' was read as text.*decimal=\".\""),
        ((CLEAN.replace("2415", '"2,415"'),), "'price'.*'2,415'.*thousands=\",\""),
        ((CLEAN.replace("114", "?"),), r"'price'.*add '\?' to na_values"),
        ((CLEAN.replace("114", "€114"),), "'price'.*'€114'.*unit or symbol"),
        (("Flats,,\n" + CLEAN,), "no column 'price'.*skiprows"),
        (("Flats\n" + CLEAN,), "more cells than the headings.*skiprows"),
        ((CLEAN.replace("price", "Price"),), "Did you mean 'Price'"),
        ((CLEAN.replace("district", "price"),), "Two columns are called 'price'"),
        ((CLEAN + "1459.25,,2993.5\n",), "row of totals"),
        ((CLEAN.replace("30.5", "30,5"),), "more cells than the headings"),
        ((CLEAN.replace("41.25", "41,25"),), "more cells than the headings.*line 3"),
        ((CLEAN.replace("south", "north"),), "'district' has only one value"),
        ((CLEAN.replace("52,north", "52,North"),), "both 'North' and 'north'"),
        ((CLEAN.splitlines()[0],), "No row is complete"),
    ],
)
def test_a_misread_file_stops_with_the_column_and_the_setting(read, file, message):
    with pytest.raises(ValueError, match=message):
        read(*file)


def test_the_template_gives_intervals_in_the_columns_own_units():
    x, y = np.array([0.0, 10, 20]), np.array([1.0, 5, 3])
    names = {"my_features": pd.DataFrame({"x": x}), "my_y": pd.Series(y, name="y")}
    summary = run_cells(LESSONS[9], "imports", "my-fit", **names)["summary"]
    margin = np.tan(0.475 * np.pi) * (6 / 200) ** 0.5  # t with one degree of freedom
    np.testing.assert_allclose(summary.loc["x"][2:], [0.1, 0.1 - margin, 0.1 + margin])


def test_labels_are_never_made_categories_unasked():
    table = pd.DataFrame({"y": [1, 2, 3], "town": ["a", "b", "a"]})
    with pytest.raises(ValueError, match="'town'.*list it under categories"):
        features_and_target(table, "y", ["town"])


@pytest.mark.parametrize(
    ("numbers", "message"),
    [("x", "must be a list"), ([], "at least one"), (["x", "y"], "'y' twice")],
)
def test_bad_column_names_are_refused(numbers, message):
    with pytest.raises((TypeError, ValueError), match=message):
        features_and_target(pd.DataFrame({"x": [1], "y": [2]}), "y", numbers)
