"""Jupyter's file format."""

import json
from collections.abc import Sequence
from typing import Any

Json = dict[str, Any]
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def code_cell(
    source: str, printed: str = "", figures: Sequence[Json] = (), number: int | None = None, name: str = ""
) -> Json:
    outputs: list[Json] = [{"output_type": "stream", "name": "stdout", "text": printed}] if printed else []
    outputs += [{"output_type": "display_data", "metadata": {}, "data": data} for data in figures]
    metadata = {"tags": [name]} if name else {}
    return {"cell_type": "code", "metadata": metadata, "execution_count": number, "source": source, "outputs": outputs}


def write_notebook(cells: list[Json]) -> bytes:
    numbered = [{"id": f"cell-{number}", **cell} for number, cell in enumerate(cells, 1)]
    notebook = {"cells": numbered, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, ensure_ascii=False).encode() + b"\n"
