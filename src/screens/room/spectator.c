#include "screens/room/spectator.h"

#include "base/language.h"
#include "session/room_link.h"

const struct key_hint spectator_hints[] = {
    {ACTION_GAME, 2, .label = N_("follow another")}, {ACTION_NEW, 1, .label = N_("leave")}, {0}};

static void follow(struct spectator *spectator, const struct round *round, int seat)
{
    if (seat != NO_SEAT) {
        *spectator =
            (struct spectator){spectator->front, seat, round_is_in(round, seat), .chosen = true};
    }
}

void spectator_start(struct spectator *spectator, const struct session *session)
{
    const struct room_client *client = &session->room->client;
    const int first = client->own != NO_SEAT ? client->own : 0;
    *spectator =
        (struct spectator){session->game->open(NULL), first, .was_in = true, .chosen = true};
}

void spectator_stop(struct spectator *spectator, const struct session *session)
{
    if (spectator->front != NULL) {
        session->game->close(spectator->front);
    }
    *spectator = (struct spectator){0};
}

struct scene spectator_scene(const struct spectator *spectator, const struct session *session)
{
    const struct room_client *client = &session->room->client;
    struct scene scene = session_scene(session);
    scene.round = &client->round;
    scene.round_seat = spectator->followed;
    scene.starts_at = client->starts_at;
    scene.seats = &client->round.seats[spectator->followed];
    scene.seat_count = 1;
    scene.stage = stage_of(scene.seats) == STAGE_READY ? STAGE_COUNTDOWN : stage_of(scene.seats);
    scene.replay = true;
    return scene;
}

millis spectator_tick(struct spectator *spectator, const struct session *session)
{
    const struct room_client *client = &session->room->client;
    const struct round *round = &client->round;
    if (spectator->was_in && client->running && !round_is_in(round, spectator->followed)) {
        follow(spectator, round, round_next_in(round, spectator->followed, 1));
    }
    const struct scene scene = spectator_scene(spectator, session);
    const bool another = spectator->chosen;
    spectator->chosen = false;
    return session->game->room->follow(spectator->front, &scene, another);
}

bool spectator_handle(struct spectator *spectator, const struct session *session,
                      const struct event *event, int action)
{
    const struct scene scene = spectator_scene(spectator, session);
    const bool stroke = event_is_keystroke(event);
    int seat = NO_SEAT;
    if (stroke && (action == ACTION_GAME + 1 || event->key.key.code == CODE_TAB)) {
        seat = scene_rival(&scene, 1);
    } else if (stroke && action == ACTION_GAME) {
        seat = scene_rival(&scene, scene.round->count - 1);
    } else if (event->kind == EVENT_MOUSE && mouse_is_click(&event->mouse)) {
        seat = session->game->room->rival_at(spectator->front, &scene, event->mouse.at);
    }
    follow(spectator, scene.round, seat);
    return seat != NO_SEAT;
}
