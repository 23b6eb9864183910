import numpy as np
import pytest


@pytest.mark.parametrize("W", [-3.0, 0.37, 1.0, 30.0])
def test_gradient_is_the_derivative_and_the_common_formula_is_half(cells, W):
    run = cells("gradient.py")["half"]
    slope = pytest.approx(28 / 3 * (W - 1), abs=1e-6)
    assert run.gradient(W) == slope
    assert run.measured(W) == slope
    assert 2 * run.half_gradient(W) == slope


def test_gradient_holds_where_y_differs_from_x(cells, monkeypatch):
    run = cells("gradient.py")["half"]
    monkeypatch.setitem(run.gradient.__globals__, "y", np.array([2.0, -4.0, 7.0]))
    assert run.gradient(0.5) == pytest.approx(run.measured(0.5))
    assert 2 * run.half_gradient(0.5) == pytest.approx(run.measured(0.5))


def test_steps_by_hand(cells):
    run = cells("gradient.py")
    assert run["by_hand"].Ws == pytest.approx([1 + 3 * 0.3**n for n in range(4)])
    assert run["steps"].W == run["by_hand"].W3
    assert pytest.approx(run["steps"].W) == run["same_steps"].W
    assert run["from_left"].new_W == pytest.approx(1 - 3 * 0.3)
    assert pytest.approx(1 + 3 * 1.7**3) == run["uphill"].W


def test_the_path_holds_the_start_and_then_each_step(cells):
    assert cells("gradient.py")["run"].path == pytest.approx(1 + 3 * 0.3 ** np.arange(11))


@pytest.mark.parametrize("h", [1.0, 0.1, 0.01])
def test_a_one_sided_nudge_is_too_high_by_the_part_that_fades(cells, h):
    run = cells("gradient.py")["derivative"]
    assert (run.cost(2 + h) - run.cost(2)) / h - run.gradient(2) == pytest.approx(14 / 3 * h)


def test_the_explorer_closes_in_from_every_start_along_its_tangents(cells):
    run = cells("gradient.py")["explore"]
    gaps = (np.array(run.starts)[:, None] - 1) * (1 - 0.02 * 28 / 3) ** run.steps
    ends, line = run.explorer["shapes"]["line"]
    assert line == pytest.approx((1 + gaps[..., None]) * ends)
    assert np.abs(gaps[:, -1]).max() < 0.02
    across, up = run.explorer["shapes"]["tangent"]
    assert (np.diff(up) / np.diff(across))[..., 0] == pytest.approx(28 / 3 * gaps)


def test_the_home_pages_line_ends_as_the_least_squares_line(cells):
    run = cells("gradient.py")["home"]
    (best,) = np.linalg.lstsq(run.hours[:, None], run.scores)[0]
    assert run.path[-1] == pytest.approx(best, rel=0.01)
    assert (np.diff(run.costs) < 0).all()
