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
    NANOS_PER_SECOND = 1000000000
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

static void add_game(struct saved_games *games, enum shelf shelf, DIR *stream, const char *name)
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
    RESERVE(struct saved_game, games->items, games->capacity, games->count + 1);
    games->items[games->count++] = game;
}

void archive_list(const char *program, enum shelf shelf, struct saved_games *games)
{
    char *folder = path_in(PLACE_DATA, program, folders[shelf]);
    DIR *stream = folder != NULL ? opendir(folder) : NULL;
    free(folder);
    if (stream == NULL) {
        return;
    }
    const size_t first = games->count;
    for (const struct dirent *entry = NULL; (entry = readdir(stream)) != NULL;) {
        if (is_log_name(entry->d_name)) {
            add_game(games, shelf, stream, entry->d_name);
        }
    }
    closedir(stream);
    if (games->count > first) {
        qsort(games->items + first, games->count - first, sizeof *games->items,
              compare_latest_first);
    }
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
    archive_list(program, SHELF_REPLAYS, &games);
    const bool prunable = games.count > limit && record_file_gather(program, &records);
    for (size_t i = limit; prunable && i < games.count; i++) {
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
