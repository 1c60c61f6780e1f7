"""Writes app/typeface.woff2: Atkinson Hyperlegible Next, with no slash through its zero.

Children are taught an open zero, and the typeface has no feature that gives one.
Run it from the project's root after `pip install fonttools brotli`, and only if the typeface is upgraded.
"""

from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import GlyphCoordinates

NAME = "atkinson-hyperlegible-next"
OUTLINE = 16  # The points of the outside come first, starting at the bottom.
QUARTER = [23, 24, 25, 26, 16]  # The inside's bottom left, which the slash does not touch.


def opened(points: list, margins: list) -> list:
    """The outside, then one hole made by mirroring the clean quarter. It serves points and their variations."""
    twice_x, twice_y = 2 * points[0][0], 2 * points[4][1]
    quarter = [points[index] for index in QUARTER]
    bottom = quarter + [(twice_x - x, y) for x, y in quarter[-2::-1]]
    top = [(x, twice_y - y) for x, y in bottom[-2:0:-1]]
    return points[:OUTLINE] + bottom + top + margins


font = TTFont(f"node_modules/@fontsource-variable/{NAME}/files/{NAME}-latin-wght-normal.woff2", recalcTimestamp=False)
for variation in font["gvar"].variations["zero"]:
    # The last four are the glyph's margins.
    variation.coordinates = opened(variation.coordinates, variation.coordinates[-4:])
zero = font["glyf"]["zero"]
zero.coordinates = GlyphCoordinates(opened(list(zero.coordinates), []))
zero.flags = zero.flags[:OUTLINE] + bytearray([1, 0, 0, 0] * 4)
zero.endPtsOfContours = [OUTLINE - 1, len(zero.coordinates) - 1]
zero.numberOfContours = 2
font.save("app/typeface.woff2")
