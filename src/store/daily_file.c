#include "store/daily_file.h"

#include <limits.h>
#include <stdlib.h>

#include "store/state_file.h"
#include "sys/cfg.h"
#include "sys/paths.h"

#define FILE_NAME "daily.cfg"

static const struct state_file_format format = {.version = 1, .size_limit = 4096};

static struct daily_standing standing_in(const config_setting_t *root)
{
    return (struct daily_standing){
        .day = (int)cfg_count(root, "day", INT_MAX),
        .attempt = (int)cfg_count(root, "attempt", INT_MAX),
        .result = (enum daily_result)cfg_count(root, "result", DAILY_SOLVED),
        .time = cfg_count(root, "time", LOG_TIME_LIMIT),
        .solved_day = (int)cfg_count(root, "solved_day", INT_MAX),
        .streak = (int)cfg_count(root, "streak", INT_MAX - 1),
        .best_streak = (int)cfg_count(root, "best_streak", INT_MAX),
    };
}

static void put_standing(config_setting_t *root, const struct daily_standing *standing)
{
    cfg_put_number(root, "day", standing->day);
    cfg_put_number(root, "attempt", standing->attempt);
    cfg_put_number(root, "result", standing->result);
    cfg_put_number(root, "time", standing->time);
    cfg_put_number(root, "solved_day", standing->solved_day);
    cfg_put_number(root, "streak", standing->streak);
    cfg_put_number(root, "best_streak", standing->best_streak);
}

bool daily_file_read(const char *program, struct daily_standing *standing, struct error *error)
{
    char *path = path_in(PLACE_DATA, program, FILE_NAME);
    struct state_file file;
    const bool read = state_file_read(&file, &format, path, error);
    *standing = standing_in(state_file_root(&file));
    state_file_close(&file);
    free(path);
    return read;
}

enum attempt daily_file_note(const char *program, const struct seat *seat, bool given_up,
                             struct error *error)
{
    char *path = path_in(PLACE_DATA, program, FILE_NAME);
    struct state_file file;
    enum attempt attempt = state_file_edit(&file, &format, path, error);
    struct daily_standing standing = standing_in(state_file_root(&file));
    if (attempt == ATTEMPT_DONE && daily_note(&standing, seat, given_up)) {
        put_standing(state_file_root(&file), &standing);
        attempt = attempt_of(state_file_commit(&file, error));
    }
    state_file_close(&file);
    free(path);
    return attempt;
}
