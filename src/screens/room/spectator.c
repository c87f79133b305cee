#include "screens/room/spectator.h"

#include "base/language.h"

const struct key_hint spectator_hints[] = {
    {ACTION_GAME, 2, .label = N_("follow another")}, {ACTION_NEW, 1, .label = N_("leave")}, {0}};

static void follow(struct spectator *spectator, int seat)
{
    struct follower *follower = &spectator->follower;
    if (seat != NO_SEAT) {
        follower->seat = &follower->round->seats[seat];
        follower->round_seat = seat;
        follower->has_shown = false;
        spectator->was_in = round_is_in(follower->round, seat);
    }
}

void spectator_start(struct spectator *spectator, const struct game *game,
                     const struct room_client *client)
{
    follower_open(&spectator->follower, game, NULL);
    spectator->follower.round = &client->round;
    spectator->follower.countdown = (struct countdown){ROUND_COUNTDOWN, client->starts_at};
    follow(spectator, client->own != NO_SEAT ? client->own : 0);
    spectator->was_in = true;
}

millis spectator_tick(struct spectator *spectator, const struct session *session, bool running)
{
    struct follower *follower = &spectator->follower;
    const struct scene outer = session_scene(session);
    if (spectator->was_in && running && !round_is_in(follower->round, follower->round_seat)) {
        follow(spectator, round_next_in(follower->round, follower->round_seat, 1));
    }
    return follower_tick(follower, &outer);
}

bool spectator_handle(struct spectator *spectator, const struct session *session,
                      const struct event *event, int action)
{
    const struct scene outer = session_scene(session);
    const struct scene scene = follower_scene(&spectator->follower, &outer);
    const bool stroke = event_is_keystroke(event);
    int seat = NO_SEAT;
    if (stroke && (action == ACTION_GAME + 1 || event->key.key.code == CODE_TAB)) {
        seat = scene_rival(&scene, 1);
    } else if (stroke && action == ACTION_GAME) {
        seat = scene_rival(&scene, scene.round->count - 1);
    } else if (event->kind == EVENT_MOUSE && mouse_is_click(&event->mouse)) {
        seat = session->game->room->rival_at(spectator->follower.front, &scene, event->mouse.at);
    }
    follow(spectator, seat);
    return seat != NO_SEAT;
}
