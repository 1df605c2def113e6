import pytest

from howcome.kinds.tables.wording.shapes import Shape, shape_of


@pytest.mark.parametrize(
    ("scores", "shape"),
    [
        ([0.1, 0.2, 0.3, 0.4, 0.5], Shape(1, (0, 2, 4))),
        ([0.7, 0.5, 0.3, 0.3, 0.29, 0.3], Shape(-1, (0, 1, 2), levels_off=True)),
        ([0.99, 0.99, 0.98, 0.99, 0.35], Shape(-1, (3, 4), waits=True)),
        ([0.2, 0.8, 0.5, 0.1], Shape(1, (0, 1, 3), turns=True)),
        ([0.8, 0.75, 0.45, 0.6, 0.2], Shape(-1, (0, 2, 4), uneven=True)),
        ([1, 5, 1, 5, 1], Shape(0, (0, 1))),
    ],
)
def test_a_curve_is_told_by_its_shape(scores, shape):
    assert shape_of(list(range(len(scores))), scores) == shape


def test_a_straight_line_does_not_level_off_where_its_points_crowd():
    values = [0, 50, 90, 96, 97, 98, 99, 100]
    assert shape_of(values, values) == Shape(1, (0, 1, 7))


def test_a_part_is_level_only_if_one_figure_can_stand_for_it():
    assert not shape_of(range(5), [2000, 2300, 2900, 7000, 11000], chances=False).waits
    assert not shape_of(range(5), [0.2, 0.98, 0.99, 0.92, 0.96]).levels_off
