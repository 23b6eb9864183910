import numpy as np
import pytest


@pytest.fixture
def lesson(cells):
    return cells("many_features.py")


def test_descent_finds_the_least_squares_weights(lesson):
    cell = lesson["convert"]
    assert cell.X.shape == (342, 4)
    np.testing.assert_allclose(cell.W, np.linalg.lstsq(cell.X, cell.y)[0], rtol=1e-8)
    assert cell.weights == pytest.approx([4.1618, 20.0495, 50.2692], abs=5e-5)
    assert cell.bias == pytest.approx(-6424.76, abs=5e-3)


def test_gradient_matches_finite_differences_for_any_width(lesson):
    cell = lesson["measure"]
    random = np.random.default_rng(0)
    X, y, W = random.normal(size=(20, 7)), random.normal(size=20), random.normal(size=7)
    assert cell.gradient(X, y, W) == pytest.approx(cell.measure(X, y, W))


def test_condition_numbers(lesson):
    cell = lesson["condition"]
    assert cell.kappa_X == pytest.approx(np.linalg.cond(cell.X) ** 2)
    assert cell.kappa_Z == pytest.approx(np.linalg.cond(cell.Z) ** 2)
    assert f"{cell.kappa_X:.1e} {cell.kappa_Z:.1f}" == "3.0e+07 8.7"


def test_condition_number_bounds_the_gap_and_gives_its_final_factor(lesson):
    cell = lesson["race"]
    assert np.all(cell.gap_Z <= cell.bound + 1e-12)
    assert cell.gap_Z[100] / cell.gap_Z[99] == pytest.approx(1 - 1 / cell.kappa_Z)
    assert 0 < cell.needed <= cell.steps_Z
    assert cell.gap_X[100] > 0.9999


def test_one_correlation_explains_only_part_of_the_condition_number(lesson):
    cell = lesson["together"]
    assert cell.correlations == pytest.approx(np.corrcoef(cell.features.T))
    assert cell.kappa_pair == pytest.approx((1 + cell.length_flipper) / (1 - cell.length_flipper))
    assert cell.kappa_Z == pytest.approx(np.linalg.cond(np.corrcoef(cell.features.T)))


def test_limit_separates_convergence_from_divergence(lesson):
    cell = lesson["limit"]
    below, above = (cell.descend(cell.Z, cell.y, share * cell.limit, 2000)[-1] for share in (0.995, 1.005))
    assert below == pytest.approx(np.linalg.lstsq(cell.Z, cell.y)[0])
    assert cell.cost(cell.Z, cell.y, above) > 1e12


def test_a_column_of_weights_learns_only_the_mean(lesson):
    cell = lesson["trap"]
    np.testing.assert_allclose(cell.Z @ cell.W_column, cell.y.mean(), atol=1)
    assert cell.cost(cell.Z, cell.y, cell.W_column) == pytest.approx(cell.y.var())


def test_the_explorer_ends_near_the_least_squares_predictions(lesson):
    cell = lesson["explore"]
    best = cell.Z @ np.linalg.lstsq(cell.Z, cell.y)[0]
    assert not cell.predictions[0].any()
    np.testing.assert_allclose(cell.predictions[-1], best, rtol=0.01)
