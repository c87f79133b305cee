#include "store/archive.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "store/record_file.h"
#include "sys/clock.h"
#include "sys/paths.h"

#define EXTENSION ".log"

enum {
    NANOS_PER_SECOND = 1000000000,
    SIEVE_BATCH = 256 /* games that a sieve takes in between two sortings */
};

static const char *const folders[] = {
    [SHELF_UNFINISHED] = "unfinished", [SHELF_REPLAYS] = "replays"};

static bool is_log_name(const char *name)
{
    const char *extension = strrchr(name, '.');
    return name[0] != '.' && strchr(name, '/') == NULL && strlen(name) < REPLAY_NAME_SIZE &&
           extension != NULL && strcmp(extension, EXTENSION) == 0;
}

struct saved_game archive_new_game(enum shelf shelf)
{
    struct saved_game game = {.shelf = shelf};
    struct timespec now;
    struct tm parts = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    gmtime_r(&now.tv_sec, &parts);
    const size_t length = strftime(game.name, sizeof game.name, "%Y%m%d-%H%M%S", &parts);
    snprintf(game.name + length, sizeof game.name - length, "-%09ld-%04" PRIx16 EXTENSION,
             now.tv_nsec, (uint16_t)system_entropy());
    return game;
}

char *archive_path(const char *program, const struct saved_game *game)
{
    char *folder = path_in(PLACE_DATA, program, folders[game->shelf]);
    char *path = folder != NULL && is_log_name(game->name) ? path_join(folder, game->name) : NULL;
    free(folder);
    return path;
}

static int compare_latest_first(const void *left, const void *right)
{
    const struct saved_game *a = left;
    const struct saved_game *b = right;
    if (a->left_at != b->left_at) {
        return a->left_at > b->left_at ? -1 : 1;
    }
    return strcmp(b->name, a->name);
}

static int compare_oldest_first(const void *left, const void *right)
{
    return -compare_latest_first(left, right);
}

/* Of all the games that it is offered, keeps the `limit` that come first in its order. */
struct sieve {
    int (*order)(const void *left, const void *right);
    size_t limit;
    struct saved_games kept;
    bool full; /* the first `limit` of them are in order, and no later one is wanted */
    size_t offered;
};

static void sieve_shake(struct sieve *sieve)
{
    struct saved_games *kept = &sieve->kept;
    if (kept->count > 0) {
        qsort(kept->items, kept->count, sizeof *kept->items, sieve->order);
    }
    if (kept->count > sieve->limit) {
        kept->count = sieve->limit;
        sieve->full = true;
    }
}

static void append_game(struct saved_games *games, const struct saved_game *game)
{
    RESERVE(struct saved_game, games->items, games->capacity, games->count + 1);
    games->items[games->count++] = *game;
}

static void sieve_offer(struct sieve *sieve, const struct saved_game *game)
{
    struct saved_games *kept = &sieve->kept;
    sieve->offered++;
    if (sieve->limit == 0 ||
        (sieve->full && sieve->order(game, &kept->items[sieve->limit - 1]) > 0)) {
        return;
    }
    append_game(kept, game);
    if (kept->count > sieve->limit && kept->count - sieve->limit >= SIEVE_BATCH) {
        sieve_shake(sieve);
    }
}

static void offer_file(struct sieve *sieve, enum shelf shelf, DIR *stream, const char *name)
{
    struct saved_game game = {.shelf = shelf};
    memcpy(game.name, name, strlen(name) + 1);
    if (shelf == SHELF_UNFINISHED) {
        /* An empty file is one that its player has made but may not have locked yet. */
        struct stat status;
        if (fstatat(dirfd(stream), name, &status, 0) != 0 || !S_ISREG(status.st_mode) ||
            status.st_size == 0) {
            return;
        }
        const int64_t seconds = status.st_mtim.tv_sec % (INT64_MAX / NANOS_PER_SECOND);
        game.left_at = seconds * NANOS_PER_SECOND + status.st_mtim.tv_nsec;
    }
    sieve_offer(sieve, &game);
}

static void sift_shelf(const char *program, enum shelf shelf, struct sieve *sieve)
{
    char *folder = path_in(PLACE_DATA, program, folders[shelf]);
    DIR *stream = folder != NULL ? opendir(folder) : NULL;
    free(folder);
    if (stream == NULL) {
        return;
    }
    for (const struct dirent *entry = NULL; (entry = readdir(stream)) != NULL;) {
        if (is_log_name(entry->d_name)) {
            offer_file(sieve, shelf, stream, entry->d_name);
        }
    }
    closedir(stream);
    sieve_shake(sieve);
}

size_t archive_count(const char *program, enum shelf shelf)
{
    struct sieve sieve = {.order = compare_latest_first};
    sift_shelf(program, shelf, &sieve);
    return sieve.offered;
}

void archive_list_part(const char *program, enum shelf shelf, size_t first, size_t count,
                       struct saved_games *games)
{
    const size_t end = count < SIZE_MAX - first ? first + count : SIZE_MAX;
    const size_t total = first > 0 ? archive_count(program, shelf) : SIZE_MAX;
    if (first >= total) {
        return;
    }
    const bool from_oldest = first > 0 && total - first < end;
    struct sieve sieve = {.order = from_oldest ? compare_oldest_first : compare_latest_first,
                          .limit = from_oldest ? total - first : end};
    sift_shelf(program, shelf, &sieve);
    /* Another copy may have changed the shelf, so the places follow from this reading alone. */
    for (size_t place = first; place < end && place < sieve.offered; place++) {
        const size_t index = from_oldest ? sieve.offered - 1 - place : place;
        if (index < sieve.kept.count) {
            append_game(games, &sieve.kept.items[index]);
        }
    }
    saved_games_free(&sieve.kept);
}

void archive_list(const char *program, enum shelf shelf, struct saved_games *games)
{
    archive_list_part(program, shelf, 0, SIZE_MAX, games);
}

void saved_games_free(struct saved_games *games)
{
    free(games->items);
    *games = (struct saved_games){0};
}

void archive_prune(const char *program, size_t limit)
{
    struct saved_games games = {0};
    struct buffer records = {0};
    archive_list_part(program, SHELF_REPLAYS, limit, SIZE_MAX, &games);
    const bool prunable = games.count > 0 && record_file_gather(program, &records);
    for (size_t i = 0; prunable && i < games.count; i++) {
        const char *name = games.items[i].name;
        if (memmem(buffer_text(&records), records.length, name, strlen(name)) == NULL) {
            char *path = archive_path(program, &games.items[i]);
            unlink(path);
            free(path);
        }
    }
    buffer_free(&records);
    saved_games_free(&games);
}
