/* Whole matches over a link with delay and jitter: both sides must tell the same story. */
#include <stdlib.h>

#include "base/number.h"
#include "support/contender.h"
#include "support/suite.h"
#include "tetris/rules/rules.h"

enum {
    PAIRS = 100,
    MATCHES = 2, /* for each pair: the second is a rematch */
    DELAY = 300,
    JITTER = 300,
    LONGEST_STEP = 60,
    LONGEST_CHUNK = 150,
    CHUNK_LIMIT = 1024,
    MOST_NOTED_ROUNDS = 64,
    PACE = 250,
    MOST_GOOD_PIECES = 60,
    TIME_LIMIT = 30 * 60 * 1000,
};

/* Bytes on their way in one direction. They are cut anywhere, but stay in order. */
struct link {
    struct buffer bytes;
    struct {
        millis due;
        size_t length;
    } chunks[CHUNK_LIMIT];
    size_t first;
    size_t end;
};

struct round {
    enum verdict verdict;
    millis starts_at;
    uint64_t seed;
};

struct player {
    struct contender side;
    struct link outgoing;
    struct round rounds[MOST_NOTED_ROUNDS];
    int round_count;
    int matches;
};

struct coverage {
    int draws;
    int photo_finishes; /* decided by one millisecond */
    int garbage;
    millis skew; /* between the two starts, summed */
    int rounds;
};

static void carry(struct link *link, struct buffer *from, struct buffer *to, struct random *random,
                  millis now)
{
    while (from->length > 0) {
        const size_t length =
            (size_t)min_int((int)from->length, 1 + random_below(random, LONGEST_CHUNK));
        /* Not ck_assert, which writes to a file even when it holds. */
        if (link->end - link->first >= CHUNK_LIMIT) {
            ck_abort_msg("the link holds too many chunks");
        }
        link->chunks[link->end % CHUNK_LIMIT].due = now + DELAY + random_below(random, JITTER);
        link->chunks[link->end++ % CHUNK_LIMIT].length = length;
        buffer_append(&link->bytes, from->bytes, length);
        buffer_drop_front(from, length);
    }
    while (link->first < link->end && link->chunks[link->first % CHUNK_LIMIT].due <= now) {
        const size_t length = link->chunks[link->first++ % CHUNK_LIMIT].length;
        buffer_append(to, link->bytes.bytes, length);
        buffer_drop_front(&link->bytes, length);
    }
}

/*
 * The round's seed picks its script. In half of the rounds both only drop, at the same game times
 * or a millisecond apart, and so top out together. In the others each plays well for a while.
 */
static void make_moves(struct contender *side, millis now)
{
    if (!contender_is_running(side)) {
        return;
    }
    const struct tetris *game = tetris_of(&side->own);
    struct random shared = random_seeded(game->seed, 0);
    struct random personal = random_seeded(game->seed, 1U + side->peer.hosting);
    const bool mirrored = random_below(&shared, 2) == 0;
    const int good_pieces = mirrored ? 0 : random_below(&personal, MOST_GOOD_PIECES);
    const millis due = (millis)(game->tally.pieces + 1) * PACE + random_below(&personal, 2);
    if (due > now - side->starts_at) {
        return;
    }
    seat_advance(&side->own, due);
    if (game->tally.pieces < good_pieces) {
        contender_place_well(side);
    } else {
        seat_play(&side->own, TETRIS_HARD_DROP, 0, 0);
    }
}

static void note_round(struct player *player, struct coverage *coverage)
{
    struct contender *side = &player->side;
    const struct tetris *own = tetris_of(&side->own);
    const struct tetris *opponent = tetris_of(&side->opponent);
    ck_assert_int_lt(player->round_count, MOST_NOTED_ROUNDS);
    player->rounds[player->round_count++] =
        (struct round){side->score.verdict, side->starts_at, own->seed};
    coverage->draws += side->score.verdict == VERDICT_DRAWN;
    coverage->photo_finishes +=
        own->phase == opponent->phase && llabs(own->time - opponent->time) == 1;
    coverage->garbage += own->incoming.rows_received;
    if (match_score_outcome(&side->score) != VERDICT_OPEN && ++player->matches < MATCHES) {
        peer_ask_rematch(&side->peer);
    }
}

static void step(struct player *player, struct player *other, struct random *random, millis now,
                 struct coverage *coverage)
{
    struct contender *side = &player->side;
    const bool was_playing = side->peer.stage == PEER_PLAYING;
    make_moves(side, now);
    contender_update(side, now);
    if (!wire_is_open(&side->peer.wire)) {
        ck_abort_msg("%s", side->peer.wire.reason.message);
    }
    if (was_playing && side->peer.stage == PEER_RESTING) {
        note_round(player, coverage);
    }
    carry(&player->outgoing, &side->peer.wire.out, &other->side.peer.wire.in, random, now);
}

static void compare(const struct player *host, const struct player *guest,
                    struct coverage *coverage)
{
    static const enum verdict opposite[] = {
        [VERDICT_WON] = VERDICT_LOST,
        [VERDICT_LOST] = VERDICT_WON,
        [VERDICT_DRAWN] = VERDICT_DRAWN,
    };
    ck_assert_int_eq(host->round_count, guest->round_count);
    for (int i = 0; i < host->round_count; i++) {
        ck_assert_int_eq(host->rounds[i].verdict, opposite[guest->rounds[i].verdict]);
        ck_assert_uint_eq(host->rounds[i].seed, guest->rounds[i].seed);
        ck_assert(i == 0 || host->rounds[i].seed != host->rounds[0].seed);
        coverage->skew += llabs(host->rounds[i].starts_at - guest->rounds[i].starts_at);
        coverage->rounds++;
    }
    ck_assert_int_eq(match_score_outcome(&host->side.score),
                     opposite[match_score_outcome(&guest->side.score)]);
}

static void play_pair(uint64_t seed, struct coverage *coverage)
{
    struct random random = random_seeded(seed, 0);
    struct player host = {.side = contender_host(seed)};
    struct player guest = {.side = contender_join()};
    millis now = 0;
    while ((host.matches < MATCHES || guest.matches < MATCHES) && now < TIME_LIMIT) {
        now += 1 + random_below(&random, LONGEST_STEP);
        step(&host, &guest, &random, now, coverage);
        step(&guest, &host, &random, now, coverage);
    }
    ck_assert_int_lt(now, TIME_LIMIT);
    compare(&host, &guest, coverage);
    contender_free(&host.side);
    contender_free(&guest.side);
    buffer_free(&host.outgoing.bytes);
    buffer_free(&guest.outgoing.bytes);
}

START_TEST(both_sides_agree_on_every_round)
{
    struct coverage coverage = {0};
    for (uint64_t seed = 1; seed <= PAIRS; seed++) {
        play_pair(seed, &coverage);
    }
    ck_assert_int_gt(coverage.draws, PAIRS);
    ck_assert_int_gt(coverage.photo_finishes, PAIRS);
    ck_assert_int_gt(coverage.garbage, PAIRS);
    /* The countdown allows for the delay, so only the jitter is left. */
    ck_assert_int_lt(coverage.skew / coverage.rounds, JITTER / 2);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("agreement");
    tcase_add_test(tests, both_sides_agree_on_every_round);
    return suite_of("peer_agreement", tests);
}
