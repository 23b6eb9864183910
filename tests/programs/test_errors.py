import re
from pathlib import Path

import numpy as np
import pytest

from lessonkit.browser.needs import page_cells
from lessonkit.program.find import find_programs

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
STEP_FROM_5 = 5 - 0.1 * (28 / 3) * 4


def numbers(text, name):
    return [float(found) for found in re.findall(rf"{name} = ([^\s,]+)", text)]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_each_heading_is_the_message_that_its_first_cell_raises(printed, language):
    page = (DOCS / f"errors.{language}.md").read_text(encoding="utf-8")
    checked = 0
    for entry in page.split("\n### ")[1:]:
        message = re.search(r"`(\w+Error: [^`]+)`", entry.splitlines()[0])
        cell = re.search(r"^/// cell \| (?:(\S+):)?(\w+)", entry, re.MULTILINE)
        if message and cell:
            pattern = ".*".join(re.escape(piece.strip()) for piece in message[1].split("…"))
            unwrapped = printed(cell[1] or "errors.py")[cell[2]].replace("\n", " ")
            assert re.search(pattern, unwrapped), message[1]
            checked += 1
    assert checked >= 28


def test_each_mended_step_is_the_step_of_the_formula(printed):
    output = printed("errors.py")
    for cell in ["no_return_fix", "stuck_fix", "optimizer_fix", "minimize_fix", "rebound_fix", "no_gradients_fix"]:
        assert numbers(output[cell], "W")[0] == pytest.approx(STEP_FROM_5, abs=1e-4), cell


def test_only_a_float_variable_has_a_gradient(printed):
    output = printed("errors.py")
    assert output["integer"].strip() == "None"
    assert float(output["integer_fix"]) == 2 * 5


def test_the_cost_overflows_and_then_becomes_nan(printed):
    costs = numbers(printed("errors.py")["diverge"], "cost")
    assert np.isinf(costs[-2])
    assert np.isnan(costs[-1])


@pytest.mark.parametrize(("share", "falls"), [(0.99, True), (1.01, False)])
def test_the_stated_limit_parts_falling_from_rising(cells, capsys, share, falls):
    after = cells("errors.py")["diverge_fix"]
    after.descend(after.scale * after.x, after.scale * after.y, share * after.limit)
    costs = numbers(capsys.readouterr().out, "cost")
    assert (costs[-1] < costs[0]) == falls


def test_broadcasting_predicts_the_mean_and_the_fix_finds_the_line(printed):
    output = printed("errors.py")
    for cell, expected in [("flat", [0, 2, np.var([1, 2, 3])]), ("flat_fix", [1, 0, 0])]:
        found = [numbers(output[cell], name)[0] for name in ["W", "b", "cost"]]
        assert found == pytest.approx(expected, abs=1e-3)


def test_every_cell_above_the_first_import_of_tensorflow_runs_in_the_page():
    needs = {name: cell.needs for name, cell in page_cells(find_programs(ROOT)[0]["errors.py"]).items()}
    above = list(needs)[: list(needs).index("tensorflow")]
    assert len(above) > 20
    assert [name for name in above if needs[name]] == []


def test_the_mended_products_are_the_errors_and_slopes_of_the_line(cells):
    after = cells("errors.py")["matmul_fix"]
    errors = after.W[0] * after.x + after.W[1] - after.y
    assert after.errors == pytest.approx(errors)
    assert after.slopes == pytest.approx([2 * np.mean(errors * after.x), 2 * np.mean(errors)])


def test_a_weight_moves_only_when_its_update_is_kept_or_run(printed):
    eager, graph = printed("errors.py"), printed("errors_graph.py")
    assert numbers(eager["stuck"], "W") == [5, 5, 5]
    assert numbers(eager["stuck_fix"], "W") == pytest.approx([1 + 4 / 15**n for n in (1, 2, 3)], abs=1e-4)
    assert numbers(graph["not_run"] + graph["not_run_fix"], "W") == [5, 4]


def test_adams_first_step_is_as_long_as_its_rate(printed):
    assert numbers(printed("errors.py")["adam_fix"], "W") == pytest.approx([5 - 0.1], abs=1e-4)


def test_a_perfect_regression_has_no_accuracy(cells):
    after = cells("errors.py")["accuracy_fix"]
    assert (after.loss, after.accuracy, after.rmse) == (0, 0, 0)


def test_keras_reaches_the_least_squares_line_only_on_standardised_data(cells):
    raw, mended = (cells("errors.py")[name] for name in ("disagree", "disagree_fix"))
    W, b = np.polyfit(raw.heights, raw.masses, 1)
    assert abs(raw.b - b) > abs(b) / 2
    assert (mended.W, mended.b) == pytest.approx((W, b), rel=1e-4)


@pytest.mark.parametrize(
    ("cell", "warning"),
    [
        ("diverge", "invalid value encountered in scalar subtract"),
        ("exp_overflow", "overflow encountered in exp"),
        ("log_zero", "divide by zero encountered in log"),
    ],
)
def test_a_cell_that_hides_a_warning_hides_the_one_that_the_page_quotes(cells, cell, warning):
    [code] = [found.body for found in find_programs(ROOT)[0]["errors.py"].cells if found.name == cell]
    with pytest.warns(RuntimeWarning) as caught:
        exec(code.replace('all="ignore"', 'all="warn"'), dict(vars(cells("errors.py")[cell])))
    assert warning in [str(found.message) for found in caught]
    for language in ["en", "ko"]:
        assert f"`RuntimeWarning: {warning}`" in (DOCS / f"errors.{language}.md").read_text(encoding="utf-8")


def test_the_safe_sigmoid_and_cost_are_tensorflows(cells):
    import tensorflow as tf

    p = cells("errors.py")["log_zero_fix"]
    np.testing.assert_allclose(p.H, tf.sigmoid(p.scores))
    np.testing.assert_allclose(p.each, tf.nn.sigmoid_cross_entropy_with_logits(p.labels.astype(float), p.scores))
