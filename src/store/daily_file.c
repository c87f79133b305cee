#include "store/daily_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "store/state_file.h"
#include "sys/cfg.h"
#include "sys/paths.h"

#define FILE_NAME "daily.cfg"
#define DAYS "days"

enum {
    FORMAT_1_STREAK_LIMIT = 1000
};

/* It holds some thirty years. */
static const struct state_file_format format = {.version = 2, .size_limit = 1048576};

struct attempts {
    struct daily_attempt *items; /* in the order of their days */
    size_t count;
    size_t capacity;
};

/* False if that changes nothing. */
static bool enter(struct attempts *attempts, struct daily_attempt attempt)
{
    size_t place = attempts->count;
    while (place > 0 && attempts->items[place - 1].day > attempt.day) {
        place--;
    }
    if (place > 0 && attempts->items[place - 1].day == attempt.day) {
        struct daily_attempt *known = &attempts->items[place - 1];
        const bool changes = known->result == DAILY_OPEN && known->number == attempt.number &&
                             attempt.result != DAILY_OPEN;
        *known = changes ? attempt : *known;
        return changes;
    }
    RESERVE(struct daily_attempt, attempts->items, attempts->capacity, attempts->count + 1);
    memmove(&attempts->items[place + 1], &attempts->items[place],
            (attempts->count++ - place) * sizeof attempt);
    attempts->items[place] = attempt;
    return true;
}

static struct daily_attempt attempt_in(const config_setting_t *group)
{
    return (struct daily_attempt){(int)cfg_count(group, "day", INT_MAX),
                                  (int)cfg_count(group, "attempt", INT_MAX),
                                  (enum daily_result)cfg_count(group, "result", DAILY_SOLVED),
                                  cfg_count(group, "time", INT64_MAX)};
}

/* Format 1 had only the latest attempt, and the streak that ended on the latest solved day. */
static void read_format_1(const config_setting_t *root, struct attempts *attempts)
{
    const int solved_day = (int)cfg_count(root, "solved_day", INT_MAX);
    const int streak = min_int((int)cfg_count(root, "streak", INT_MAX), FORMAT_1_STREAK_LIMIT);
    enter(attempts, attempt_in(root));
    for (int back = min_int(streak, solved_day) - 1; back >= 0; back--) {
        enter(attempts, (struct daily_attempt){solved_day - back, .result = DAILY_SOLVED});
    }
}

/* The caller frees the items. */
static struct attempts attempts_in(config_setting_t *root)
{
    struct attempts attempts = {0};
    if (cfg_member(root, "day") != NULL) {
        read_format_1(root, &attempts);
    }
    const config_setting_t *days = cfg_list(root, DAYS);
    for (int i = 0; i < config_setting_length(days); i++) {
        enter(&attempts, attempt_in(config_setting_get_elem(days, (unsigned)i)));
    }
    return attempts;
}

static void put_attempts(config_setting_t *root, const struct attempts *attempts)
{
    static const char *const format_1[] = {"day",  "attempt",    "result",
                                           "time", "solved_day", "streak"};
    for (size_t i = 0; i < COUNT_OF(format_1); i++) {
        config_setting_remove(root, format_1[i]);
    }
    config_setting_t *days = cfg_put(root, DAYS, CONFIG_TYPE_LIST);
    for (const struct daily_attempt *item = attempts->items;
         item < attempts->items + attempts->count; item++) {
        if (item->result != DAILY_UNTRIED) {
            config_setting_t *group = cfg_put(days, NULL, CONFIG_TYPE_GROUP);
            cfg_put_number(group, "day", item->day);
            cfg_put_number(group, "attempt", item->number);
            cfg_put_number(group, "result", item->result);
            cfg_put_number(group, "time", item->time);
        }
    }
}

bool daily_file_read(const char *program, int day, struct daily_standing *standing,
                     struct error *error)
{
    char *path = path_in(PLACE_DATA, program, FILE_NAME);
    struct state_file file;
    const bool read = state_file_read(&file, &format, path, error);
    const struct attempts attempts = attempts_in(state_file_root(&file));
    *standing = daily_standing_on(day, attempts.items, attempts.count);
    /* A file that was in format 1 keeps the best streak of the days that it does not list. */
    standing->best_streak = max_int(standing->best_streak,
                                    (int)cfg_count(state_file_root(&file), "best_streak", INT_MAX));
    free(attempts.items);
    state_file_close(&file);
    free(path);
    return read;
}

enum attempt daily_file_note(const char *program, struct daily_attempt attempt, struct error *error)
{
    char *path = path_in(PLACE_DATA, program, FILE_NAME);
    struct state_file file;
    enum attempt edit = state_file_edit(&file, &format, path, error);
    struct attempts attempts = attempts_in(state_file_root(&file));
    if (edit == ATTEMPT_DONE && enter(&attempts, attempt)) {
        put_attempts(state_file_root(&file), &attempts);
        edit = attempt_of(state_file_commit(&file, error));
    }
    free(attempts.items);
    state_file_close(&file);
    free(path);
    return edit;
}
