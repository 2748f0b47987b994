import os
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QColorSpace, QImage, QTransform

from tablehand.art.pictures.intake import encoded, prepare
from tablehand.core.pictures import HEAVIEST, LONGEST, header_of, is_keepable
from tablehand.core.refusal import Refusal
from tests.pictures import CORNERS, chunk, noise, png, quartered, saved

pytestmark = pytest.mark.usefixtures("qapp")
KINDS = ("jpeg", "png", "webp")
Format = QImage.Format


def assert_quartered(image, size=(120, 80)):
    assert image.size().toTuple() == size
    for place, colour in enumerate(CORNERS):
        x, y = (1 + place % 2 * 2) * size[0] // 4, (1 + place // 2 * 2) * size[1] // 4
        assert image.pixelColor(x, y).getRgb() == pytest.approx(QColor(colour).getRgb(), abs=8)


def with_exif(data, kind, orientation, order=">"):
    """With a GPS block, whose one entry is the text WHEREABOUTS."""
    exif = b"MM" if order == ">" else b"II"
    exif += struct.pack(f"{order}HIH", 42, 8, 2)
    exif += struct.pack(f"{order}HHIHxx", 0x112, 3, 1, orientation)
    exif += struct.pack(f"{order}HHII4x", 0x8825, 4, 1, 38)
    exif += struct.pack(f"{order}HHHII4x", 1, 0x12, 2, 12, 56) + b"WHEREABOUTS\0"
    if kind == "jpeg":
        return data[:2] + b"\xff\xe1" + (len(exif) + 8).to_bytes(2) + b"Exif\0\0" + exif + data[2:]
    if kind == "png":
        return data[:33] + chunk(b"eXIf", exif) + data[33:]
    body = data[8:] + b"EXIF" + struct.pack("<I", len(exif)) + exif
    return b"RIFF" + struct.pack("<I", len(body)) + body


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_is_known_by_its_content_on_any_thread(kind, tmp_path):
    path = tmp_path / "Señora.gif"
    path.write_bytes(saved(quartered(), kind))
    assert header_of(path.read_bytes()) == (kind, 120, 80)
    with ThreadPoolExecutor() as workers:
        assert_quartered(workers.submit(prepare, path).result())


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("orientation", range(1, 9))
def test_it_is_turned_upright(kind, orientation):
    lying = quartered().transformed(QTransform().rotate((0, 180, 270, 90)[(orientation - 1) // 2]))
    if orientation in (2, 4):
        lying = lying.flipped(Qt.Orientation.Horizontal)
    elif orientation in (5, 7):
        lying = lying.flipped(Qt.Orientation.Vertical)
    assert_quartered(
        prepare(with_exif(saved(lying, kind), kind, orientation, "<>"[orientation % 2]))
    )


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("clear", [False, True])
def test_nothing_but_the_pixels_is_kept(kind, clear):
    image = quartered().convertToFormat(Format.Format_ARGB32)
    image.setPixelColor(0, 0, QColor(0, 0, 0, 0 if clear else 255))
    image.setText("Author", "WHODUNNIT")
    image.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3))
    data = with_exif(saved(image, kind), kind, 1)
    assert b"WHEREABOUTS" in data
    assert b"WHODUNNIT" in data or kind == "webp"
    for kept in (encoded(prepare(data), 100), encoded(image, 100)):
        for trace in (b"WHEREABOUTS", b"WHODUNNIT", b"Exif", b"EXIF", b"ICC"):
            assert trace not in kept
        assert QImage.fromData(kept).textKeys() == []


@pytest.mark.parametrize(
    ("kind", "pixels"),
    [
        ("jpeg", Format.Format_CMYK8888),
        ("png", Format.Format_RGBA64),
        ("png", Format.Format_Indexed8),
        ("png", Format.Format_ARGB32),
    ],
)
def test_any_depth_comes_out_as_plain_colour(kind, pixels):
    image = prepare(saved(quartered().convertToFormat(pixels), kind))
    assert_quartered(image)
    assert header_of(encoded(image, 120)).kind == "jpeg"


@pytest.mark.parametrize("kind", KINDS)
def test_a_colour_profile_is_applied(kind):
    image = quartered()
    image.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    wide = image.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.AdobeRgb))
    assert wide.pixelColor(9, 9).red() < 180
    assert_quartered(prepare(saved(wide, kind)))


