/* Whatever a room or a member might be sent, a few bytes at a time while the clock runs. */
#include <string.h>

#include "mines/room_rules.h"
#include "room/client.h"
#include "room/server.h"
#include "target.h"
#include "tetris/versus/room_rules.h"

enum {
    CHUNK_SIZE = 16,
    STEP = 400,
    GREETING_TIME = 3 * STEP
};

static void feed(struct wire *wire, const char **bytes, size_t *length)
{
    const size_t count = *length < CHUNK_SIZE ? *length : CHUNK_SIZE;
    buffer_append(&wire->in, *bytes, count);
    *bytes += count;
    *length -= count;
}

/* An honest member, who watches, must be able to follow whatever the room makes of the input. */
static void run_room(const struct room_rules *room_rules, const char *bytes, size_t length)
{
    struct header setup = {0};
    header_set(&setup, "rounds", "1");
    struct room_server *server = room_server_create(room_rules, &setup, NULL);
    struct wire *wire = &server->callers[room_server_admit(server, 0)].wire;
    struct wire *honest = &server->callers[room_server_admit(server, 0)].wire;
    struct room_client client = room_client_open(room_rules, "honest", false, 0);
    for (millis now = 0; wire_is_open(wire); now += STEP) {
        feed(wire, &bytes, &length);
        room_client_send(&client, NULL, now);
        /* It greets late, so that the input owns the room. */
        if (now >= GREETING_TIME) {
            buffer_add(&honest->in, buffer_text(&client.wire.out));
            buffer_truncate(&client.wire.out, 0);
        }
        room_server_update(server, now);
        buffer_truncate(&wire->out, 0);
        buffer_add(&client.wire.in, buffer_text(&honest->out));
        buffer_truncate(&honest->out, 0);
        room_client_listen(&client, now);
        fuzz_require(wire_is_open(&client.wire) && strchr(client.news.message, '\033') == NULL);
    }
    room_client_close(&client);
    room_server_destroy(server);
    header_free(&setup);
}

/* When the input has run out, the member must give up by itself. */
static void run_member(const struct room_rules *room_rules, const char *bytes, size_t length)
{
    struct room_client client = room_client_open(room_rules, "member", true, 0);
    struct error error;
    for (millis now = 0; wire_is_open(&client.wire); now += STEP) {
        feed(&client.wire, &bytes, &length);
        room_client_listen(&client, now);
        for (int i = 0; i < client.roster.count; i++) {
            fuzz_require(strchr(member_name(&client.roster.members[i]).text, '\033') == NULL);
        }
    }
    room_client_explain(&client, &error);
    fuzz_check_refusal(&error);
    room_client_close(&client);
}

void fuzz_one(const char *bytes, size_t length)
{
    run_room(&tetris_room_rules, bytes, length);
    run_room(&mines_room_rules, bytes, length);
    run_member(&tetris_room_rules, bytes, length);
    run_member(&mines_room_rules, bytes, length);
}
