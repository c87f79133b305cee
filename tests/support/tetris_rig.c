#include <check.h>

#include "support/tetris_rig.h"

#include "support/tetris_picture.h"
#include "tetris/game.h"
#include "tetris/rules/state.h"
#include "tetris/versus/match.h"
#include "tetris/view/board.h"

const struct size tetris_windows[] = {{80, 24}, {120, 40}, {200, 56}, {250, 70}};

void tetris_rig_show(struct rig *rig, struct size window, enum pictures pictures)
{
    rig_display(rig, (struct display){.size = window,
                                      .depth = DEPTH_RICH,
                                      .true_colour = true,
                                      .pictures = pictures,
                                      .cell_pixels = {9, 19}});
}

struct rig *tetris_rig_open(const char *rows, enum block kind, const char *config)
{
    struct rig *rig = rig_open(&tetris_game, "", config);
    struct tetris *game = rig->seat->state;
    game->well = picture_read(rows);
    game->queue.coming[0] = kind;
    rig_keys(rig, "Enter");
    tetris_rig_show(rig, tetris_windows[0], PICTURES_OFF);
    return rig;
}

struct tetris_layout tetris_rig_layout(const struct rig *rig)
{
    const struct scene scene = session_scene(rig->session);
    return tetris_layout_of(&scene, scene.area);
}

struct seat *tetris_rig_opponent(const struct rig *rig)
{
    const struct scene scene = session_scene(rig->session);
    ck_assert_ptr_nonnull(match_of(&scene));
    struct match *match = rig->session->activity.state;
    return &match->round.seats[SIDE_OPPONENT];
}
