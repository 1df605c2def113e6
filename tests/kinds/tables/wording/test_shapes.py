import pytest

from howcome.kinds.tables.wording.shapes import Shape, shape_of, trend


@pytest.mark.parametrize(
    ("scores", "shape"),
    [
        ([0.5, 0.51, 0.49], Shape(0)),
        ([0.1, 0.2, 0.3, 0.4, 0.5], Shape(1, (2, 4))),
        ([0.7, 0.5, 0.3, 0.3, 0.29, 0.3], Shape(-1, (1, 2), levels_off=True)),
        ([0.2, 0.8, 0.5, 0.1], Shape(1, (1,), back=3)),
        ([0.8, 0.75, 0.4, 0.6, 0.2], Shape(-1, (2, 4), uneven=True)),
    ],
)
def test_a_curve_is_told_by_its_shape(scores, shape):
    assert shape_of(scores, 0.02) == shape


def test_a_cliff_is_not_told_as_a_slope():
    assert shape_of([0.99, 0.99, 0.98, 0.99, 0.35], 0.02).starts == 3
    assert shape_of([0.5, 0.4, 0.5, 0.9], 0.02).uneven
    assert shape_of([0.1, 0.3, 0.5, 0.7], 0.02).starts is None


def test_a_curve_levels_off_only_where_little_is_left():
    assert not shape_of([0.01, 0.3, 0.88, 0.92, 0.96, 0.99, 1.0], 0.02).levels_off
    assert shape_of([0.01, 0.3, 0.88, 0.89, 0.89, 0.89, 0.89], 0.02).levels_off


@pytest.mark.parametrize(("scores", "way"), [([1, 3, 2, 4, 5], 1), ([5, 4, 5, 2, 1], -1), ([1, 5, 1, 5, 1], 0)])
def test_only_a_clear_trend_is_told(scores, way):
    assert trend(scores) == way
