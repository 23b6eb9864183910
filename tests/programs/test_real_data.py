import numpy as np
import pytest


@pytest.fixture
def lesson(cells):
    return cells("real_data.py")


def least_squares(x, y):
    return np.linalg.lstsq(np.column_stack([x, np.ones(len(x))]), y)[0]


def test_descent_finds_the_least_squares_line(lesson):
    cell = lesson["convert"]
    assert len(cell.x) == 342
    assert [cell.W, cell.b] == pytest.approx(least_squares(cell.x, cell.y))
    assert [cell.W_best, cell.b_best] == pytest.approx([cell.W, cell.b])
    assert f"{cell.b:.2f} {cell.W:.4f}" == "-5780.83 49.6856"


def test_limits_separate_convergence_from_divergence(lesson):
    cell = lesson["standardise"]
    assert f"{cell.limit:.3e}" == "2.465e-05"
    for x, limit in [(cell.x, cell.limit), (cell.z, 1)]:
        below, above = (cell.descend(x, cell.y, share * limit, 1000) for share in (0.995, 1.005))
        assert cell.cost(x, cell.y, *below) < cell.y.var()
        assert cell.cost(x, cell.y, *above) > 1e12


def test_the_gentle_curvature_predicts_the_crawl(lesson):
    cell = lesson["crawl-line"]
    assert cell.covered == pytest.approx(cell.predicted, rel=0.02)


def test_the_explorer_goes_as_the_page_says(lesson):
    cell = lesson["explore"]
    final = {name: dict(zip(cell.rates, costs[:, -1], strict=True)) for name, costs in cell.costs.items()}
    start = np.mean(cell.y**2)
    assert min(final["raw"].values()) > 2 * cell.lowest
    assert [rate for rate, cost in final["raw"].items() if cost < start] == [1e-6, 1e-5, 2e-5]
    arrived = [rate for rate, cost in final["standardised"].items() if cost < 1.01 * cell.lowest]
    assert arrived == [0.1, 0.3, 0.5, 0.9]
    assert final["standardised"][1.1] > start
    W, b = least_squares(cell.x, cell.y)
    assert cell.lines["standardised"][cell.rates.index(0.5), 1] == pytest.approx(W * cell.ends + b)


def test_rmse_and_r_squared(lesson):
    cell = lesson["residuals"]
    assert cell.rmse**2 == pytest.approx(np.polyfit(cell.x, cell.y, 1, full=True)[1][0] / 342)
    assert cell.explained == pytest.approx(np.corrcoef(cell.x, cell.y)[0, 1] ** 2)
