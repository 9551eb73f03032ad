"""Write the icon in each system's format: python build/tasks.py icons FOLDER"""

import argparse
import struct
from io import BytesIO
from pathlib import Path

import pygame

ICON = Path(__file__).resolve().parents[2] / "assets" / "icon.svg"

ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
# The entries that macOS reads as PNG. It derives the plain 16 and 32 from their doubles.
ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}


def png(size: int) -> bytes:
    file = BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(ICON, (size, size)), file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    images = [png(size) for size in ICO_SIZES]
    directory = struct.pack("<HHH", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in zip(ICO_SIZES, images, strict=True):
        side = size % 256  # one byte, in which 0 stands for 256
        directory += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images)


def icns() -> bytes:
    def block(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return block(b"icns", b"".join(block(kind, png(size)) for kind, size in ICNS_SIZES.items()))


def banner() -> pygame.Surface:
    """Paint the side of the Windows installer's pages, at twice its size of 164 by 314."""
    side = pygame.Surface((328, 628), depth=24)
    side.fill("#0d3b36")
    icon = pygame.image.load_sized_svg(ICON, (240, 240))
    side.blit(icon, icon.get_rect(center=(164, 200)))
    return side


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "doublets.png").write_bytes(png(256))
    (folder / "doublets.ico").write_bytes(ico())
    (folder / "doublets.icns").write_bytes(icns())
    pygame.image.save(banner(), folder / "banner.bmp")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    main(parser.parse_args().folder)
