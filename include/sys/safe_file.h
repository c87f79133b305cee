/* Writing files so that a crash, a full disk or another copy of the program loses nothing. */
#ifndef SYS_SAFE_FILE_H
#define SYS_SAFE_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

/*
 * Writes a temporary sibling, syncs it and renames it over `path`, so that the file is always
 * either wholly old or wholly new. It keeps its permissions. The directory must exist. The error
 * starts with the path.
 */
bool file_replace(const char *path, const char *bytes, size_t length, struct error *error);
/*
 * The same for the holder of file_lock. The sibling's name is always the same, so the next write
 * clears away one that a kill left.
 */
bool file_replace_locked(const char *path, const char *bytes, size_t length, struct error *error);

/* These two wait until the contents of a file, or its name in its folder, are on the disk. */
void file_sync(const char *path);
void file_sync_name(const char *path);

/* Writes all of `bytes`. False, with errno set, if it cannot. */
bool descriptor_write(int descriptor, const char *bytes, size_t length);

/* How a change to a shared file went. Both of the last two come with an error. */
enum attempt {
    ATTEMPT_DONE,
    ATTEMPT_BUSY, /* another copy of the program has the lock, so try again after LOCK_RETRY */
    ATTEMPT_FAILED,
};

static inline enum attempt attempt_of(bool done)
{
    return done ? ATTEMPT_DONE : ATTEMPT_FAILED;
}

enum {
    LOCK_RETRY = 50 /* ms */
};

/*
 * Takes the lock that guards a read, change and replace of `path`, making its directory if need be.
 * It never waits, for the holder may have been stopped with Ctrl-Z. close() the descriptor to let
 * go.
 */
enum attempt file_lock(const char *path, int *descriptor, struct error *error);
/* The same where no frame is waiting: it goes on trying for ten seconds. */
enum attempt file_await_lock(const char *path, int *descriptor, struct error *error);

/* Renames `path` to the first free name of "path.suffix", "path.suffix.2"..., and returns that. */
char *file_move_aside(const char *path, const char *suffix, struct error *error);
/* The same, but it copies the file, which has at most `limit` bytes. NULL on failure. */
char *file_copy_aside(const char *path, const char *suffix, size_t limit, struct error *error);

#endif
