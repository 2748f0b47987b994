"""Upright boxes of whole pixels, as tuples, which Python compares quicker than QRects."""

Box = tuple[int, int, int, int]  # left, top, right and bottom, the last two just outside

# Past this many boxes, one box around them all is quicker to paint than their outline.
_MOST = 48


def joined(boxes: list[Box]) -> list[Box]:
    """Fewer boxes that cover as much: where a thing was and where it is are mostly one."""
    if len(boxes) > _MOST:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return [(min(lefts), min(tops), max(rights), max(bottoms))]
    return merged(boxes)


def merged(boxes: list[Box]) -> list[Box]:
    """Each box that overlaps a larger one grows that one instead."""
    found: list[Box] = []
    for left, top, right, bottom in sorted(boxes, key=_area, reverse=True):
        for place, (x1, y1, x2, y2) in enumerate(found):
            if left < x2 and right > x1 and top < y2 and bottom > y1:
                found[place] = (min(left, x1), min(top, y1), max(right, x2), max(bottom, y2))
                break
        else:
            found.append((left, top, right, bottom))
    return found


def _area(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])
