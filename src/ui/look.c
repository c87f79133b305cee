#include "ui/look.h"

struct style look_style(const struct look *look, int ink, int paper)
{
    return (struct style){look->colours[ink], look->colours[paper], 0};
}

struct style look_text(const struct look *look, int ink, int paper)
{
    struct style style = look_style(look, ink, paper);
    style.ink = colour_legible(style.ink, style.paper);
    return style;
}

struct style look_selection(const struct look *look)
{
    const struct style style = look_text(look, ROLE_SELECTION_TEXT, ROLE_SELECTION);
    return look->depth == DEPTH_NONE ? style_with(style, STYLE_REVERSE) : style;
}

struct style look_bar(const struct look *look, int ink)
{
    const struct style style = look_text(look, ink, ROLE_BAR);
    return look->depth == DEPTH_NONE ? style_with(style, STYLE_REVERSE) : style;
}
