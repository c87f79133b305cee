#include "store/live_log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/language.h"
#include "sys/files.h"
#include "sys/paths.h"
#include "sys/safe_file.h"

static char *find_path(const char *program, const struct saved_game *game, struct error *error)
{
    char *path = archive_path(program, game);
    if (path == NULL) {
        error_set(error, "%s", _("there is no such place for a game"));
    }
    return path;
}

static void let_go(struct live_log *live)
{
    if (live->path != NULL && live->descriptor >= 0) {
        close(live->descriptor);
    }
    free(live->path);
    *live = (struct live_log){0};
}

static bool replay_text(struct buffer *text, const struct rules *rules, struct seat *seat,
                        struct error *error)
{
    struct log log;
    /* A crash may have torn the last line. */
    buffer_truncate(text, log_whole_length(buffer_text(text), text->length));
    const bool loaded = log_parse(&log, rules, buffer_text(text), text->length, error) &&
                        seat_load(seat, rules, &log, log.count, error);
    log_free(&log);
    return loaded;
}

bool saved_game_load(const struct saved_game *game, const struct rules *rules, struct seat *seat,
                     struct error *error)
{
    *seat = (struct seat){0};
    char *path = find_path(rules->name, game, error);
    struct buffer text = {0};
    const bool loaded =
        path != NULL && file_read(path, LOG_SIZE_LIMIT, &text, error) &&
        (replay_text(&text, rules, seat, error) || error_prefix(error, "%s", path_shown(path)));
    buffer_free(&text);
    free(path);
    return loaded;
}

bool saved_game_create(const struct saved_game *game, const struct rules *rules,
                       const struct header *header, struct error *error)
{
    char *path = find_path(rules->name, game, error);
    struct buffer text = {0};
    log_write_header(header, rules, &text);
    const bool created = path != NULL && path_make_parents(path, error) &&
                         file_replace(path, text.bytes, text.length, error);
    buffer_free(&text);
    free(path);
    return created;
}

