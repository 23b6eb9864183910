"""Read columns of numbers from a CSV file.

Whatever is left out is reported. Whatever could be
read in two ways stops with its line and its fix.
"""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mode

import numpy as np

Row = list[str]
Rows = dict[int, Row]  # by line number
Columns = Sequence[str | int]

MISSING = re.compile(
    r"(?i)[-?.]?|#?n[./]?a\.?|nan|null|none"
)
PLAIN = re.compile(r"-?\d{1,20}\.?\d{0,20}")
DATE = re.compile(r"\d+(([-/.] ?)\w+\2|[-/:년월])")
TOTAL = re.compile(
    r"(.* )?(sub-?)?totals?|totals? .*|sum|mean|average"
    r"|(.* |.*[합총소])?계|총합|전체|전국|평균"
)


def read_columns(
    filename: str,
    columns: Columns,
    encoding: str = "utf-8-sig",
    decimal: str | None = None,
) -> np.ndarray:
    """One array for each column, by name or number."""
    text = read_text(filename, encoding)
    separator = max(
        "\t;,| ", key=lambda one: score(text, one, columns)
    )
    rows = split_rows(text, separator)
    header, rows = split_header(rows, columns)
    if separator == " " and header[:1] == ["#"]:
        header = header[1:]  # as np.savetxt writes it
    places = [place_of(name, header) for name in columns]
    if len(set(places)) < len(places):
        raise ValueError(f"{columns} has one column twice")
    for name, i in zip(columns, places):
        check_column(
            name, [at(r, i) for r in rows.values()]
        )
    rows = without(
        rows, texts(rows, header, places), "text"
    )
    rows = without(rows, totals(rows), "a total")
    check_widths(rows, header, places)
    table = to_table(rows, places, separator, decimal)

    keep = ~np.isnan(table).any(axis=1)
    print(f"kept {keep.sum()} of {len(keep)} rows")
    if not keep.any():
        raise ValueError(f"no row has all of {columns}")
    table, lines = table[keep], np.array(list(rows))[keep]
    report(
        lines[giants(table)], "dwarfs the rest: check it"
    )
    for way in (1, -1):
        if starts_with_a_sum(table[::way]):
            line = lines[::way][0]
            print(
                f"line {line} sums its neighbours: check it"
            )
    return table.T


def read_text(filename: str, encoding: str) -> str:
    try:
        text = Path(filename).read_text(encoding)
    except UnicodeDecodeError as error:
        error.reason += (
            f". {filename} is not {encoding} text: save "
            "a spreadsheet as CSV, or set "
            'encoding to "cp949" (Korean Excel), '
            '"cp1252" (Western Excel) or "utf-16"'
        )
        raise
    return text.removeprefix("\ufeff")


def split_rows(
    text: str, separator: str, strict: bool = True
) -> Rows:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=strict,
    )
    rows, line = {}, 1
    try:
        for row in reader:
            if "".join(row).strip():
                rows[line] = [cell.strip() for cell in row]
            line = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(
            f"line {line}: {error}: put quotation "
            "marks in pairs, around whole cells"
        ) from None
    if not rows:
        raise ValueError("the file is empty")
    return rows


def score(text: str, mark: str, columns: Columns) -> tuple:
    """The names, then the numbers, that it separates."""
    rows = split_rows(text[:20_000], mark, False).values()
    names = max(count_names(row, columns) for row in rows)
    return names, sum(is_number(c) for r in rows for c in r)


def plain(name: str) -> str:
    name = unicodedata.normalize("NFKC", name)
    return "".join(name.casefold().split()).lstrip("#")


def count_names(row: Row, columns: Columns) -> int:
    names = [c for c in columns if isinstance(c, str)]
    return len({*map(plain, names)} & {*map(plain, row)})


def split_header(rows: Rows, columns: Columns) -> tuple:
    if all(isinstance(name, int) for name in columns):
        return [], rows
    top = list(rows)[:200]
    top.sort(key=lambda n: -len(rows[n]))
    line = max(
        top, key=lambda n: count_names(rows[n], columns)
    )
    return rows[line], {
        n: rows[n] for n in rows if n > line
    }


def place_of(name: str | int, header: Row) -> int:
    if isinstance(name, int):
        return name
    if header.count(name) == 1:
        return header.index(name)
    names = [plain(cell) for cell in header]
    if names.count(plain(name)) != 1:
        raise ValueError(
            f"need one {name!r} in {header}: copy a name "
            "from there, or give column numbers, as [0, 1]"
        )
    return names.index(plain(name))


def at(row: Row, place: int) -> str:
    return row[place] if 0 <= place < len(row) else ""


def to_number(cell: str, mark: str) -> float:
    """nan if the cell is missing, inf if unreadable."""
    if mark == "." and PLAIN.fullmatch(cell):
        return float(cell)
    if MISSING.fullmatch(cell):
        return np.nan
    cell = cell.replace("−", "-").removesuffix("%").strip()
    group = r"[,'\s]" if mark == "." else r"[.'\s]"
    grouped = rf"[+-]?[1-9]\d?\d?({group}\d{{3}})+"
    if re.fullmatch(rf"{grouped}([{mark}]\d*)?", cell):
        cell = re.sub(group, "", cell)
    elif mark == "," and "." in cell:
        return np.inf
    try:
        number = float(cell.replace(mark, "."))
    except ValueError:
        return np.inf
    # A larger one would overflow when squared.
    return number if abs(number) < 1e100 else np.inf


