#include "arcade/judge.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "arcade/store/filed.h"
#include "arcade/submission.h"
#include "base/language.h"
#include "sys/clock.h"
#include "sys/files.h"

#define FORMAT_FILE "format.cfg"

/* One player's logs, while their entries are being changed. */
struct judge {
    const struct arcade *arcade;
    const struct player *player;
    struct filed filed;
    struct error *error;
};

/* Which logs a walk reads. */
enum logs {
    LOGS_READ_ONLY, /* the first two are noted in filed.cfg once they have been dealt with */
    LOGS_NEW,
    LOGS_ALL,
};

typedef bool submission_work(struct judge *judge, const struct submission *submission);

static bool is_wanted(const struct judge *judge, enum logs logs, const char *log)
{
    struct stat status;
    if (logs == LOGS_READ_ONLY) {
        return stat(short_path("%s/%s", judge->player->folder.text, log).text, &status) == 0 &&
               (status.st_mode & S_IWUSR) == 0;
    }
    return logs == LOGS_ALL || !filed_has_log(&judge->filed, log);
}

/* From the oldest on. One that fails holds no other back. */
static bool walk(struct judge *judge, enum logs logs, submission_work *work)
{
    bool all_done = true;
    for (int i = 0; i < CABINET_COUNT; i++) {
        const struct cabinet *cabinet = &judge->arcade->cabinets[i];
        const char *program = cabinet->game->spec->program;
        struct saved_games games = {0};
        archive_list(program, SHELF_REPLAYS, &games);
        for (size_t left = games.count; left > 0; left--) {
            const struct saved_game *game = &games.items[left - 1];
            const struct short_path log = short_path("%s/replays/%s", program, game->name);
            struct submission submission;
            if (!is_wanted(judge, logs, log.text) ||
                !submission_read(&submission, judge->arcade, cabinet, judge->player->name, game)) {
                continue;
            }
            const bool done = work(judge, &submission);
            if (done && logs != LOGS_ALL) {
                filed_add_log(&judge->filed, log.text);
            }
            all_done = all_done && done;
            buffer_free(&submission.log);
        }
        saved_games_free(&games);
    }
    return all_done;
}

static void tell_place(const struct category *category, enum span span, int place,
                       struct error *news)
{
    static const char *const lines[] = {
        [SPAN_ALL_TIME] = N_("%s: you took place %d of all time."),
        [SPAN_MONTH] = N_("%s: you took place %d this month."),
        [SPAN_DAY] = N_("%s: you took place %d."),
    };
    struct buffer title = {0};
    category_write_title(category, false, &title);
    error_set(news, _(lines[span]), buffer_text(&title), place + 1);
    buffer_free(&title);
}

static bool file_in(const struct judge *judge, const struct submission *submission, int table,
                    int *place)
{
    const struct category *category = submission->category;
    *place = NO_PLACE;
    return filed_is_removed(&judge->filed, submission->entry.id) ||
           table_file(submission->tables[table].period, category->name.text, category->key.ranking,
                      &submission->entry, &submission->log, place, judge->error);
}

static bool file_new(struct judge *judge, const struct submission *submission)
{
    if (submission->has_other_rules) {
        error_set(judge->error, "%s",
                  _("Only games under the built-in rules enter the arcade's tables."));
    }
    for (int i = 0, place = NO_PLACE; i < submission->table_count; i++) {
        if (!file_in(judge, submission, i, &place)) {
            return error_set(judge->error, _("Your result will be filed later: %s"),
                             judge->error->message);
        }
        const enum span span = submission->tables[i].span;
        const bool is_past = span == SPAN_MONTH && strcmp(submission->tables[i].period.text,
                                                          period_of(span, clock_date()).text) != 0;
        if (place != NO_PLACE && !is_past) {
            tell_place(submission->category, span, place, judge->error);
        }
    }
    return true;
}

/* Not if the table is missing, as that of a past month is once the owner has deleted it. */
static bool is_due_a_place(const struct submission *submission, int table)
{
    const struct category *category = submission->category;
    return table_would_take(submission->tables[table].period, category->name.text,
                            category->key.ranking, &submission->entry);
}

