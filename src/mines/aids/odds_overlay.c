#include "mines/aids/odds_overlay.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "mines/aids/explain.h"
#include "mines/field.h"
#include "mines/spec.h"
#include "mines/view/tiles.h"
#include "ui/text.h"

enum {
    SWATCH_COLUMNS = 2,
    LEGEND_GAP = 2,
};

/* A few bands are easier to tell apart than a smooth scale, and survive a small palette. */
static const struct band {
    const char *label;
    int below;            /* in percent */
    enum mines_role from; /* its colour is `mix` percent of the way between these */
    enum mines_role to;
    int mix;
    struct glyph texture; /* for a terminal without shades */
} bands[] = {
    {N_("safe"), 1, ROLE_SAFE, ROLE_SAFE, 0, {""}},
    {"<15%", 15, ROLE_SAFE, ROLE_RISKY, 60, {".."}},
    {"<30%", 30, ROLE_RISKY, ROLE_RISKY, 0, {"::"}},
    {"<60%", 60, ROLE_RISKY, ROLE_MINED, 35, {"%%"}},
    {"<100%", PERCENT, ROLE_RISKY, ROLE_MINED, 65, {"##"}},
    {N_("mine"), PERCENT + 1, ROLE_MINED, ROLE_MINED, 0, {""}},
};

static bool is_on(const struct odds_overlay *overlay, const struct scene *scene)
{
    const enum phase phase = own_field(scene->seat)->phase;
    return phase == PHASE_LOST ? overlay->on_lost : overlay->on && phase != PHASE_WON;
}

void odds_overlay_toggle(struct odds_overlay *overlay, const struct scene *scene)
{
    const bool on = !is_on(overlay, scene);
    odds_overlay_free(overlay);
    overlay->on = on;
    overlay->on_lost = on && own_field(scene->seat)->phase == PHASE_LOST;
}

void odds_overlay_free(struct odds_overlay *overlay)
{
    forecast_free(&overlay->forecast);
    *overlay = (struct odds_overlay){0};
}

bool odds_overlay_think(struct odds_overlay *overlay, const struct scene *scene,
                        const struct sight *sight)
{
    const struct minefield *field = own_field(scene->seat);
    overlay->on_lost &= field->phase == PHASE_LOST;
    if (!is_on(overlay, scene) || position_key_is_current(overlay->key, scene)) {
        return false;
    }
    forecast_free(&overlay->forecast);
    overlay->key = position_key_take(scene);
    overlay->forecast =
        minefield_is_dealt(field) ? forecast_take(sight) : forecast_all_safe(field->sight.size);
    return true;
}

bool odds_overlay_shows(const struct odds_overlay *overlay, const struct scene *scene)
{
    return overlay->forecast.chances != NULL && is_on(overlay, scene);
}

static bool is_certain(const struct band *band)
{
    return band->texture.text[0] == '\0';
}

static struct tile_note note_of_band(const struct look *look, const struct band *band)
{
    struct tile_note note = {
        .tint = TINT_WEAK,
        .paper = colour_mix(look->colours[band->from], look->colours[band->to], band->mix),
    };
    if (is_certain(band)) {
        note.label = look->glyphs[band->from == ROLE_SAFE ? GLYPH_SAFE : GLYPH_MINED];
    } else if (look->depth != DEPTH_RICH) {
        /* Among eight colours, a tint would be the very one of a safe cell or of a mine. */
        note = (struct tile_note){.label = band->texture};
    }
    return note;
}

void odds_overlay_annotate(const struct odds_overlay *overlay, const struct scene *scene,
                           const struct sight *sight, struct point cell, struct size tile,
                           struct tile_note *note)
{

    if (tile_is_number(sight_tile(sight, cell))) {
        return;
    }
    const int percent = chance_in_parts(forecast_chance(&overlay->forecast, cell), PERCENT);
    const struct band *band = bands;
    while (percent >= band->below) {
        band++;
    }
    *note = note_of_band(scene->look, band);
    /* Small tiles full of digits would run together, and without shades pass for open cells. */
    const bool legible =
        tile.height > 1 || (scene->look->depth == DEPTH_RICH && sight_touches_number(sight, cell));
    if (sight_tile(sight, cell) != TILE_COVERED) {
        /* The player's own mark stays in sight. */
        note->badge = percent == 0 ? note->label : (struct glyph){""};
        note->label = (struct glyph){""};
    } else if (legible && percent > 0 && percent < PERCENT) {
        note->percent = percent;
    }
}

void odds_overlay_write(const struct odds_overlay *overlay, const struct sight *sight,
                        struct point cursor, struct buffer *out)
{
    const struct forecast *forecast = &overlay->forecast;
    if (tile_is_number(sight_tile(sight, cursor))) {
        buffer_add(out, forecast->exact ? _("Chance of a mine, in percent")
                                        : _("Estimated chance of a mine, in percent"));
    } else {
        buffer_printf(out, _("Chance of a mine here: %s"),
                      explain_chance(forecast_chance(forecast, cursor), forecast->exact).text);
    }
}

/* Zero for a pattern that large tiles do not use, since they have room for the percentage. */
static int legend_entry_width(const struct look *look, struct size tile, const struct band *band)
{
    const bool used = look->depth == DEPTH_RICH || tile.height == 1 || is_certain(band);
    return used ? SWATCH_COLUMNS + 1 + text_width(_(band->label)) + LEGEND_GAP : 0;
}

void odds_overlay_draw_legend(struct canvas *canvas, const struct scene *scene, struct rect row,
                              struct size tile)
{
    const struct look *look = scene->look;
    int width = -LEGEND_GAP;
    for (size_t i = 0; i < COUNT_OF(bands); i++) {
        width += legend_entry_width(look, tile, &bands[i]);
    }
    int x = row.x + (row.width - width) / 2;
    for (size_t i = 0; i < COUNT_OF(bands) && width <= row.width; i++) {
        const int entry = legend_entry_width(look, tile, &bands[i]);
        if (entry == 0) {
            continue;
        }
        const struct tile_view view = {TILE_COVERED, .note = note_of_band(look, &bands[i])};
        const struct rect swatch = {x, row.y, SWATCH_COLUMNS, 1};
        tile_draw(canvas, scene, swatch, &view);
        canvas_text(canvas, x + SWATCH_COLUMNS + 1, row.y, _(bands[i].label),
                    look_text(look, ROLE_TEXT, ROLE_BACKGROUND));
        x += entry;
    }
}