def is_number(cell: str) -> bool:
    return any(to_number(cell, m) < np.inf for m in ".,")


def check_column(name: str | int, cells: Row) -> None:
    if any(map(is_number, cells)):
        return
    cells = [c for c in cells if not MISSING.fullmatch(c)]
    if not cells:
        raise ValueError(f"column {name!r} has no values")
    cell = cells[len(cells) // 2]
    kind = "dates" if DATE.match(cell) else "words"
    raise ValueError(
        f"column {name!r} holds {kind}, such as {cell!r}: "
        "choose a column of plain numbers"
    )


def report(lines: Sequence[int], what: str) -> None:
    for line in lines[:5]:
        print(f"line {line} {what}")
    if len(lines) > 5:
        print(f"and {len(lines) - 5} more like these")


def without(rows: Rows, lines: set[int], why: str) -> Rows:
    report(sorted(lines), f"is {why}: left out")
    if len(lines) == len(rows):
        raise ValueError(f"every row is {why}")
    return {n: rows[n] for n in rows if n not in lines}


def texts(
    rows: Rows, header: Row, places: list
) -> set[int]:
    """Units, comments, footnotes and repeated headers."""
    lines = set()
    for line, row in rows.items():
        cells = [at(row, place) for place in places]
        short = len(row) <= max(places)
        words = not all(map(MISSING.fullmatch, cells))
        if row == header or row[0].startswith("# "):
            lines.add(line)
        if (short or words) and not any(
            map(is_number, cells)
        ):
            lines.add(line)
    return lines


def totals(rows: Rows) -> set[int]:
    said = {
        line: {cell.lower().rstrip(": ") for cell in row}
        for line, row in rows.items()
    }
    uses = Counter(x for row in said.values() for x in row)
    labels = set(filter(TOTAL.fullmatch, uses))
    # What every row says sets none of them apart.
    labels = {x for x in labels if uses[x] < len(rows)}
    if uses["average"] > 1:  # a grade, like good or poor
        labels.discard("average")
    return {line for line in said if said[line] & labels}


def check_widths(
    rows: Rows, header: Row, places: list
) -> None:
    """A cell too many or too few shifts the others."""
    usual = mode(map(len, rows.values()))
    width = len(header) or usual
    # Only text may be left off the end of a row.
    first = enumerate(rows[min(rows)][:width])
    numeric = [i for i, cell in first if is_number(cell)]
    last = max(places + numeric)
    for line, row in rows.items():
        fits = last < len(row) <= max(width, usual)
        if not fits or any(row[width:]):
            raise ValueError(
                f"line {line}: wrong number of cells "
                f"in {row}: keep an empty cell's "
                'separator, and write 1,000 as "1,000"'
            )


def to_table(
    rows: Rows,
    places: list,
    separator: str,
    mark: str | None,
) -> np.ndarray:
    """Use the decimal mark that reads more cells."""
    lines = list(rows)
    cells = [[rows[n][i] for i in places] for n in lines]
    read = np.vectorize(to_number)
    point = read(cells, mark or ".")
    if separator == "," and not np.isinf(point).any():
        return point  # the usual case, in half the time
    comma = read(cells, mark or ",")
    lead = np.isinf(comma).sum() - np.isinf(point).sum()
    table = point if lead >= 0 else comma
    for i, j in np.argwhere(np.isinf(table)):
        raise ValueError(
            f"line {lines[i]}: {cells[i][j]!r} is not a "
            "number: write it like the others, "
            "empty the cell, or delete the line"
        )
    if lead != 0 or separator == ",":
        return table
    for i, j in np.argwhere(abs(point - comma) > 0):
        if separator == ";" or "," in cells[i][j]:
            raise ValueError(
                f"line {lines[i]}: is {cells[i][j]!r} "
                f"{point[i, j]:g} or {comma[i, j]:g}? "
                'Give read_columns decimal="." for the '
                'first, or decimal="," for the second'
            )
    return table


def giants(table: np.ndarray) -> np.ndarray:
    """Rows far out in most columns, or very far in one."""
    # Medians, so that such rows cannot hide one another.
    gaps = abs(table - np.median(table, axis=0))
    usual = np.median(gaps, axis=0)
    sizes = gaps / np.where(usual > 0, usual, np.inf)
    far = (sizes > 5).sum(axis=1)
    most = max(2, len(usual) / 2)
    return (far >= most) | (sizes > 20).any(axis=1)


def starts_with_a_sum(table: np.ndarray) -> bool:
    sums = np.cumsum(table[1:], axis=0)[1:]
    same = np.isclose(sums, table[0], rtol=1e-9, atol=0)
    return table[0].all() and same.all(axis=1).any()
