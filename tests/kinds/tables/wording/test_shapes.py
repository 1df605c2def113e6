import pytest

from howcome.kinds.tables.wording.shapes import Shape, shape_of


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
    assert shape_of([0.5, 0.4, 0.5, 0.9], 0.02).starts == 2
    assert shape_of([0.1, 0.3, 0.5, 0.7], 0.02).starts is None
