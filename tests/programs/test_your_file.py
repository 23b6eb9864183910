"""The cell `your-file` of lessons 9 and 10, with its first lines changed as a reader changes them."""

import re
from fractions import Fraction

import numpy as np
import pytest
from support import ROOT

from lessonkit.program.find import FOLDER, find_programs

X = np.array([1.5, 2.0, 4.25, 7.0])
Y = np.array([52.0, 61.0, 70.5, 93.0])
ROWS = "1.5,52\n2,61\n4.25,70.5\n7,93\n"
PROGRAMS = find_programs(ROOT)[0]


@pytest.fixture
def save(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "mine.csv"
        path.write_bytes(text.encode(encoding))
        return str(path)

    return save


@pytest.fixture
def read(save, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / FOLDER)
    from datafile import read_columns

    return lambda text, columns=("x", "y"), saved_as="utf-8", **options: read_columns(
        save(text, saved_as), columns, **options
    )


@pytest.fixture
def your_file(cells, save):
    """Runs the cell on a table, and gives the weights and then the bias."""

    def run(table, program="many_features.py"):
        columns = [f"c{j}" for j in range(len(table[0]))]
        text = "\n".join(",".join(map(str, row)) for row in [columns, *table])
        (code,) = [cell.body for cell in PROGRAMS[program].cells if cell.name == "your-file"]
        code = re.sub(r"(?m)^filename = .*", lambda _: f"filename = {save(text)!r}", code)
        code = re.sub(r"(?m)^columns = .*", f"columns = {columns}", code)
        names = vars(cells(program)["fit"]).copy()
        exec(code.replace("plt.show()", "plt.close()"), names)
        return np.append(names["my_W"], names["my_b"])

    return run


def lstsq(table):
    table = np.array(table, float)
    return np.linalg.lstsq(np.column_stack([table[:, :-1], np.ones(len(table))]), table[:, -1])[0]


def exact(table):
    """The normal equation, solved in fractions: right even where lstsq runs out of digits."""
    data = np.array([[*map(Fraction, row[:-1]), 1, Fraction(row[-1])] for row in np.array(table).tolist()])
    system = data[:, :-1].T @ data * Fraction(1)
    for i in range(len(system)):
        pivot = system[i] / system[i, i]
        system -= np.outer(system[:, i], pivot)
        system[i] = pivot
    return system[:, -1].astype(float)


def correlated(seed, features, noise, rows=60):
    """Features that share one factor, each on a scale and an offset of its own."""
    random = np.random.default_rng(seed)
    z = random.normal(size=(rows, 1)) + noise * random.normal(size=(rows, features))
    y = z @ random.uniform(1, 3, features) + random.normal(size=rows) + 7
    return np.column_stack([(z + random.uniform(-30, 30, features)) * 10 ** random.uniform(-2, 3, features), y])


# Reading


@pytest.mark.parametrize(
    ("text", "options"),
    [
        pytest.param("x,y\n" + ROWS, {"saved_as": "utf-8-sig"}, id="bom"),
        pytest.param("x,y\n" + ROWS, {"saved_as": "utf-8-sig", "encoding": "utf-8"}, id="bom-as-utf-8"),
        pytest.param(("x,y\n" + ROWS).replace("\n", "\r\n"), {}, id="crlf"),
        pytest.param("\n\nx,y\n\n" + ROWS + ",\n\n", {}, id="blank-lines"),
        pytest.param("X, Y \n" + ROWS, {}, id="case-and-spaces"),
        pytest.param("Scores, 2024\nby Kim\n\nx,y\n" + ROWS, {}, id="title"),
        pytest.param("# x y\n" + ROWS.replace(",", " "), {}, id="savetxt"),
        pytest.param('"x";"y"\n' + ROWS.replace(",", ";"), {}, id="semicolons"),
        pytest.param("x;y\n" + ROWS.replace(",", ";").replace(".", ","), {}, id="decimal-commas"),
        pytest.param('x,y\n"1,5",52\n2,61\n"4,25","70,5"\n7,93', {}, id="quoted-decimal-commas"),
        pytest.param(("x,y\n" + ROWS).replace(",", "\t"), {"saved_as": "utf-16", "encoding": "utf-16"}, id="tabs"),
        pytest.param("x,y\n" + ROWS.replace("\n", ",\n"), {}, id="trailing-commas"),
        pytest.param("x,y,note\n" + ROWS.replace("61", "61,late"), {}, id="optional-note"),
        pytest.param(
            "공부 시간,점수\n" + ROWS,
            {"columns": ["공부 시간", "점수"], "saved_as": "cp949", "encoding": "cp949"},
            id="cp949",
        ),
        pytest.param('y,note,x\n"52","a, b",1.5\n 61 ,NA,2\n70.5,"c\nd",4.25\n9.3e1,,7', {}, id="quotes"),
        pytest.param(ROWS, {"columns": [0, 1]}, id="no-header"),
        pytest.param("Year 2024\na;b\n" + ROWS.replace(",", ";").replace(".", ","), {"columns": [0, 1]}, id="numbers"),
    ],
)
def test_files_as_people_save_them(read, capsys, text, options):
    np.testing.assert_array_equal(read(text, **options), [X, Y])
    assert capsys.readouterr().out.endswith("kept 4 of 4 rows\n")


@pytest.mark.parametrize(
    ("text", "options", "y"),
    [
        ('x,y\n1,"1,000"\n2,"-12,345,678.5"\n', {}, [1000, -12345678.5]),
        ("x;y\n1;1.000\n2;2,5\n", {}, [1000, 2.5]),
        ("x;y\n1;1,000\n2;2.5\n", {}, [1000, 2.5]),
        ("x;y\n1;1,234\n2;0,125\n", {}, [1.234, 0.125]),
        ("x;y\n1;1,234\n2;7\n", {"decimal": ","}, [1.234, 7]),
        ("x;y\n1;1,234\n2;7\n", {"decimal": "."}, [1234, 7]),
        ("x,y\n1,1.234\n2,−7\n", {}, [1.234, -7]),
        ("x,y\n1,0.39 %\n2,12%\n", {}, [0.39, 12]),
    ],
)
def test_thousands_and_decimals(read, text, options, y):
    assert list(read(text, **options)[1]) == y


def test_the_exact_name_wins_over_another_case(read):
    assert read("X,x,y\n1,2,3\n").tolist() == [[2], [3]]


def test_missing_cells_are_left_out_and_counted(read, capsys):
    np.testing.assert_array_equal(read("x,y\n,5\n3,N.A.\n?,1\n2,NaN\n" + ROWS), [X, Y])
    assert capsys.readouterr().out == "kept 4 of 8 rows\n"


def test_units_footnotes_and_repeated_headers_are_left_out_aloud(read, capsys):
    np.testing.assert_array_equal(read("x,y\nmm,g\n" + ROWS + "x,y\nSource: 2024 survey\n"), [X, Y])
    assert re.findall(r"line (\d) is text", capsys.readouterr().out) == ["2", "7", "8"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("n,x,y\na,1,2\nb,2,3\nc,3,4\nd,4,6\nTotal,10,15\n,,\n", [6]),
        ("n,x,y\n합 계,10,15\na,1,2\nb,2,3\nc,3,4\nd,4,6\n", [2]),
        ("n,x,y\na,1,2\nb,2,3\nTotal,3,5\nc,3,4\nd,4,6\nTotal,7,10\nTotal,10,15\n", [4, 7, 8]),
        ("n,x,y\na,1,2\nb,2,3\nc,3,4\nd,4,6\nSum:,10,15\nAverage,2.5,3.8\n", [6, 7]),
        ("x,y\n1,2\n2,3\n3,4\n4,6\nTOTAL,15\n", [6]),
        ("n,x,y\nSubtotal,3,5\na,1,2\nb,2,3\nSubtotal,7,10\nc,3,4\nd,4,6\n", [2, 5]),
        ("n,x,y\n전국,10,15\n서울 소계,3,5\na,1,2\nb,2,3\n부산소계,7,10\nc,3,4\nd,4,6\n", [2, 3, 6]),
        ("n,x,y\na,1,2\nb,2,3\nEast Total,3.1,4\nc,3,4\nd,4,6\n", [4]),
    ],
)
def test_a_labelled_total_is_left_out_aloud(read, capsys, text, lines):
    assert read(text).tolist() == [[1, 2, 3, 4], [2, 3, 4, 6]]
    assert re.findall(r"line (\d) is a total", capsys.readouterr().out) == list(map(str, lines))


