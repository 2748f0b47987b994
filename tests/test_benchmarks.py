import pytest

from benchmarks import figures
from benchmarks.figures import Figure, compared


@pytest.mark.parametrize(
    ("figure", "row"),
    [
        (
            compared("Launch", [290, 310, 9000], [190, 200, 210], "bare window", 1.5),
            "| Launch | 310 ms | 200 ms, bare window | 1.55× | ≤ 1.5× | **missed** |",
        ),
        (
            Figure("Memory", 80, "MB", 1.4, 62.5, "bare window"),
            "| Memory | 80 MB | 62.5 MB, bare window | 1.28× | ≤ 1.4× | met |",
        ),
        (Figure("Idle", 0, "paints", 0), "| Idle | 0 paints |  |  | ≤ 0 paints | met |"),
        (Figure("Idle", 2, "paints", 0), "| Idle | 2 paints |  |  | ≤ 0 paints | **missed** |"),
        (Figure("Frame", 9, "ms", None, 1, "copy"), "| Frame | 9 ms | 1 ms, copy | 9.00× |  |  |"),
    ],
)
def test_a_row_gives_the_ratio_and_the_verdict(figure, row):
    assert str(figure) == row


def test_only_the_table_of_the_page_is_rewritten(tmp_path, monkeypatch):
    monkeypatch.setattr(figures, "machine", lambda: "On a laptop.")
    page, figure = tmp_path / "speed.md", Figure("A step", 800, "bytes", 1000)
    page.write_text("Above\n<!-- figures -->\nStale\n<!-- end of figures -->\nBelow\n")
    figures.write_into(page, [figure])
    assert page.read_text(encoding="utf-8").splitlines() == [
        "Above",
        "<!-- figures -->",
        *figures.HEAD.splitlines(),
        str(figure),
        "",
        "On a laptop.",
        "<!-- end of figures -->",
        "Below",
    ]