static bool file_again(struct judge *judge, const struct submission *submission)
{
    bool filed = true;
    for (int i = 0, place = NO_PLACE; filed && i < submission->table_count; i++) {
        filed = !is_due_a_place(submission, i) || file_in(judge, submission, i, &place);
    }
    return filed;
}

static bool note_removed(struct judge *judge, const struct submission *submission)
{
    if (submission->category != NULL) {
        filed_add_removed(&judge->filed, submission->entry.id);
    }
    return true;
}

/*
 * Format 1 made a log read-only once it was filed, and kept no word of a removal. But a filed
 * result that lacks the place that it is due can only have been removed.
 */
static bool note_format_1(struct judge *judge, const struct submission *submission)
{
    for (int i = 0; i < submission->table_count; i++) {
        if (is_due_a_place(submission, i)) {
            note_removed(judge, submission);
        }
    }
    return true;
}

/* It needs filed_close whatever this returns. */
static bool judge_open(struct judge *judge, const struct arcade *arcade,
                       const struct player *player, struct error *error)
{
    *judge = (struct judge){arcade, player, .error = error};
    visitor_use_home(&player->folder);
    return filed_open(&judge->filed, player, error) &&
           (!judge->filed.is_new ||
            (walk(judge, LOGS_READ_ONLY, note_format_1) && filed_commit(&judge->filed, error)));
}

bool judge_replays(const struct arcade *arcade, const struct visitor *visitor, struct error *news)
{
    struct judge judge;
    struct error ignored;
    if (visitor_is_guest(visitor)) {
        return true;
    }
    bool done = judge_open(&judge, arcade, &visitor->player, news);
    if (done) {
        done = walk(&judge, LOGS_NEW, file_new);
        filed_commit(&judge.filed, &ignored);
    } else {
        error_set(news, _("Your result will be filed later: %s"), news->message);
    }
    filed_close(&judge.filed);
    return done;
}

bool judge_remove_result(const struct arcade *arcade, const char *id, int *count,
                         struct error *error)
{
    const struct entry entry = tables_find_entry(id);
    struct player player = {.name = ""};
    struct judge judge;
    *count = 0;
    if (entry.name[0] != '\0' && !player_by_name(entry.name, &player, error)) {
        return false;
    }
    if (player.name[0] == '\0') {
        return tables_remove(REMOVE_BY_ID, id, count, error);
    }
    bool done = judge_open(&judge, arcade, &player, error);
    filed_add_removed(&judge.filed, id);
    done = done && filed_commit(&judge.filed, error);
    if (done) {
        done = tables_remove(REMOVE_BY_ID, id, count, error);
        done = walk(&judge, LOGS_ALL, file_again) && done;
    }
    filed_close(&judge.filed);
    return done;
}

bool judge_remove_player(const struct arcade *arcade, const struct player *player, int *count,
                         struct error *error)
{
    struct judge judge;
    bool done = judge_open(&judge, arcade, player, error) && walk(&judge, LOGS_ALL, note_removed) &&
                filed_commit(&judge.filed, error);
    done = tables_remove(REMOVE_BY_NAME, player->name, count, error) && done;
    filed_close(&judge.filed);
    return done;
}

/* One session does it for all. A player who comes meanwhile, or is passed over, does their own. */
void judge_upgrade(const struct arcade *arcade)
{
    static const struct state_file_format format = {.version = 2, .size_limit = 4096};
    struct state_file file;
    struct players players = {0};
    struct error ignored;
    if (file_exists(FORMAT_FILE)) {
        return;
    }
    if (state_file_edit(&file, &format, FORMAT_FILE, &ignored) == ATTEMPT_DONE) {
        players_list(&players, &ignored);
        for (size_t i = 0; i < players.count; i++) {
            struct judge judge;
            judge_open(&judge, arcade, &players.items[i], &ignored);
            filed_close(&judge.filed);
        }
        state_file_commit(&file, &ignored);
    }
    state_file_close(&file);
    free(players.items);
}
