"""The textbooks' two rules, for a number of players that is a power of two."""

from dnc_gallery import Grid, cell, quad, recurrence


@recurrence(pure=True)
def quadrants(n: int) -> Grid:
    if n == 1:
        return cell(1)  #: base
    h = n // 2
    return quad(
        tl=quadrants(h),
        tr=quadrants(h) + h,
        bl=quadrants(h) + h,
        br=quadrants(h),
    )


@recurrence(pure=True)
def doubling(n: int) -> Grid:
    if n == 1:
        return cell(1)  #: base
    a = doubling(n // 2)
    b = a + n // 2
    return quad(tl=a, bl=b, tr=b, br=a)  #: copy
