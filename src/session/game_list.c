#include "session/game_list.h"

#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "store/live_log.h"

enum {
    SLICE_COST = 10000, /* in moves replayed: some milliseconds */
    FILE_COST = 200,
};

void game_list_open(struct game_list *game_list, const struct rules *rules)
{
    struct saved_games games = {0};
    archive_list(rules->name, SHELF_UNFINISHED, &games);
    const size_t unfinished = games.count;
    archive_list(rules->name, SHELF_REPLAYS, &games);
    game_list_free(game_list);
    game_list->rules = rules;
    game_list->entries = NEW_ARRAY(struct game_facts, games.count);
    game_list->tried = NEW_ARRAY(bool, games.count);
    game_list->count = games.count;
    game_list->found = NEW_ARRAY(const struct game_facts *, games.count);
    for (size_t i = 0; i < games.count; i++) {
        game_list->entries[i].game = games.items[i];
    }
    game_index_read(rules->name, game_list->entries + unfinished, games.count - unfinished);
    saved_games_free(&games);
}

void game_list_free(struct game_list *game_list)
{
    free(game_list->entries);
    free(game_list->tried);
    free(game_list->found);
    *game_list = (struct game_list){0};
}

void game_list_ask(struct game_list *game_list, struct game_list_query query)
{
    game_list->query = query;
    game_list->examined = 0;
    game_list->found_count = 0;
}

static int64_t size_of(const char *program, const struct saved_game *game)
{
    char *path = archive_path(program, game);
    struct stat status;
    const int64_t size = path != NULL && stat(path, &status) == 0 ? status.st_size : 0;
    free(path);
    return size;
}

/* Returns what that cost. */
static size_t read_entry(const struct rules *rules, struct game_facts *entry)
{
    const int64_t size = size_of(rules->name, &entry->game);
    struct seat seat;
    struct error error;
    if (!saved_game_load(&entry->game, rules, &seat, &error)) {
        return FILE_COST;
    }
    *entry = game_facts_of(&entry->game, &seat, size);
    if (entry->game.shelf == SHELF_REPLAYS) {
        game_index_add(rules->name, entry);
    }
    const size_t cost = FILE_COST + seat.log.count;
    seat_free(&seat);
    return cost;
}

static bool matches(const struct game_facts *entry, struct game_list_query query)
{
    if (query.preset != NULL && strcasecmp(entry->preset, query.preset) != 0) {
        return false;
    }
    switch (query.filter) {
    case SHOW_USUAL:
        return !entry->brief;
    case SHOW_WON:
        return entry->phase == PHASE_WON;
    case SHOW_LOST:
        return entry->phase == PHASE_LOST;
    case SHOW_UNFINISHED:
        return entry->game.shelf == SHELF_UNFINISHED;
    default:
        return true;
    }
}

/* The greater first, and of equals the newer. */
static int by_merit(const struct game_facts *a, int64_t a_merit, const struct game_facts *b,
                    int64_t b_merit)
{
    return a_merit != b_merit ? (a_merit < b_merit) - (a_merit > b_merit) : (a > b) - (a < b);
}

/* Scores come first, then wins by their time, and then all the rest. */
static int64_t result_merit(const struct game_facts *entry)
{
    if (entry->ranking == RANKING_SCORE) {
        return entry->score;
    }
    return entry->phase == PHASE_WON ? -1 - entry->time : INT64_MIN;
}

static int compare_results(const void *left, const void *right)
{
    const struct game_facts *const *a = left;
    const struct game_facts *const *b = right;
    return by_merit(*a, result_merit(*a), *b, result_merit(*b));
}

static int compare_lengths(const void *left, const void *right)
{
    const struct game_facts *const *a = left;
    const struct game_facts *const *b = right;
    return by_merit(*a, (*a)->time, *b, (*b)->time);
}

/* A player may have put another file in the place of one that the index knows. */
static bool forget_changed(struct game_list *game_list, size_t first, size_t count)
{
    bool changed = false;
    for (size_t i = first; i < first + count && i < game_list->found_count; i++) {
        const size_t index = (size_t)(game_list->found[i] - game_list->entries);
        struct game_facts *entry = &game_list->entries[index];
        if (!game_list->tried[index] &&
            entry->size != size_of(game_list->rules->name, &entry->game)) {
            *entry = (struct game_facts){.game = entry->game};
            changed = true;
        }
    }
    return changed;
}

bool game_list_search(struct game_list *game_list, size_t first, size_t count)
{
    const enum game_order order = game_list->query.order;
    const bool sorts = order == ORDER_BEST || order == ORDER_LONGEST;
    const bool is_sorted = game_list->examined == game_list->count;
    size_t cost = 0;
    while (game_list->examined < game_list->count &&
           (sorts || game_list->found_count < first + count)) {
        if (cost >= SLICE_COST) {
            return false;
        }
        const size_t next = game_list->examined++;
        const size_t index = order == ORDER_OLDEST ? game_list->count - 1 - next : next;
        struct game_facts *entry = &game_list->entries[index];
        if (!entry->known && !game_list->tried[index]) {
            game_list->tried[index] = true;
            cost += read_entry(game_list->rules, entry);
        }
        if (matches(entry, game_list->query)) {
            game_list->found[game_list->found_count++] = entry;
        }
    }
    if (sorts && !is_sorted) {
        qsort(game_list->found, game_list->found_count, sizeof(const struct game_facts *),
              order == ORDER_BEST ? compare_results : compare_lengths);
    }
    if (forget_changed(game_list, first, count)) {
        game_list_ask(game_list, game_list->query);
        return false;
    }
    return true;
}

size_t game_list_size(const struct game_list *game_list)
{
    return game_list->found_count + game_list->count - game_list->examined;
}
