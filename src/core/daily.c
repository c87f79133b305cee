#include "core/daily.h"

#include <limits.h>
#include <sha1.h>

#include "base/memory.h"
#include "base/number.h"

uint64_t daily_seed(const char *program, int day, const char *secret)
{
    struct buffer text = {0};
    SHA1_CTX context;
    uint8_t digest[SHA1_DIGEST_LENGTH];
    uint64_t seed = 0;
    buffer_printf(&text, "%s daily %d%s%s", program, day, *secret != '\0' ? " " : "", secret);
    SHA1Init(&context);
    SHA1Update(&context, (const uint8_t *)text.bytes, text.length);
    SHA1Final(digest, &context);
    buffer_free(&text);
    for (size_t i = 0; i < sizeof seed; i++) {
        seed = seed << CHAR_BIT | digest[i];
    }
    return seed;
}

struct daily_seeds daily_seeds_make(const char *program, const char *secret, int tried, int today)
{
    struct daily_seeds seeds = {.days = {tried, today, today + 1}};
    for (int i = 0; i < DAILY_SEED_COUNT; i++) {
        seeds.seeds[i] = daily_seed(program, seeds.days[i], secret);
    }
    return seeds;
}

bool daily_seeds_find(const struct daily_seeds *seeds, int day, uint64_t *seed)
{
    for (int i = 0; i < DAILY_SEED_COUNT; i++) {
        if (seeds->days[i] == day) {
            *seed = seeds->seeds[i];
            return true;
        }
    }
    return false;
}

/* NO_DAY if the line is absent or no number. */
static int number_at(const struct seat *seat, const char *key)
{
    const char *text = header_get(&seat->log.header, key);
    int number = 0;
    return text != NULL && number_parse_int(text, 0, INT_MAX, &number) ? number : NO_DAY;
}

int daily_day_of(const struct seat *seat)
{
    return number_at(seat, HEADER_DAILY);
}

bool daily_is_first_attempt(const struct seat *seat)
{
    return daily_day_of(seat) != NO_DAY && header_get(&seat->log.header, HEADER_ATTEMPT) != NULL &&
           !seat->aided;
}

bool daily_counts(const struct daily_standing *standing, const struct seat *seat)
{
    return daily_day_of(seat) == standing->day &&
           number_at(seat, HEADER_ATTEMPT) == standing->attempt;
}

bool daily_note(struct daily_standing *standing, const struct seat *seat, bool given_up)
{
    const struct summary summary = seat_summary(seat);
    const int day = daily_day_of(seat);
    const int attempt = number_at(seat, HEADER_ATTEMPT);
    const bool first = day > standing->day && attempt >= 0 && summary.phase != PHASE_READY;
    if (first) {
        standing->day = day;
        standing->attempt = attempt;
        standing->result = DAILY_OPEN;
    }
    if (day != standing->day || standing->result != DAILY_OPEN || summary.phase == PHASE_READY) {
        return false;
    }
    if (!daily_counts(standing, seat) || given_up) {
        standing->result = DAILY_MISSED;
        return true;
    }
    if (!phase_is_over(summary.phase)) {
        return first;
    }
    standing->time = summary.time;
    standing->result = summary.phase == PHASE_WON && !seat->aided ? DAILY_SOLVED : DAILY_MISSED;
    if (standing->result == DAILY_SOLVED) {
        standing->streak = standing->solved_day == day - 1 ? standing->streak + 1 : 1;
        standing->solved_day = day;
        standing->best_streak = max_int(standing->best_streak, standing->streak);
    }
    return true;
}

bool daily_is_ahead(const struct daily_standing *standing, int day, int today)
{
    return standing->day == day ? standing->result == DAILY_OPEN : day >= today;
}

bool daily_is_spoiled_by(const struct daily_standing *standing, const struct seat *seat,
                         const struct daily_seeds *seeds, int today)
{
    const int days[] = {standing->day, today};
    uint64_t seed = 0;
    struct error ignored;
    header_get_seed(&seat->log.header, &seed, &ignored);
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        uint64_t of_day = 0;
        if (daily_is_ahead(standing, days[i], today) &&
            (!daily_seeds_find(seeds, days[i], &of_day) || seed == of_day)) {
            return true;
        }
    }
    return false;
}

int daily_streak(const struct daily_standing *standing, int today)
{
    const bool missed_today = standing->day == today && standing->result == DAILY_MISSED;
    return standing->solved_day >= today - 1 && !missed_today ? standing->streak : 0;
}
