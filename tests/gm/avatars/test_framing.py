import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablehand.gm.avatars.framing import Framing

SIDES, SHARES = st.integers(1, 2560), st.floats(-3, 3)


@given(SIDES, SIDES, st.lists(st.tuples(st.floats(0, 20), SHARES, SHARES), max_size=6))
def test_the_square_never_leaves_the_picture(width, height, moves):
    framing = Framing.of(width, height)
    for zoom, right, down in moves:
        framing = framing.zoomed(zoom, down, right).moved(right, down)
    left, top, side, _ = framing.square()
    assert 0 <= left < left + side <= width
    assert 0 <= top < top + side <= height


def test_zooming_keeps_the_point_under_the_pointer():
    closer = Framing.of(400, 400).zoomed(2, 0.25, -0.25)
    assert (closer.x + closer.side / 4, closer.y - closer.side / 4) == pytest.approx((300, 100))
