#include "session/game_list.h"

#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "store/live_log.h"

enum {
    BRIEF_MOVES = 2,
    SLICE_COST = 10000, /* in moves replayed: some milliseconds */
    FILE_COST = 200,
};

void game_list_open(struct game_list *game_list, const struct rules *rules)
{
    struct saved_games games = {0};
    archive_list(rules->name, SHELF_UNFINISHED, &games);
    archive_list(rules->name, SHELF_REPLAYS, &games);
    game_list_free(game_list);
    game_list->rules = rules;
    game_list->entries = NEW_ARRAY(struct game_list_entry, games.count);
    game_list->count = games.count;
    game_list->found = NEW_ARRAY(const struct game_list_entry *, games.count);
    for (size_t i = 0; i < games.count; i++) {
        game_list->entries[i].game = games.items[i];
    }
    saved_games_free(&games);
}

void game_list_free(struct game_list *game_list)
{
    free(game_list->entries);
    free(game_list->found);
    *game_list = (struct game_list){0};
}

void game_list_ask(struct game_list *game_list, struct game_list_query query)
{
    game_list->query = query;
    game_list->examined = 0;
    game_list->found_count = 0;
}

static bool is_brief(const struct log *log)
{
    size_t end = log_without_notes(log, log->count);
    for (int move = 0; move < BRIEF_MOVES && end > 0; move++) {
        end = log_without_notes(log, end - 1);
    }
    return end == 0;
}

/* Returns what that cost. */
static size_t read_entry(const struct rules *rules, struct game_list_entry *entry)
{
    struct seat seat;
    struct error error;
    entry->read = true;
    entry->sound = saved_game_load(&entry->game, rules, &seat, &error);
    if (!entry->sound) {
        return FILE_COST;
    }
    const struct summary summary = seat_summary(&seat);
    const char *preset = header_get(&seat.log.header, HEADER_PRESET);
    const char *date = header_get(&seat.log.header, HEADER_DATE);
    utf8_clean(entry->preset, sizeof entry->preset, preset != NULL ? preset : "-");
    if (date == NULL || !number_parse(date, 0, INT64_MAX, &entry->date)) {
        entry->date = -1;
    }
    entry->brief =
        entry->game.shelf == SHELF_REPLAYS && !phase_is_over(summary.phase) && is_brief(&seat.log);
    entry->phase = summary.phase;
    entry->ranking = summary.ranking;
    entry->time = summary.time;
    entry->score = summary.score;
    const size_t cost = FILE_COST + seat.log.count;
    seat_free(&seat);
    return cost;
}

static bool matches(const struct game_list_entry *entry, struct game_list_query query)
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
static int by_merit(const struct game_list_entry *a, int64_t a_merit,
                    const struct game_list_entry *b, int64_t b_merit)
{
    return a_merit != b_merit ? (a_merit < b_merit) - (a_merit > b_merit) : (a > b) - (a < b);
}

/* Scores come first, then wins by their time, and then all the rest. */
static int64_t result_merit(const struct game_list_entry *entry)
{
    if (entry->ranking == RANKING_SCORE) {
        return entry->score;
    }
    return entry->phase == PHASE_WON ? -1 - entry->time : INT64_MIN;
}

static int compare_results(const void *left, const void *right)
{
    const struct game_list_entry *const *a = left;
    const struct game_list_entry *const *b = right;
    return by_merit(*a, result_merit(*a), *b, result_merit(*b));
}

static int compare_lengths(const void *left, const void *right)
{
    const struct game_list_entry *const *a = left;
    const struct game_list_entry *const *b = right;
    return by_merit(*a, (*a)->time, *b, (*b)->time);
}

bool game_list_search(struct game_list *game_list, size_t count)
{
    const enum game_order order = game_list->query.order;
    const bool sorts = order == ORDER_BEST || order == ORDER_LONGEST;
    size_t cost = 0;
    while (game_list->examined < game_list->count && (sorts || game_list->found_count < count)) {
        if (cost >= SLICE_COST) {
            return false;
        }
        const size_t next = game_list->examined++;
        struct game_list_entry *entry =
            &game_list->entries[order == ORDER_OLDEST ? game_list->count - 1 - next : next];
        cost += entry->read ? 0 : read_entry(game_list->rules, entry);
        if (matches(entry, game_list->query)) {
            game_list->found[game_list->found_count++] = entry;
        }
    }
    if (sorts) {
        qsort(game_list->found, game_list->found_count, sizeof(const struct game_list_entry *),
              order == ORDER_BEST ? compare_results : compare_lengths);
    }
    return true;
}

size_t game_list_size(const struct game_list *game_list)
{
    return game_list->found_count + game_list->count - game_list->examined;
}