@pytest.mark.parametrize(
    "text",
    [
        "grade,x,y\naverage,1,2\ngood,2,4\npoor,5,10\ngood,4,8\naverage,6,12\n",
        "성별,업종,x,y\n계,기계,1,2\n계,설계,2,4\n계,회계,5,10\n계,통계,4,8\n계,시계,6,12\n",
        "x,y\n0,3\n0,5\n1,4\n0,6\n0,7\n",
    ],
)
def test_good_data_is_kept_without_remark(read, capsys, text):
    read(text)
    assert capsys.readouterr().out == "kept 5 of 5 rows\n"


@pytest.mark.parametrize(("name", "columns"), [("penguins.csv", [2, 3, 4, 5, 7]), ("concrete.csv", range(9))])
def test_no_row_of_the_courses_own_data_is_suspected(read, capsys, name, columns):
    read((ROOT / FOLDER / name).read_text("utf-8"), columns)
    assert "dwarfs" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        pytest.param("x,y\n1,3\n2,5\n3,7\n4,9\n10,24\n", [6], id="unlabelled-total"),
        pytest.param("x,y\n" + ("29.5,553\n" + ROWS * 2) * 3, [2, 11, 20], id="a-total-above-each-region"),
        pytest.param("x,y\n" + ROWS * 9 + "-999,60\n" + ROWS, [38], id="code-for-missing"),
        pytest.param("x,y\n" + ROWS * 9 + "4,7050\n" + ROWS, [38], id="typing-mistake"),
    ],
)
def test_a_row_that_dwarfs_the_rest_is_named_and_kept(read, capsys, text, lines):
    x, _ = read(text)
    assert len(x) == text.count("\n") - 1
    assert re.findall(r"line (\d+) dwarfs", capsys.readouterr().out) == list(map(str, lines))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("n,x,y\nSeoul,3,7\na,1,3\nb,2,4\nBusan,7,11\nc,3,5\nd,4,6\n", 2),
        ("n,x,y\na,1,3\nb,2,4\nSeoul,3,7\nc,3,5\nd,4,6\nBusan,7,11\n", 7),
    ],
)
def test_the_total_of_a_small_group_is_named_by_its_sum(read, capsys, text, line):
    read(text)
    assert capsys.readouterr().out == f"kept 6 of 6 rows\nline {line} sums its neighbours: check it\n"


