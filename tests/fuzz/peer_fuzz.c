/* Whatever a host or a guest might be sent, a few bytes at a time while the clock runs. */
#include <string.h>

#include "fuzz/target.h"
#include "tetris/net/peer.h"
#include "tetris/rules/match_rules.h"
#include "tetris/rules/rules.h"

enum {
    CHUNK_SIZE = 16,
    STEP = 40
};

/* Our own player tops out at once, so that a short input can get through a round. */
static void begin_round(struct peer *peer, struct seat *own, struct seat *opponent)
{
    struct error error;
    seat_free(own);
    seat_free(opponent);
    fuzz_require(seat_start(own, &tetris_rules, &peer->header, &error));
    fuzz_require(seat_start(opponent, &tetris_rules, &peer->header, &error));
    peer_begin_round(peer, own);
    seat_play(own, TETRIS_START, 0, 0);
    while (seat_summary(own).phase == PHASE_RUNNING) {
        seat_play(own, TETRIS_HARD_DROP, 0, 0);
    }
}

static void follow(struct peer *peer, struct seat *own, struct seat *opponent)
{
    if (peer->stage == PEER_PLAYING) {
        if (match_verdict(seat_summary(own), seat_summary(opponent)) != VERDICT_OPEN) {
            peer_end_round(peer, own);
        }
    } else if (peer->stage == PEER_RESTING && peer->rematch.opponent != NEVER) {
        peer_ask_rematch(peer);
    } else if ((peer->stage == PEER_AGREED || peer->ready.opponent != NEVER) &&
               peer_get_ready(peer)) {
        begin_round(peer, own, opponent);
    }
}

static void run(struct peer peer, const char *bytes, size_t length)
{
    struct seat own = {0};
    struct seat opponent = {0};
    /* When the input has run out, the peer must give up by itself. */
    for (millis now = 0; wire_is_open(&peer.wire); now += STEP) {
        const size_t count = length < CHUNK_SIZE ? length : CHUNK_SIZE;
        buffer_append(&peer.wire.in, bytes, count);
        bytes += count;
        length -= count;
        fuzz_require(peer_update(&peer, &own, &opponent, now) >= now);
        follow(&peer, &own, &opponent);
    }
    fuzz_check_refusal(&peer.wire.reason);
    fuzz_require(strchr(peer.opponent_name, '\033') == NULL);
    seat_free(&own);
    seat_free(&opponent);
    peer_close(&peer);
}

void fuzz_one(const char *bytes, size_t length)
{
    struct header rules = {0};
    header_set_value(&rules, &mode_parameters[MODE_ROUNDS], 1);
    run(peer_host("host", &rules, 0), bytes, length);
    run(peer_join("guest", 0), bytes, length);
    header_free(&rules);
}
