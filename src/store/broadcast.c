#include "store/broadcast.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/lines.h"
#include "sys/files.h"
#include "sys/safe_file.h"

#define PAUSE_LINE "pause"

enum {
    PEEK_SIZE = 4096
};

static void write_news(struct broadcast *broadcast, bool paused, struct buffer *out)
{
    const struct seat *seat = broadcast->seat;
    const struct move check = seat_check_line(seat);
    for (; broadcast->count < seat->log.count; broadcast->count++) {
        log_write_move(seat->log.moves[broadcast->count], seat->rules, out);
    }
    if (check.x != broadcast->checked.x || paused != broadcast->paused ||
        check.time / MILLIS_PER_SECOND != broadcast->checked.time / MILLIS_PER_SECOND) {
        log_write_move(check, seat->rules, out);
    }
    if (paused && out->length > 0) {
        buffer_add(out, PAUSE_LINE "\n");
    }
    broadcast->checked = check;
    broadcast->paused = paused;
}

static bool append(const struct broadcast *broadcast, const struct buffer *text)
{
    return broadcast->file != NULL &&
           descriptor_write(fileno(broadcast->file), text->bytes, text->length);
}

/* The file gets its name only once it holds the game so far, so no reader finds half of that. */
static void begin(struct broadcast *broadcast, const char *path, const char *player, bool paused)
{
    struct header header = header_copy(&broadcast->seat->log.header);
    struct buffer draft = {0};
    struct buffer text = {0};
    header_set(&header, HEADER_PLAYER, player);
    log_write_header(&header, broadcast->seat->rules, &text);
    write_news(broadcast, paused, &text);
    buffer_printf(&draft, "%s.new", path);
    broadcast->file = fopen(draft.bytes, "we");
    if (append(broadcast, &text)) {
        rename(draft.bytes, path);
    }
    buffer_free(&text);
    buffer_free(&draft);
    header_free(&header);
}

void broadcast_send(struct broadcast *broadcast, const char *path, const char *player,
                    const struct seat *seat, bool paused)
{
    if (broadcast->seat != seat || broadcast->revision != seat->revision ||
        broadcast->count > seat->log.count) {
        broadcast_restart(broadcast);
        broadcast->seat = seat;
        broadcast->revision = seat->revision;
        begin(broadcast, path, player, paused);
        return;
    }
    struct buffer text = {0};
    write_news(broadcast, paused, &text);
    append(broadcast, &text);
    buffer_free(&text);
}

void broadcast_restart(struct broadcast *broadcast)
{
    if (broadcast->file != NULL) {
        fclose(broadcast->file);
    }
    *broadcast = (struct broadcast){0};
}

static bool is_replaced(FILE *file)
{
    struct stat status;
    return fstat(fileno(file), &status) != 0 || status.st_nlink == 0;
}

/* Starts the seat from the header, which it takes off the unread text. */
static bool take_header(struct broadcast_reader *broadcast_reader, const struct rules *rules)
{
    static const char last_line[] = "\nmoves\n";
    const char *text = buffer_text(&broadcast_reader->unread);
    const char *last = strstr(text, last_line);
    const size_t length = last != NULL ? (size_t)(last - text) + strlen(last_line) : 0;
    struct log log;
    struct seat seat;
    struct error ignored;
    const bool started = log_parse(&log, rules, text, length, &ignored) &&
                         seat_start(&seat, rules, &log.header, &ignored);
    log_free(&log);
    if (started) {
        seat_free(&broadcast_reader->seat);
        broadcast_reader->seat = seat;
        broadcast_reader->paused = false;
        broadcast_reader->games++;
        buffer_drop_front(&broadcast_reader->unread, length);
    }
    return started;
}

static bool take_moves(struct broadcast_reader *broadcast_reader)
{
    const char *text = buffer_text(&broadcast_reader->unread);
    const size_t length = log_whole_length(text, broadcast_reader->unread.length);
    struct lines lines = lines_start(text, length);
    bool sound = true;
    for (char *line = NULL; sound && (line = lines_next_filled(&lines)) != NULL;) {
        struct move move;
        struct error ignored;
        broadcast_reader->paused = strcmp(line, PAUSE_LINE) == 0;
        sound = broadcast_reader->paused ||
                (log_parse_move(line, broadcast_reader->seat.rules, &move, &ignored) &&
                 seat_replay(&broadcast_reader->seat, move, &ignored));
    }
    lines_free(&lines);
    buffer_drop_front(&broadcast_reader->unread, length);
    return sound;
}

void broadcast_reader_update(struct broadcast_reader *broadcast_reader, const char *path,
                             const struct rules *rules)
{
    struct error ignored;
    if (broadcast_reader->file != NULL && is_replaced(broadcast_reader->file)) {
        fclose(broadcast_reader->file);
        broadcast_reader->file = NULL;
        buffer_truncate(&broadcast_reader->unread, 0);
    }
    const bool fresh = broadcast_reader->file == NULL;
    if (fresh) {
        broadcast_reader->file = fopen(path, "re");
    }
    broadcast_reader->ended = broadcast_reader->file == NULL ||
                              !descriptor_read(fileno(broadcast_reader->file), LOG_SIZE_LIMIT,
                                               &broadcast_reader->unread, &ignored) ||
                              (fresh && !take_header(broadcast_reader, rules)) ||
                              !take_moves(broadcast_reader);
}

void broadcast_reader_close(struct broadcast_reader *broadcast_reader)
{
    if (broadcast_reader->file != NULL) {
        fclose(broadcast_reader->file);
    }
    buffer_free(&broadcast_reader->unread);
    seat_free(&broadcast_reader->seat);
}

struct header broadcast_header(const char *path)
{
    char bytes[PEEK_SIZE];
    struct header header = {0};
    FILE *file = fopen(path, "re");
    if (file == NULL) {
        return header;
    }
    struct lines lines =
        lines_start(bytes, log_whole_length(bytes, fread(bytes, 1, sizeof bytes, file)));
    for (char *line = NULL;
         (line = lines_next_filled(&lines)) != NULL && strcmp(line, "moves") != 0;) {
        const char *key = word_next(&line);
        header_set(&header, key, word_next(&line));
    }
    lines_free(&lines);
    fclose(file);
    return header;
}