/* Where the file system has no locks, playing is better than refusing. */
static bool try_lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* It needs let_go whatever it returns. */
static enum resume_result lock_game(struct live_log *live, const struct saved_game *game,
                                    const char *program, struct error *error)
{
    *live = (struct live_log){.game = *game, .path = find_path(program, game, error)};
    if (live->path == NULL) {
        return RESUME_FAILED;
    }
    live->descriptor = open(live->path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (live->descriptor < 0 && errno != ENOENT) {
        path_fail(live->path, errno, error);
        return RESUME_FAILED;
    }
    /* Its last player may have finished it between our open and our lock. */
    if (live->descriptor < 0 || !try_lock(live->descriptor) || !file_exists(live->path)) {
        error_set(error, _("Another %s has taken this game"), program);
        return RESUME_DECLINED;
    }
    return RESUME_DONE;
}

bool saved_game_delete(const struct saved_game *game, const char *program, struct error *error)
{
    struct live_log live;
    const bool deleted = lock_game(&live, game, program, error) != RESUME_DECLINED &&
                         live.path != NULL &&
                         (unlink(live.path) == 0 || path_fail(live.path, errno, error));
    let_go(&live);
    return deleted;
}

static enum resume_result set_damaged_aside(const char *path, struct error *error)
{
    char *aside = file_move_aside(path, "damaged", error);
    if (aside == NULL) {
        return RESUME_FAILED;
    }
    error_prefix(error, _("A damaged game was moved to %s"), path_shown(aside));
    free(aside);
    return RESUME_DAMAGED;
}

static enum resume_result read_locked(struct live_log *live, const struct rules *rules,
                                      struct buffer *text, struct seat *seat, struct error *error)
{
    if (!descriptor_read(live->descriptor, LOG_SIZE_LIMIT, text, error)) {
        return text->length > LOG_SIZE_LIMIT ? set_damaged_aside(live->path, error) : RESUME_FAILED;
    }
    if (!replay_text(text, rules, seat, error)) {
        return log_is_newer(buffer_text(text), text->length) ? RESUME_DECLINED
                                                             : set_damaged_aside(live->path, error);
    }
    if (ftruncate(live->descriptor, (off_t)text->length) != 0) {
        path_fail(live->path, errno, error);
        seat_free(seat);
        return RESUME_FAILED;
    }
    live->length = text->length;
    live->count = seat->log.count;
    return RESUME_DONE;
}

enum resume_result live_log_take(struct live_log *live, const struct saved_game *game,
                                 const struct rules *rules, struct seat *seat, struct error *error)
{
    struct buffer text = {0};
    *seat = (struct seat){0};
    enum resume_result result = lock_game(live, game, rules->name, error);
    if (result == RESUME_DONE) {
        result = read_locked(live, rules, &text, seat, error);
    }
    if (result != RESUME_DONE) {
        let_go(live);
    }
    buffer_free(&text);
    return result;
}

static bool append(struct live_log *live, const struct seat *seat, struct syncer *syncer,
                   struct error *error)
{
    struct buffer text = {0};
    bool moved = false;
    if (live->length == 0) {
        log_write_header(&seat->log.header, seat->rules, &text);
    }
    for (size_t i = live->count; i < seat->log.count; i++) {
        log_write_move(seat->log.moves[i], seat->rules, &text);
        moved = moved || seat->log.moves[i].kind != MOVE_CHECK;
    }
    const bool fits = live->length + text.length <= LOG_SIZE_LIMIT ||
                      error_set(error, _("the game has grown past %d bytes"), LOG_SIZE_LIMIT);
    const bool written = fits && ((lseek(live->descriptor, (off_t)live->length, SEEK_SET) >= 0 &&
                                   descriptor_write(live->descriptor, text.bytes, text.length)) ||
                                  path_fail(live->path, errno, error));
    if (written) {
        live->length += text.length;
        live->count = seat->log.count;
    }
    if (written && moved) {
        syncer_request(syncer, live->path);
    }
    buffer_free(&text);
    return written;
}

static bool create(struct live_log *live, enum shelf shelf, const struct seat *seat,
                   struct error *error)
{
    *live = (struct live_log){.game = archive_new_game(seat->rules->name, shelf),
                              .descriptor = -1,
                              .revision = seat->revision};
    live->path = find_path(seat->rules->name, &live->game, error);
    if (live->path == NULL || !path_make_parents(live->path, error)) {
        return false;
    }
    live->descriptor = open(live->path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return (live->descriptor >= 0 && try_lock(live->descriptor)) ||
           path_fail(live->path, errno, error);
}

/* The old file stays, and stays locked, until the new one is on the disk. */
static bool replace(struct live_log *live, const struct seat *seat, struct syncer *syncer,
                    struct error *error)
{
    struct live_log fresh;
    if (!create(&fresh, live->game.shelf, seat, error) || !append(&fresh, seat, syncer, error)) {
        live_log_discard(&fresh);
        return false;
    }
    if (live->path != NULL) {
        syncer_retire(syncer, live->path, live->descriptor);
        free(live->path);
    }
    *live = fresh;
    return true;
}

bool live_log_write(struct live_log *live, const struct seat *seat, struct syncer *syncer,
                    struct error *error)
{
    if (live->path == NULL || live->revision != seat->revision) {
        return replace(live, seat, syncer, error);
    }
    return live->count == seat->log.count || append(live, seat, syncer, error);
}

bool live_log_move(struct live_log *live, const char *program, enum shelf shelf,
                   struct error *error)
{
    struct saved_game game =
        live->game.shelf == SHELF_UNFINISHED ? archive_new_game(program, shelf) : live->game;
    game.shelf = shelf;
    char *path = find_path(program, &game, error);
    if (path == NULL || !path_make_parents(path, error) ||
        (rename(live->path, path) != 0 && !path_fail(path, errno, error))) {
        free(path);
        return false;
    }
    free(live->path);
    live->path = path;
    live->game = game;
    return true;
}

bool live_log_finish(struct live_log *live, const char *program, struct syncer *syncer,
                     struct error *error)
{
    const bool moved = live_log_move(live, program, SHELF_REPLAYS, error);
    syncer_request(syncer, live->path);
    let_go(live);
    return moved;
}

void live_logs_prune(const char *program, size_t limit)
{
    struct saved_games games = {0};
    archive_list(program, SHELF_UNFINISHED, &games);
    for (size_t i = games.count; i > limit; i--) {
        struct live_log live;
        struct error ignored;
        if (lock_game(&live, &games.items[i - 1], program, &ignored) == RESUME_DONE) {
            live_log_move(&live, program, SHELF_REPLAYS, &ignored);
        }
        let_go(&live);
    }
    saved_games_free(&games);
}

void live_log_release(struct live_log *live, const char *program)
{
    if (live->path != NULL && live->game.shelf == SHELF_UNFINISHED) {
        /* The kernel's own times are too coarse to order two games that are left together. */
        const int64_t left_at = archive_left_now(program);
        const struct timespec time = {left_at / NANOS_PER_SECOND, left_at % NANOS_PER_SECOND};
        futimens(live->descriptor, (struct timespec[]){time, time});
    }
    let_go(live);
}

void live_log_discard(struct live_log *live)
{
    if (live->path != NULL && live->descriptor >= 0) {
        unlink(live->path);
    }
    let_go(live);
}
