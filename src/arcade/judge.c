#include "arcade/judge.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "base/language.h"
#include "screens/daily.h"
#include "screens/viewer/playback.h"
#include "session/scores.h"
#include "store/live_log.h"

/* One game, as it is being judged. */
struct hearing {
    const struct arcade *arcade;
    const struct cabinet *cabinet;
    const char *player;
    struct seat seat;
    int64_t date;
};

static const struct category *find_category(const struct hearing *hearing,
                                            const struct table_key *key)
{
    for (size_t i = 0; i < hearing->arcade->category_count; i++) {
        const struct category *category = &hearing->arcade->categories[i];
        if (category->cabinet == hearing->cabinet && table_key_equal(&category->key, key)) {
            return category;
        }
    }
    return NULL;
}

/* Whether it is the first attempt, unaided, at the game that this arcade deals for its day. */
static bool is_true_daily(const struct hearing *hearing, const struct table_key *key)
{
    const struct game *game = hearing->cabinet->game;
    const struct seat *seat = &hearing->seat;
    const struct daily_standing standing = visitor_standing(hearing->cabinet);
    if (seat->aided || !daily_counts(&standing, seat) || standing.result == DAILY_MISSED) {
        return false;
    }
    struct header dealt;
    struct seat model = {0};
    struct table_key wanted;
    struct error ignored;
    const bool same =
        daily_deal(game, standing.day, hearing->arcade->secret.text, &dealt, &ignored) &&
        seat_start(&model, game->rules, &dealt, &ignored) && scores_key_of(game, &model, &wanted) &&
        table_key_equal(key, &wanted) &&
        header_agrees(&dealt, &seat->log.header, game->replay->secret);
    seat_free(&model);
    header_free(&dealt);
    return same;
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

static bool file_result(struct hearing *hearing, const struct category *category, enum span span,
                        int64_t result, struct error *news)
{
    const int64_t date =
        span == SPAN_DAY ? (int64_t)daily_day_of(&hearing->seat) * SECONDS_PER_DAY : hearing->date;
    struct buffer log = {0};
    struct error error;
    int place = NO_PLACE;
    header_set(&hearing->seat.log.header, HEADER_PLAYER, hearing->player);
    log_write(&hearing->seat.log, hearing->seat.rules, &log);
    const struct entry entry = entry_make(hearing->player, result, hearing->date, &log);
    const bool filed = table_file(period_of(span, date), category->name.text, category->key.ranking,
                                  &entry, &log, &place, &error);
    buffer_free(&log);
    if (!filed) {
        error_lead_with_cause(&error);
        return error_set(news, _("Your result will be filed later: %s"), error.message);
    }
    if (place != NO_PLACE) {
        tell_place(category, span, place, news);
    }
    return true;
}

static bool hear(struct hearing *hearing, struct error *news)
{
    const struct seat *seat = &hearing->seat;
    const struct game *game = hearing->cabinet->game;
    struct table_key key;
    if (seat->rules != game->rules || !scores_key_of(game, seat, &key)) {
        return true;
    }
    const struct outcome outcome = outcome_of(&key, seat_summary(seat));
    const struct category *category = find_category(hearing, &key);
    const int64_t result = outcome.record.result;
    if (outcome.placeable && is_true_daily(hearing, &key)) {
        const struct category *daily =
            &hearing->arcade->dailies[hearing->cabinet - hearing->arcade->cabinets];
        return file_result(hearing, daily, SPAN_DAY, result, news);
    }
    if (!outcome.placeable || !seat_is_ranked(seat)) {
        return true;
    }
    if (category == NULL) {
        error_set(news, "%s", _("Only games under the built-in rules enter the arcade's tables."));
        return true;
    }
    return file_result(hearing, category, SPAN_MONTH, result, news) &&
           file_result(hearing, category, SPAN_ALL_TIME, result, news);
}

static bool judge(struct hearing *hearing, const struct saved_game *game, struct error *news)
{
    const struct rules *rules = hearing->cabinet->game->rules;
    char *path = archive_path(rules->name, game);
    struct stat status;
    struct error ignored;
    bool done = true;
    if (stat(path, &status) == 0 && (status.st_mode & S_IWUSR) != 0) {
        hearing->date = status.st_mtime;
        const bool loaded = saved_game_load(game, rules, &hearing->seat, &ignored);
        done = !loaded || hear(hearing, news);
        seat_free(&hearing->seat);
        if (loaded && done) {
            chmod(path, S_IRUSR);
        }
    }
    free(path);
    return done;
}

static bool judge_cabinet(struct hearing *hearing, struct error *news)
{
    struct saved_games games = {0};
    bool done = true;
    archive_list(hearing->cabinet->game->spec->program, SHELF_REPLAYS, &games);
    for (size_t i = games.count; i > 0; i--) {
        done = judge(hearing, &games.items[i - 1], news) && done;
    }
    saved_games_free(&games);
    return done;
}

bool judge_replays(const struct arcade *arcade, const struct visitor *visitor, struct error *news)
{
    bool done = true;
    for (int i = 0; i < CABINET_COUNT && !visitor_is_guest(visitor); i++) {
        done = judge_cabinet(
                   &(struct hearing){arcade, &arcade->cabinets[i], .player = visitor->player.name},
                   news) &&
               done;
    }
    return done;
}
