"""Cuts the embedded fonts in assets/fonts from Debian's fonts-inter and fonts-noto-cjk.

Needs fontTools. Run it from anywhere: python3 scripts/cut_fonts.py
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SYSTEM = Path("/usr/share/fonts/opentype")
ASSETS = Path(__file__).resolve().parent.parent / "assets" / "fonts"
NOTO = SYSTEM / "noto" / "NotoSansCJK-Regular.ttc"
SIMPLIFIED_FACE, TRADITIONAL_FACE = 2, 3


def spans(*pairs: tuple[int, int]) -> set[int]:
    """Every code point of the inclusive ranges."""
    return {point for first, last in pairs for point in range(first, last + 1)}


def encoded(encoding: str, first: int, last: int) -> set[int]:
    """The characters that a double-byte encoding has between two codes."""
    decoded = (code.to_bytes(2, "big").decode(encoding, "ignore") for code in range(first, last + 1))
    return {ord(text) for text in decoded if len(text) == 1 and ord(text) > 0x2E7F}


WESTERN = spans(
    (0x20, 0x7E),
    (0xA0, 0x17F),  # Latin
    (0x218, 0x21B),
    (0x384, 0x3CE),  # Greek
    (0x400, 0x45F),  # Cyrillic
    (0x490, 0x491),
    (0x2009, 0x2044),  # punctuation
    (0x2070, 0x209C),  # super- and subscripts
    (0x2190, 0x2199),  # arrows
    (0x2200, 0x22FF),  # mathematics
) | {ord(c) for c in "ᵏᵖᵗ€™№⇒⇔✓✗"}

EASTERN = spans(
    (0x2460, 0x2473),  # circled numbers
    (0x3000, 0x301F),  # punctuation
    (0x3041, 0x30FF),  # kana
    (0xFF01, 0xFF5E),  # full-width forms
) | {ord(c) for c in "“”‘’…—·∈阈斐"}


def cut(source: Path, name: str, points: set[int], face: int = 0) -> None:
    """Writes the part of a font that holds these characters."""
    options = subset.Options()
    # No ligatures or contextual forms: "->" in a title must stay those two characters.
    options.layout_features = ["kern", "tnum", "mark", "ccmp"] if source != NOTO else []
    options.hinting = False
    options.name_IDs = [0, 1, 2, 3, 4, 5, 6, 13, 14]
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    font = TTFont(source, fontNumber=face, recalcTimestamp=False)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=points)
    cutter.subset(font)
    font.save(ASSETS / name)


def main() -> None:
    for weight in ("Regular", "SemiBold"):
        cut(SYSTEM / "inter" / f"Inter-{weight}.otf", f"Inter-{weight}.otf", WESTERN)
    gb2312_level_1 = encoded("gb2312", 0xB0A1, 0xD7F9)
    common_big5 = encoded("big5", 0xA440, 0xC67E)
    cut(NOTO, "NotoSansSC-Regular.otf", EASTERN | gb2312_level_1, SIMPLIFIED_FACE)
    cut(NOTO, "NotoSansTC-Regular.otf", EASTERN | common_big5, TRADITIONAL_FACE)


if __name__ == "__main__":
    main()
