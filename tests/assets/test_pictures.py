import io
import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageOps

from generator.assets.pictures import Pictures
from generator.problems import InputError, Place, Problems
from generator.source.files import Files
from tests.support import write

RED, BLUE = (200, 30, 30), (30, 30, 200)


def flag(size=(64, 32)):
    """Blue, with a red top left quarter."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return image


def saved(image, kind="PNG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def pictures(folder, files):
    return Pictures(Files(write(folder, files), Problems()))


def decoded(pixels):
    size = pixels.width, pixels.height
    mode = {"gray": "L", "rgb": "RGB"}[pixels.space]
    if pixels.encoding == "jpeg":
        image = Image.open(io.BytesIO(pixels.data))
        assert (image.size, image.mode) == (size, mode)
        return image
    return Image.frombytes(mode, size, zlib.decompress(pixels.data))


def printed(folder, data, width_mm=60):
    return pictures(folder, {"a.png": data}).find("a.png").pixels(width_mm)


def refusal(found, name, place=None):
    with pytest.raises(InputError) as caught:
        found.find(name, place)
    return caught.value


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("goblin", "Goblin.PNG"),
        ("goblin", "art/Goblin.PNG"),
        ("Goblin King", "Images/goblin_king.png"),
        ("goblin.jpg", "pictures/goblin.png"),
        ("Art\\Orcs\\chief", "art/orcs/Chief.png"),
        ("orcs/chief", "art/orcs/chief.png"),
        ("Mr. Fog", "art/mr. fog.png"),
        ("Café", "art/cafe\u0301.png"),
    ],
)
def test_names_as_designers_type_them(tmp_path, name, file):
    assert pictures(tmp_path, {file: saved(flag())}).find(name).width == 64


def test_a_picture_beside_the_table_that_names_it(tmp_path):
    found = pictures(tmp_path, {"sea/art/a.png": saved(flag((8, 8))), "art/a.png": saved(flag())})
    assert found.find("a", Place(str(tmp_path / "sea/cards.csv"))).width == 8
    assert found.find("a", Place(str(tmp_path / "cards.csv"))).width == 64


def test_a_missing_picture_is_reported_at_each_place_with_a_suggestion(tmp_path):
    found = pictures(tmp_path, {"art/Goblin.png": saved(flag())})
    for line in (2, 3):
        error = refusal(found, "gobln", Place(str(tmp_path / "cards.csv"), line))
        assert (error.code, error.place.line) == ("missing-picture", line)
        assert error.hint == "did you mean `art/Goblin.png`?"


def test_a_name_that_fits_two_files(tmp_path):
    found = pictures(tmp_path, {"a.png": saved(flag()), "a.jpg": saved(flag(), "JPEG")})
    assert refusal(found, "a").code == "ambiguous-picture"
    assert found.find("A.PNG") is found.find("a.png")


def test_equal_files_are_one_bitmap(tmp_path):
    found = pictures(tmp_path, {"a.png": saved(flag()), "art/b.png": saved(flag())})
    assert found.find("a") is found.find("a.png") is found.find("b")


def test_nothing_outside_the_game_is_read(tmp_path):
    write(tmp_path, {"secret.png": saved(flag())})
    found = pictures(tmp_path / "game", {"game.yaml": ""})
    for name in ("../secret.png", "../secret", str(tmp_path / "secret.png"), "https://x.invalid/a"):
        assert refusal(found, name).code == "outside-game"


def test_a_link_does_not_lead_outside(tmp_path):
    write(tmp_path, {"secret.png": saved(flag())})
    found = pictures(tmp_path / "game", {"game.yaml": ""})
    try:
        (tmp_path / "game/link.png").symlink_to(tmp_path / "secret.png")
        (tmp_path / "game/art").symlink_to(tmp_path)
    except OSError:
        pytest.skip("this account may not make symbolic links")
    assert refusal(found, "link").code == refusal(found, "link.png").code == "outside-game"
    assert refusal(found, "secret").code == "missing-picture"


@pytest.mark.parametrize("options", [{}, {"progressive": True}])
def test_a_plain_jpeg_is_untouched_even_when_named_png(tmp_path, options):
    data = saved(flag(), "JPEG", **options)
    assert printed(tmp_path, data).data == data


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_turns(tmp_path, kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(flag(), kind, exif=exif)
    right = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    bitmap = pictures(tmp_path, {"a.png": data}).find("a")
    image = decoded(bitmap.pixels(60))
    assert image.size == (bitmap.width, bitmap.height) == right.size
    for corner in ((2, 2), (-2, 2), (2, -2), (-2, -2)):
        assert image.getpixel(corner) == pytest.approx(right.getpixel(corner), abs=12)


@pytest.mark.parametrize(
    ("data", "color"),
    [
        (saved(flag().convert("CMYK"), "JPEG"), RED),
        (saved(flag().quantize(4)), RED),
        (saved(flag(), "WEBP", lossless=True), RED),
        (saved(Image.new("I;16", (8, 8), 0x4000)), (64, 64, 64)),
        (saved(Image.new("1", (8, 8), 1)), (255, 255, 255)),
        (saved(Image.new("L", (8, 8), 90), "JPEG"), (90, 90, 90)),
    ],
    ids=["cmyk", "palette", "webp", "16-bit", "1-bit", "gray"],
)
def test_colour_modes(tmp_path, data, color):
    pixels = printed(tmp_path, data)
    assert decoded(pixels).convert("RGB").getpixel((2, 2)) == pytest.approx(color, abs=5)
    assert pixels.alpha is None


def test_a_colour_profile_is_applied(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))
    image = decoded(printed(tmp_path, saved(flag(), "JPEG", icc_profile=swapped)))
    assert image.getpixel((2, 2)) == pytest.approx(BLUE, abs=8)


@pytest.mark.parametrize(
    ("data", "alpha"),
    [
        (saved(Image.new("RGBA", (2, 2), (*RED, 100))), 100),
        (saved(Image.new("LA", (2, 2), (9, 100))), 100),
        (saved(Image.new("RGBA", (2, 2), (*RED, 100)), "WEBP"), 100),
        (saved(Image.new("P", (2, 2), 0), transparency=0), 0),
        (saved(Image.new("RGB", (2, 2), RED), transparency=RED), 0),
        (saved(Image.new("I;16", (2, 2), 300), transparency=300), 0),
    ],
    ids=["rgba", "gray", "webp", "palette", "key", "16-bit"],
)
def test_transparency(tmp_path, data, alpha):
    assert zlib.decompress(printed(tmp_path, data).alpha) == bytes([alpha] * 4)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_only_a_far_larger_picture_is_reduced(tmp_path, kind):
    assert printed(tmp_path, saved(flag((440, 220)), kind), 25.4)[:2] == (440, 220)
    image = decoded(printed(tmp_path, saved(flag((1500, 750)), kind), 25.4))
    assert image.size == (300, 150)
    assert image.getpixel((20, 20)) == pytest.approx(RED, abs=5)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_cut_file_is_found_without_printing(tmp_path, kind):
    data = saved(Image.frombytes("L", (64, 64), random.Random(1).randbytes(4096)), kind)
    for share in (0, 0.01, 0.5, 0.95):
        found = pictures(tmp_path, {"a.png": data[: int(len(data) * share)]})
        assert refusal(found, "a").code == "bad-picture"


def test_damage_inside_a_file_is_found_without_printing(tmp_path):
    png, jpeg = bytearray(saved(flag())), saved(flag(), "JPEG")
    png[60] ^= 1
    table = jpeg.index(b"\xff\xc4") + 5
    files = {
        "a.png": bytes(png),
        "b.jpg": jpeg[:table] + b"\xff" * 8 + jpeg[table + 8 :],
        "c.gif": b"GIF89a",
    }
    found = pictures(tmp_path, files)
    assert {refusal(found, name).code for name in "abc"} == {"bad-picture"}


def test_too_many_pixels(tmp_path):
    data = saved(flag())
    header = b"IHDR" + struct.pack(">II", 50_000, 50_000) + data[24:29]
    data = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    assert "picture pixels" in refusal(pictures(tmp_path, {"a.png": data}), "a").message
