#include "store/game_index.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/number.h"
#include "base/utf8.h"
#include "sys/files.h"
#include "sys/paths.h"
#include "sys/safe_file.h"

#define FILE_NAME "replays.index"
#define FIRST_LINE "index 2\n"

enum {
    BRIEF_MOVES = 2,
    SIZE_LIMIT = 256 * 1024 * 1024, /* some two million games */
    SPARE_LINES = 1000              /* for games that are gone, beyond which it is written anew */
};

/* A line is the game's name, these numbers and its preset, with tabs between them. */
enum column {
    COLUMN_SIZE,
    COLUMN_BRIEF,
    COLUMN_PHASE,
    COLUMN_RANKING,
    COLUMN_DATE, /* and one more, so that none is 0 */
    COLUMN_TIME,
    COLUMN_SCORE,
    COLUMN_DIFFICULTY,
    COLUMN_COUNT
};

static bool is_brief(const struct log *log)
{
    size_t end = log_without_notes(log, log->count);
    for (int move = 0; move < BRIEF_MOVES && end > 0; move++) {
        end = log_without_notes(log, end - 1);
    }
    return end == 0;
}

struct game_facts game_facts_of(const struct saved_game *game, const struct seat *seat,
                                int64_t size, int difficulty)
{
    const struct summary summary = seat_summary(seat);
    const char *preset = header_get(&seat->log.header, HEADER_PRESET);
    const char *date = header_get(&seat->log.header, HEADER_DATE);
    const bool brief =
        game->shelf != SHELF_UNFINISHED && !phase_is_over(summary.phase) && is_brief(&seat->log);
    struct game_facts facts = {*game,
                               true,
                               brief,
                               summary.phase,
                               summary.ranking,
                               size,
                               .time = summary.time,
                               .score = summary.score,
                               .difficulty = difficulty};
    utf8_clean(facts.preset, sizeof facts.preset, preset != NULL ? preset : "-");
    if (date == NULL || !number_parse(date, 0, INT64_MAX - 1, &facts.date)) {
        facts.date = -1;
    }
    return facts;
}

static void write_line(const struct game_facts *facts, struct buffer *out)
{
    if (facts->known && strpbrk(facts->game.name, "\t\n") == NULL) {
        buffer_printf(
            out,
            "%s\t%" PRId64 "\t%d\t%d\t%d\t%" PRId64 "\t%" PRId64 "\t%" PRId64 "\t%" PRId64 "\t%s\n",
            facts->game.name, facts->size, facts->brief, (int)facts->phase, (int)facts->ranking,
            facts->date + 1, facts->time, facts->score, facts->difficulty, facts->preset);
    }
}

/* One write, so that the lines of two copies do not mix. */
static void append(const char *path, const struct game_facts *replays, size_t count)
{
    const int descriptor =
        path != NULL
            ? open(path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, S_IRUSR | S_IWUSR)
            : -1;
    if (descriptor < 0) {
        return;
    }
    struct buffer text = {0};
    buffer_add(&text, lseek(descriptor, 0, SEEK_END) == 0 ? FIRST_LINE : "");
    for (size_t i = 0; i < count; i++) {
        write_line(&replays[i], &text);
    }
    descriptor_write(descriptor, buffer_text(&text), text.length);
    buffer_free(&text);
    close(descriptor);
}

void game_index_add(const char *program, const struct game_facts *replay)
{
    char *path = path_in(PLACE_DATA, program, FILE_NAME);
    append(path, replay, 1);
    free(path);
}

/* `text` follows the name. A line that was torn, and so ran into the next, has too many tabs. */
static bool parse_facts(const char *text, struct game_facts *facts)
{
    int64_t numbers[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++) {
        uint64_t number = 0;
        if (!number_scan(&text, &number) || number > INT64_MAX || *text++ != '\t') {
            return false;
        }
        numbers[i] = (int64_t)number;
    }
    if (strchr(text, '\t') != NULL || numbers[COLUMN_PHASE] > PHASE_LOST ||
        numbers[COLUMN_RANKING] > RANKING_SCORE) {
        return false;
    }
    *facts = (struct game_facts){facts->game,
                                 true,
                                 numbers[COLUMN_BRIEF] != 0,
                                 (enum phase)numbers[COLUMN_PHASE],
                                 (enum ranking)numbers[COLUMN_RANKING],
                                 numbers[COLUMN_SIZE],
                                 numbers[COLUMN_DATE] - 1,
                                 numbers[COLUMN_TIME],
                                 .score = numbers[COLUMN_SCORE],
                                 .difficulty = numbers[COLUMN_DIFFICULTY]};
    utf8_clean(facts->preset, sizeof facts->preset, text);
    return true;
}

static int compare_name(const void *name, const void *facts)
{
    return strcmp(((const struct game_facts *)facts)->game.name, name);
}

void game_index_read(const char *program, struct game_facts *replays, size_t count)
{
    char *path = path_in(PLACE_DATA, program, FILE_NAME);
    struct buffer text = {0};
    struct error ignored;
    const bool sound = path != NULL && file_read(path, SIZE_LIMIT, &text, &ignored) &&
                       strncmp(buffer_text(&text), FIRST_LINE, strlen(FIRST_LINE)) == 0;
    size_t spare = 0;
    char *end = NULL;
    struct game_facts *facts = NULL;
    for (char *line = sound ? text.bytes + strlen(FIRST_LINE) : NULL;
         sound && (end = memchr(line, '\n', (size_t)(text.bytes + text.length - line))) != NULL;
         line = end + 1) {
        *end = '\0';
        const char *name = strsep(&line, "\t");
        /* Games are mostly added in the order of their names. */
        const bool is_next = facts != NULL && facts > replays && compare_name(name, facts - 1) == 0;
        facts = is_next ? facts - 1 : bsearch(name, replays, count, sizeof *replays, compare_name);
        spare += line == NULL || facts == NULL || !parse_facts(line, facts);
    }
    if (path != NULL && (!sound || spare > SPARE_LINES) && unlink(path) == 0) {
        append(path, replays, count);
    }
    buffer_free(&text);
    free(path);
}
