#include "base/geometry.h"

#include "base/number.h"

bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

bool size_equal(struct size a, struct size b)
{
    return a.width == b.width && a.height == b.height;
}

struct rect rect_intersect(struct rect a, struct rect b)
{
    const int left = max_int(a.x, b.x);
    const int top = max_int(a.y, b.y);
    const int right = min_int(a.x + a.width, b.x + b.width);
    const int bottom = min_int(a.y + a.height, b.y + b.height);
    return (struct rect){left, top, max_int(0, right - left), max_int(0, bottom - top)};
}

struct rect rect_inset(struct rect rect, int columns, int rows)
{
    return (struct rect){rect.x + columns, rect.y + rows, max_int(0, rect.width - 2 * columns),
                         max_int(0, rect.height - 2 * rows)};
}

struct rect rect_centre(struct rect outer, struct size size)
{
    return (struct rect){outer.x + (outer.width - size.width) / 2,
                         outer.y + (outer.height - size.height) / 2, size.width, size.height};
}

struct rect rect_row(struct rect rect, int row)
{
    return (struct rect){rect.x, rect.y + row, rect.width, 1};
}
