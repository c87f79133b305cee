#include "app/visit.h"

#include <poll.h>
#include <string.h>

#include "base/language.h"
#include "screens/message.h"
#include "screens/room/entrance.h"
#include "screens/room/lobby.h"
#include "session/room_link.h"
#include "sys/clock.h"

enum {
    LINGER_TIME = 1200 /* ms for which the end of a game stays in sight */,
    NEWS_TIME = 6000
};

void visit_launch(struct session *session, const struct arguments *arguments)
{
    const char *way = arguments_way_into_room(arguments);
    struct error error;
    if (way == NULL) {
        return;
    }
    const int guest = strcmp(way, "join") == 0 ? ACTION_JOIN : ACTION_WATCH_ROOM;
    if (entrance_enter(session, strcmp(way, "host") == 0 ? ACTION_HOST : guest,
                       arguments_get(arguments, way), &error)) {
        session->room->vital = true;
    } else {
        session_fail(session, &error);
    }
}

static void save_record(struct session *session)
{
    struct seat *record = &session->room->client.record.seat;
    if (record->log.count > 0) {
        session_post(session, (struct request){REQUEST_SAVE_REPLAY, .seats = {*record}});
        *record = (struct seat){0};
    }
    seat_free(record);
    session->terms.record = NULL;
}

void visit_end(struct visit *visit, struct session *session, bool exiting)
{
    if (session->room != NULL) {
        room_client_give_up(&session->room->client);
        save_record(session);
        follower_close(&visit->spectator.follower);
        room_link_close(session->room, exiting);
        session->room = NULL;
        screens_close_all(&session->screens);
    }
    *visit = (struct visit){0};
}

void visit_set_terms(struct session *session)
{
    const struct room_link *link = session->room;
    session->terms = (struct terms){
        PAUSES_NEVER, .record = link != NULL && link->seated ? &link->client.record.seat : NULL};
}

static void begin_round(struct visit *visit, struct session *session)
{
    struct room_client *client = &session->room->client;
    struct seat seat;
    struct error error;
    follower_close(&visit->spectator.follower);
    visit->number = client->number;
    visit->out_at = NEVER;
    visit->over_at = NEVER;
    session->room->seated =
        client->own != NO_SEAT && seat_start(&seat, session->game->rules,
                                             &client->round.seats[client->own].log.header, &error);
    if (!session->room->seated) {
        spectator_start(&visit->spectator, session->game, client);
        return;
    }
    header_set(&client->record.seat.log.header, HEADER_DATE, number_plain(clock_date()).text);
    screens_close_all(&session->screens);
    session_post_play(session, seat, ORIGIN_ROOM);
}

static void end_round(struct visit *visit, struct session *session)
{
    const struct room_client *client = &session->room->client;
    visit->over_at = session->now;
    save_record(session);
    if (session->room->seated) {
        session->sounds |=
            round_winner(&client->round) == client->own && session_stage(session) == STAGE_RUNNING
                ? EFFECT_WIN
                : 0;
        session->declared = STAGE_OVER;
    }
}

static void report_ending(struct visit *visit, struct session *session)
{
    const struct room_link *link = session->room;
    const bool fatal = link->vital && link->client.roster.count == 0;
    struct error error;
    room_client_explain(&link->client, &error);
    visit_end(visit, session, false);
    if (fatal) {
        session_fail(session, &error);
    } else {
        session_post_new_game(session, ORIGIN_NEW);
        message_open_unasked(session, N_("Room"), error.message);
    }
}

/* Shows the others to a player who is out, and the lobby once there is no round. */
static void move_on(struct visit *visit, struct session *session)
{
    const struct room_client *client = &session->room->client;
    if (session->room->seated && visit->out_at == NEVER && stage_of(session->seats) == STAGE_OVER) {
        visit->out_at = session->now;
    }
    if (client->running && !visit_is_watching(visit) &&
        session->now - LINGER_TIME >= visit->out_at) {
        spectator_start(&visit->spectator, session->game, client);
    }
    const bool rested = client->number == 0 || session->now - LINGER_TIME >= visit->over_at;
    if (!client->running && rested && screens_top(&session->screens) == NULL) {
        lobby_open(session, session->room->seated);
    }
}

/* A watcher may press no key, so it also goes by itself. */
static void pass_on_news(struct visit *visit, struct session *session)
{
    struct error *news = &session->room->client.news;
    if (news->message[0] != '\0') {
        session_notify(session, "%s", news->message);
        session_hold_notice(session, NEWS_TIME / 2);
        visit->news = *news;
        visit->news_ends = session->now + NEWS_TIME;
        news->message[0] = '\0';
    } else if (session->now >= visit->news_ends &&
               strcmp(session->notice.text, visit->news.message) == 0) {
        session->notice.text[0] = '\0';
    }
}

void visit_receive(struct visit *visit, struct session *session)
{
    if (session->room == NULL || session->requests.count > 0) {
        return;
    }
    struct room_client *client = &session->room->client;
    room_link_receive(session->room, session->now);
    if (!wire_is_open(&client->wire)) {
        report_ending(visit, session);
        return;
    }
    pass_on_news(visit, session);
    if (visit->revision != client->revision) {
        visit->revision = client->revision;
        screens_outdate(&session->screens);
    }
    if (visit->number != client->number) {
        begin_round(visit, session);
    } else if (!client->running && visit->over_at == NEVER) {
        end_round(visit, session);
    }
    if (session->requests.count == 0) {
        move_on(visit, session);
    }
}

/* The next change of picture that no line brings. */
static millis next_change(const struct visit *visit, const struct session *session)
{
    const struct room_client *client = &session->room->client;
    const millis since = client->running ? visit->out_at : visit->over_at;
    if (!client->running && visit->over_at == NEVER) {
        return session->now;
    }
    return since != NEVER && since + LINGER_TIME > session->now ? since + LINGER_TIME : NEVER;
}

millis visit_send(struct visit *visit, struct session *session)
{
    struct room_link *link = session->room;
    if (link == NULL) {
        return NEVER;
    }
    const bool seated = link->seated && session->requests.count == 0;
    millis next = room_link_send(link, seated ? &session->seats[OWN_SEAT] : NULL, session->now);
    session_watch(session, link->socket,
                  link->client.wire.out.length > 0 ? POLLIN | POLLOUT : POLLIN);
    if (visit_is_watching(visit)) {
        next = earliest(next, spectator_tick(&visit->spectator, session, link->client.running));
    }
    next = earliest(next, visit->news_ends > session->now ? visit->news_ends : NEVER);
    return earliest(next, next_change(visit, session));
}

bool visit_is_watching(const struct visit *visit)
{
    return visit->spectator.follower.front != NULL;
}

struct scene visit_scene(const struct visit *visit, const struct session *session)
{
    const struct scene own = session_scene(session);
    return visit_is_watching(visit) ? follower_scene(&visit->spectator.follower, &own) : own;
}

bool visit_lets_play(const struct session *session)
{
    return session->room == NULL ||
           (session->room->seated && stage_is_under_way(session_stage(session)));
}
