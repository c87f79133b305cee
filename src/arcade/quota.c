#include "arcade/quota.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/store/limits.h"
#include "arcade/store/usage.h"
#include "store/live_log.h"
#include "store/record_file.h"
#include "sys/tree.h"

enum {
    KILOBYTE = 1000,
    LEAST_QUOTA = 100 * KILOBYTE
};

/* The games of both games on one shelf, to be taken from the oldest. */
struct heap {
    struct saved_games games[ARCADE_GAME_COUNT];
    struct buffer records; /* whose replays are spared */
};

int64_t quota_of(const struct arcade *arcade, const struct visitor *visitor)
{
    const int64_t limit = (int64_t)arcade->limits.of[LIMIT_PLAYER_KILOBYTES] * KILOBYTE;
    if (!usage_is_at_limit(&arcade->limits)) {
        return limit;
    }
    const int64_t used = tree_size(visitor->home.text);
    if (used < LEAST_QUOTA) {
        return LEAST_QUOTA;
    }
    return used < limit ? used : limit;
}

/* The game whose oldest game is older, or -1 if there are none. A name starts with its date. */
static int oldest_of(const struct heap *heap)
{
    int oldest = -1;
    const char *least = NULL;
    for (int i = 0; i < ARCADE_GAME_COUNT; i++) {
        const struct saved_games *games = &heap->games[i];
        if (games->count > 0 &&
            (least == NULL || strcmp(games->items[games->count - 1].name, least) < 0)) {
            oldest = i;
            least = games->items[games->count - 1].name;
        }
    }
    return oldest;
}

/* Returns what is left of `excess`. A game that is being played cannot be removed. */
static int64_t trim(const struct arcade *arcade, enum shelf shelf, bool spares_records,
                    int64_t excess)
{
    struct heap heap = {0};
    for (int i = 0; i < ARCADE_GAME_COUNT && excess > 0; i++) {
        const char *program = arcade->games[i].game->spec->program;
        archive_list(program, shelf, &heap.games[i]);
        if (spares_records) {
            record_file_gather(program, &heap.records);
        }
    }
    for (int i = 0; excess > 0 && (i = oldest_of(&heap)) >= 0;) {
        const char *program = arcade->games[i].game->spec->program;
        const struct saved_game *game = &heap.games[i].items[--heap.games[i].count];
        char *path = archive_path(program, game);
        const int64_t size = tree_size(path);
        struct error ignored;
        if (strstr(buffer_text(&heap.records), game->name) == NULL &&
            saved_game_delete(game, program, &ignored)) {
            excess -= size;
        }
        free(path);
    }
    for (int i = 0; i < ARCADE_GAME_COUNT; i++) {
        saved_games_free(&heap.games[i]);
    }
    buffer_free(&heap.records);
    return excess;
}

enum quota_state quota_enforce(const struct arcade *arcade, const struct visitor *visitor,
                               int64_t quota)
{
    const int64_t excess = tree_size(visitor->home.text) - quota;
    int64_t left = trim(arcade, SHELF_REPLAYS, true, excess);
    left = trim(arcade, SHELF_REPLAYS, false, left);
    left = trim(arcade, SHELF_UNFINISHED, false, left);
    /* The broadcast grows even in a game that is not saved. */
    if (left > 0 || tree_size(status_broadcast_folder(&visitor->presence.status).text) > quota) {
        return QUOTA_SPENT;
    }
    return excess > 0 ? QUOTA_TRIMMED : QUOTA_KEPT;
}
