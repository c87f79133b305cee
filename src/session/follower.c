#include "session/follower.h"

void follower_open(struct follower *follower, const struct game *game, const struct seat *seat)
{
    follower_close(follower);
    *follower = (struct follower){game, game->open(), .seat = seat};
}

void follower_close(struct follower *follower)
{
    if (follower->front != NULL) {
        follower->game->close(follower->front);
    }
    *follower = (struct follower){0};
}

struct scene follower_scene(const struct follower *follower, const struct scene *outer)
{
    struct scene scene = *outer;
    scene.activity = BY_HEADER;
    scene.seat = follower->seat;
    scene.stage = stage_of(follower->seat);
    scene.countdown = 0;
    if (scene.stage == STAGE_READY && follower->countdown.ends_at != 0) {
        scene.stage = STAGE_COUNTDOWN;
        scene.countdown = countdown_left(follower->countdown, scene.now);
    }
    scene.paused = follower->paused;
    scene.replay = true;
    scene.round = follower->round;
    scene.round_seat = follower->round_seat;
    return scene;
}

millis follower_tick(struct follower *follower, const struct scene *outer)
{
    const struct scene scene = follower_scene(follower, outer);
    const bool another = !follower->has_shown;
    follower->has_shown = true;
    return earliest(follower->game->room->follow(follower->front, &scene, another),
                    countdown_deadline(follower->countdown, scene.now));
}

void follower_draw(const struct follower *follower, const struct scene *outer,
                   struct canvas *canvas)
{
    const struct scene scene = follower_scene(follower, outer);
    canvas_clear(canvas, look_style(scene.look, ROLE_TEXT, ROLE_BACKGROUND));
    const struct rect whole = canvas_clip(canvas, scene.area);
    follower->game->draw(follower->front, &scene, canvas);
    canvas->clip = whole;
}