def test_what_is_see_through_stays_so():
    image = QImage(40, 40, Format.Format_ARGB32)
    image.fill(QColor(200, 40, 40, 90))
    kept = prepare(encoded(prepare(saved(image, "png")), 20))
    assert kept.pixelColor(9, 9).getRgb() == pytest.approx((200, 40, 40, 90), abs=5)


def test_an_animation_gives_its_first_frame():
    data = saved(quartered(), "png")
    later = chunk(b"fcTL", bytes(26)) + chunk(b"fdAT", bytes(4) + zlib.compress(bytes(999)))
    assert_quartered(
        prepare(data[:33] + chunk(b"acTL", bytes(8)) + data[33:-12] + later + data[-12:])
    )


@pytest.mark.parametrize("kind", KINDS)
def test_a_large_picture_is_scaled_down_and_a_small_one_never_up(kind):
    image = prepare(saved(quartered(LONGEST * 2, 160), kind))
    assert_quartered(image, (LONGEST, 80))
    assert header_of(encoded(image, 960))[1:] == (960, 20)
    assert header_of(encoded(image, 10))[1:] == (10, 1)
    assert header_of(encoded(quartered(), 960))[1:] == (120, 80)


def test_a_picture_that_will_not_compress_is_made_to_fit():
    image = prepare(noise(1, 2400))
    assert len(saved(image, "jpeg")) > HEAVIEST
    assert is_keepable(encoded(image, LONGEST))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x1cftypmif1\0\0\0\0mif1avifmiaf", "AVIF"),
        (b"GIF89a\x01\0\x01\0", "GIF"),
        (b'<?xml version="1.0"?>\n<!-- a map -->\n<svg width="9"/>', "SVG"),
        (b"%PDF-1.7\n", "PDF"),
        (b"II*\0\x08\0\0\0", "TIFF"),
        (b"<html>Not found</html>", "not a JPEG, PNG or WebP"),
        (png(12_000, 9_000, b""), "12,000 × 9,000, which is over 100 megapixels"),
        (png(0, 0, b""), "damaged"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_refusal_names_the_cause(content, cause, tmp_path):
    (tmp_path / "map.jpg").write_bytes(content)
    with pytest.raises(Refusal, match=cause):
        prepare(tmp_path / "map.jpg")


def test_what_is_not_a_fit_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.png").open("wb") as file:
        file.truncate(40 * 1024**2 + 1)
    sources = {tmp_path / "huge.png": "over 40 MB", tmp_path: "folder", tmp_path / "no": "missing"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        sources[tmp_path / "pipe"] = "not a file"
    for source, cause in (*sources.items(), (QImage(), "empty")):
        with pytest.raises(Refusal, match=cause):
            prepare(source)


@pytest.mark.parametrize("kind", KINDS)
@given(st.floats(0, 1))
def test_a_file_that_is_cut_off_anywhere_is_refused(kind, share):
    data = saved(quartered(), kind)
    with pytest.raises(Refusal, match="cut off"):
        prepare(data[: 12 + int((len(data) - 13) * share)])


def test_what_follows_a_picture_is_ignored():
    """A phone puts a film there."""
    for kind in KINDS:
        assert_quartered(prepare(saved(quartered(), kind) + b"\xff\xda" * 999))


def test_packed_text_is_never_unpacked():
    data, bomb = saved(quartered(), "png"), chunk(b"zTXt", b"a\0\0" + zlib.compress(bytes(10**7)))
    assert_quartered(prepare(data[:33] + bomb + data[33:]))  # libpng would warn of its size


@pytest.mark.no_qt_log
@pytest.mark.parametrize("kind", KINDS)
@given(st.dictionaries(st.integers(0, 250), st.integers(0, 255), max_size=4))
def test_a_garbled_file_gives_a_picture_or_a_refusal(kind, changes):
    data = bytearray(with_exif(saved(quartered(), kind), kind, 6))
    for place, value in changes.items():
        data[place] = value
    try:
        assert is_keepable(encoded(prepare(bytes(data)), 50))
    except Refusal as refusal:
        assert str(refusal).endswith(".")  # noqa: PT017
