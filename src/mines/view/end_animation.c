#include "mines/view/end_animation.h"

#include <math.h>
#include <string.h>

#include "base/number.h"
#include "mines/field.h"
#include "mines/spec.h"

/* In milliseconds. */
enum {
    FRAME = 40,
    CROSSING = 880, /* for the wave to reach the farthest cell */
    STAGE = 160,    /* for which a cell keeps each look that the wave gives it */
    STAGES = 3,
    DURATION = CROSSING + STAGES * STAGE
};

enum {
    FARTHEST = 48, /* cells; on a larger field the wave has left the window by then */
    EMBER = 45,    /* percent of the way from the colour of the blast to that of an open cell */
    PASTEL = 45
};

struct end_animation end_animation_start(const struct scene *scene)
{
    const struct sight *sight = &own_field(scene->seat)->sight;
    const uint8_t *hit = memchr(sight->tiles, TILE_EXPLODED, (size_t)grid_area(sight->size));
    const struct move *last = log_last_move(&scene->seat->log);
    struct end_animation end_animation = {.started = true, .start = scene->now};
    if (hit != NULL) {
        end_animation.origin = grid_point(sight->size, (int)(hit - sight->tiles));
    } else if (last != NULL) {
        end_animation.origin = (struct point){last->x, last->y};
    }
    return end_animation;
}

bool end_animation_is_running(const struct end_animation *end_animation, const struct scene *scene)
{
    return end_animation->started && scene->look->animated &&
           phase_is_over(own_field(scene->seat)->phase) &&
           scene->now < end_animation->start + DURATION;
}

millis end_animation_deadline(const struct end_animation *end_animation, const struct scene *scene)
{
    if (!end_animation_is_running(end_animation, scene)) {
        return NEVER;
    }
    return scene->now + FRAME - (scene->now - end_animation->start) % FRAME;
}

/* Negative until the wave reaches the cell, and STAGES or more once it has passed. */
static int stage_at(const struct end_animation *end_animation, const struct scene *scene,
                    struct point cell)
{
    const struct size size = own_field(scene->seat)->sight.size;
    const struct point origin = end_animation->origin;
    const double farthest = fmin(hypot(max_int(origin.x, size.width - 1 - origin.x),
                                       max_int(origin.y, size.height - 1 - origin.y)),
                                 FARTHEST);
    const double share = fmin(sqrt(grid_distance(origin, cell)) / farthest, 1);
    const millis age = scene->now - end_animation->start - (millis)(share * CROSSING);
    return age < 0 ? -1 : (int)(age / STAGE);
}

static void set_off_mine(const struct look *look, int stage, struct tile_view *view)
{
    const colour blast = look->colours[ROLE_EXPLODED];
    if (stage < 0) {
        view->tile = TILE_COVERED;
    } else if (stage == 0) {
        view->tile = TILE_EXPLODED;
    } else if (stage < STAGES) {
        view->note = (struct tile_note){
            .tint = TINT_WEAK,
            .paper = colour_mix(blast, look->colours[ROLE_OPEN], EMBER * (stage + 1) / 2),
        };
    }
}

/* One band of colour passes, with stars on every other empty cell. */
static void celebrate(const struct look *look, int stage, struct tile_view *view)
{
    static const enum mines_role colours[STAGES] = {ROLE_FACE, ROLE_SAFE, ROLE_CLUE};
    if (stage < 0 || stage >= STAGES) {
        return;
    }
    view->note = (struct tile_note){
        .tint = TINT_WEAK,
        .paper = colour_mix(look->colours[colours[stage]], look->colours[ROLE_OPEN],
                            view->tile == TILE_FLAG ? 0 : PASTEL / STAGES * stage),
    };
    if (view->tile == TILE_EMPTY && tile_is_dark_square(view)) {
        view->note.label = look->glyphs[GLYPH_STAR];
    }
}

void end_animation_apply(const struct end_animation *end_animation, const struct scene *scene,
                         struct tile_view *view)
{
    if (own_field(scene->seat)->phase == PHASE_WON) {
        celebrate(scene->look, stage_at(end_animation, scene, view->cell), view);
    } else if (view->tile == TILE_MINE) {
        set_off_mine(scene->look, stage_at(end_animation, scene, view->cell), view);
    }
}
