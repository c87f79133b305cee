#include "screens/viewer/playback.h"

#include <stdlib.h>

#include "base/memory.h"
#include "screens/viewer/viewer.h"

static void lend(struct viewer *viewer, const struct app *app)
{
    struct app *shown = &viewer->shown;
    shown->display = app->display;
    shown->look = app->look;
    shown->now = app->now;
    shown->match = (struct match){.seat = playhead_seat(&viewer->head), .replayed = true};
}

struct viewer *viewer_create(const struct app *app, struct seat *replay)
{
    struct viewer *viewer = NEW(struct viewer);
    playhead_open(&viewer->head, replay);
    viewer->shown.game = app->game;
    viewer->shown.config = app->config;
    viewer->shown.front = app->game->open();
    viewer->playing = true;
    viewer->speed = SPEED_NORMAL;
    viewer_anchor(viewer, app->now);
    lend(viewer, app);
    app->game->viewing->begin(&viewer->shown, &viewer->head.whole.log);
    return viewer;
}

void viewer_destroy(struct viewer *viewer)
{
    viewer->shown.game->close(viewer->shown.front);
    playhead_close(&viewer->head);
    free(viewer);
}

void viewer_anchor(struct viewer *viewer, millis now)
{
    viewer->anchor_real = now;
    viewer->anchor_game = viewer->head.time;
}

static bool is_moving(const struct viewer *viewer)
{
    return viewer->playing && !viewer->dragging;
}

millis viewer_follow(struct viewer *viewer, const struct app *app)
{
    if (is_moving(viewer)) {
        const millis passed = (app->now - viewer->anchor_real) * viewer->speed / SPEED_NORMAL;
        playhead_seek(&viewer->head, viewer->anchor_game + passed);
        viewer->playing = !playhead_is_at_end(&viewer->head);
    }
    lend(viewer, app);
    return earliest(playhead_next_change(&viewer->head),
                    app->game->viewing->follow(&viewer->shown));
}

millis viewer_real_time(const struct viewer *viewer, millis game_time)
{
    if (!is_moving(viewer)) {
        return NEVER;
    }
    const millis ahead = (game_time - viewer->anchor_game) * SPEED_NORMAL;
    return viewer->anchor_real + (ahead + viewer->speed - 1) / viewer->speed;
}