@pytest.mark.parametrize(
    ("text", "columns", "message"),
    [
        ("a,y\n" + ROWS, "xy", "need one 'x' in ['a', 'y']"),
        ("Title\na,b\n" + ROWS, "xy", "need one 'x' in ['a', 'b']"),
        (ROWS, "xy", "give column numbers"),
        ("x,y,x\n1,2,3\n", "xy", "need one 'x' in ['x', 'y', 'x']"),
        ("x,y\n" + ROWS, "xX", "has one column twice"),
        (ROWS, [1, 2], "column 2 has no values"),
        ("", "xy", "the file is empty"),
        ("x,y\n", "xy", "column 'x' has no values"),
        ("x;y\n1;950\n2;1,234\n", "xy", "line 3: is '1,234' 1234 or 1.234?"),
        ("x;y\n1;950\n2;1.234\n", "xy", "line 3: is '1.234' 1.234 or 1234?"),
        ("x,y\n" + ROWS + '8,"3,75"\n', "xy", "line 6: '3,75' is not a number"),
        ("x,y\n" + ROWS + "8,3,750\n", "xy", "line 6: wrong number of cells"),
        ("x,y,note\n1,2,\n2,3,\n8,3,750,\n", "xy", "line 4: wrong number of cells"),
        ("x,y,z\n1,2,3\n2,3,4\n3,5\n", "xy", "line 4: wrong number of cells"),
        ("x,y\n" + ROWS + "8\n", "xy", "line 6: wrong number of cells"),
        ("x,y\n" + ROWS + "8,결석\n", "xy", "line 6: '결석' is not a number"),
        ("1.5,5z\n" + ROWS, [0, 1], "line 1: '5z' is not a number"),
        ("x,y\n" + ROWS + "inf,8\n", "xy", "line 6: 'inf' is not a number"),
        ('x,y,note\n1,2,a\n2,3,"b\n3,9,c\n', "xy", "line 3: unexpected end of data"),
        ("x,y\n1,\nNA,2\n", "xy", "no row has all of ['x', 'y']"),
        ("x,y\n서울,1\nNA,2\n", "xy", "column 'x' holds words, such as '서울'"),
        ("x,y\n1,2024-03-01\n", "xy", "column 'y' holds dates, such as '2024-03-01'"),
        ("x,y\n1,2024년 3월\n", "xy", "column 'y' holds dates"),
        ("x,y\n1,3.5 kg\n", "xy", "column 'y' holds words, such as '3.5 kg'"),
    ],
)
def test_a_bad_file_stops_with_its_cause(read, text, columns, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        read(text, list(columns))


def test_cp949_must_be_named(read):
    with pytest.raises(UnicodeDecodeError, match='set encoding to "cp949"'):
        read("x,y,메모\n1,2,\n2,3,\n", saved_as="cp949")


# Fitting


@pytest.mark.parametrize("program", ["real_data.py", "many_features.py"])
@pytest.mark.parametrize(("scale", "shift"), [(1e-9, 0), (1e9, 0), (-1, 2020), (60, 1.7e9)])
def test_one_feature_on_any_scale(your_file, program, scale, shift):
    table = np.column_stack([X * scale + shift, Y * 1e6])
    np.testing.assert_allclose(your_file(table, program), exact(table), rtol=1e-8)


@pytest.mark.parametrize("program", ["real_data.py", "many_features.py"])
def test_a_constant_y_is_a_level_line(your_file, program):
    assert your_file([[1, 0.1], [2, 0.1], [4, 0.1], [5, 0.1]], program) == pytest.approx([0, 0.1])


def test_nearly_parallel_features_print_the_rule_that_made_them(your_file, capsys):
    rows = [(10, 11, 10), (20, 20, 22), (30, 32, 31), (40, 41, 40), (50, 50, 51), (60, 62, 62)]
    your_file([(a, b, c, a - 2 * b + 3 * c + 5) for a, b, c in rows])
    printed = capsys.readouterr().out
    assert "descent has not arrived, because\n['c0', 'c1', 'c2'] move together" in printed
    assert "\nc0: 1\nc1: -2\nc2: 3\nbias: 5\n" in printed


@pytest.mark.parametrize("features", [1, 4, 30])
def test_descent_arrives_where_the_features_are_unlike(your_file, capsys, features):
    your_file(correlated(0, features, noise=30, rows=200))
    assert "descent agrees with lstsq" in capsys.readouterr().out


@pytest.mark.parametrize(("features", "noise"), [(4, 1), (12, 0.3), (12, 0.01), (6, 0.003), (30, 0.1)])
@pytest.mark.parametrize("seed", range(3))
def test_correlated_features_agree_with_lstsq(your_file, seed, features, noise):
    table = correlated(seed, features, noise)
    np.testing.assert_allclose(your_file(table), lstsq(table), rtol=5e-7)


def test_six_digits_are_right_in_a_very_narrow_valley(your_file):
    table = correlated(1, features=2, noise=3e-4, rows=40)
    table[:, -1] = table[:, :-1] @ [1, 2] + 5
    assert np.linalg.cond(np.corrcoef(table[:, :-1].T)) > 1e7
    np.testing.assert_allclose(your_file(table), exact(table), rtol=1e-7)


@pytest.mark.parametrize("seed", range(3))
def test_trending_series_like_longleys(your_file, seed):
    """Sixteen years of six series on very different scales, four of which are almost the year itself."""
    t = np.arange(16.0)[:, None]
    wobble = np.random.default_rng(seed).normal(size=(16, 7)) * [1, 5e3, 700, 600, 300, 0, 300]
    table = [83, 234e3, 2400, 1600, 108e3, 1947, 60e3] + t * [2.2, 21e3, 130, 60, 1450, 1, 700] + wobble
    assert np.linalg.cond(np.column_stack([table[:, :-1], np.ones(16)])) > 1e9
    np.testing.assert_allclose(your_file(table), exact(table), rtol=1e-8)


@pytest.mark.parametrize(
    ("table", "program", "message"),
    [
        ([[1, 7, 2], [2, 7, 3], [4, 7, 9]], "many_features.py", "every 'c1' is 7.0"),
        ([[1, 5, 2], [2, 7, 3]], "many_features.py", "3 parameters need 3 rows"),
        ([[1], [2]], "many_features.py", "give a feature"),
        (
            [[a, a * a, b, a + b, 1] for a in range(3) for b in range(3)],
            "many_features.py",
            "['c0', 'c2', 'c3'] repeat",
        ),
        (correlated(0, 2, 1e-7), "many_features.py", "['c0', 'c1'] repeat"),
        ([[0.1, 1], [0.1, 2], [0.1, 4]], "real_data.py", "every x is 0.1"),
        ([[1, 2, 3], [2, 3, 5]], "real_data.py", "give two columns"),
    ],
)
def test_data_that_cannot_settle_the_weights_stops_with_its_cause(your_file, table, program, message):
    with pytest.raises((ValueError, AssertionError), match=re.escape(message)):
        your_file(table, program)
