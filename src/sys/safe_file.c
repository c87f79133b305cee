#include "sys/safe_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "sys/files.h"
#include "sys/paths.h"

enum {
    ANYONE_MAY_WRITE = S_IRUSR | S_IWUSR | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH
};

bool descriptor_write(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        const ssize_t written = write(descriptor, bytes, length);
        if (written < 0) {
            return false;
        }
        bytes += written;
        length -= (size_t)written;
    }
    return true;
}

void file_sync(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

void file_sync_name(const char *path)
{
    char *copy = string_copy(path);
    file_sync(dirname(copy));
    free(copy);
}

/* `old` is the file whose permissions it takes, or NULL. */
static bool write_new(const char *path, const struct stat *old, const char *bytes, size_t length)
{
    unlink(path); /* left by a process that was killed */
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ANYONE_MAY_WRITE);
    if (descriptor < 0) {
        return false;
    }
    if (old != NULL) {
        /* Not every file system has permissions, so a failure is no error. */
        fchmod(descriptor, old->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    const bool written = descriptor_write(descriptor, bytes, length) && fsync(descriptor) == 0;
    const int write_error = errno;
    const bool closed = close(descriptor) == 0;
    if (!written) {
        errno = write_error;
    }
    return written && closed;
}

static bool replace_through(const char *path, const char *suffix, const char *bytes, size_t length,
                            struct error *error)
{
    struct stat status;
    const struct stat *old = stat(path, &status) == 0 ? &status : NULL;
    if (old != NULL && !S_ISREG(old->st_mode)) {
        return error_set(error, "%s: %s", path_shown(path), _("this is not a regular file"));
    }
    /* A link stays a link: it is the file behind it that is replaced. */
    char *target = realpath(path, NULL);
    if (target == NULL) {
        target = string_copy(path);
    }
    struct buffer sibling = {0};
    buffer_printf(&sibling, "%s.%s.tmp", target, suffix);
    const bool replaced =
        write_new(sibling.bytes, old, bytes, length) && rename(sibling.bytes, target) == 0;
    if (replaced) {
        file_sync_name(target);
    } else {
        path_fail(path, errno, error);
        unlink(sibling.bytes);
    }
    buffer_free(&sibling);
    free(target);
    return replaced;
}

bool file_replace(const char *path, const char *bytes, size_t length, struct error *error)
{
    return replace_through(path, number_plain(getpid()).text, bytes, length, error);
}

bool file_replace_locked(const char *path, const char *bytes, size_t length, struct error *error)
{
    return replace_through(path, "new", bytes, length, error);
}

enum attempt file_lock(const char *path, int *descriptor, struct error *error)
{
    if (!path_make_parents(path, error)) {
        return ATTEMPT_FAILED;
    }
    /* The file itself is replaced by each write, so the lock has to be on another. */
    struct buffer name = {0};
    buffer_printf(&name, "%s.lock", path);
    *descriptor = open(name.bytes, O_RDWR | O_CREAT | O_NONBLOCK | O_CLOEXEC, S_IRUSR | S_IWUSR);
    enum attempt attempt = ATTEMPT_FAILED;
    if (*descriptor >= 0 && flock(*descriptor, LOCK_EX | LOCK_NB) == 0) {
        attempt = ATTEMPT_DONE;
    } else if (errno == EWOULDBLOCK) {
        attempt = ATTEMPT_BUSY;
        error_set(error, _("another copy of the game is holding on to %s"), path_shown(path));
    } else {
        path_fail(name.bytes, errno, error);
    }
    if (attempt != ATTEMPT_DONE && *descriptor >= 0) {
        close(*descriptor);
    }
    buffer_free(&name);
    return attempt;
}

enum attempt file_await_lock(const char *path, int *descriptor, struct error *error)
{
    enum {
        TRIES = 2000,
        PAUSE = 5 /* ms */
    };
    enum attempt attempt = file_lock(path, descriptor, error);
    for (int i = 0; i < TRIES && attempt == ATTEMPT_BUSY; i++) {
        poll(NULL, 0, PAUSE);
        attempt = file_lock(path, descriptor, error);
    }
    return attempt;
}

static struct buffer free_name(const char *path, const char *suffix)
{
    struct buffer name = {0};
    buffer_printf(&name, "%s.%s", path, suffix);
    const size_t stem = name.length;
    for (int number = 2; file_exists(name.bytes); number++) {
        buffer_truncate(&name, stem);
        buffer_printf(&name, ".%d", number);
    }
    return name;
}

char *file_move_aside(const char *path, const char *suffix, struct error *error)
{
    struct buffer name = free_name(path, suffix);
    if (rename(path, name.bytes) != 0) {
        path_fail(path, errno, error);
        buffer_free(&name);
        return NULL;
    }
    return buffer_take(&name);
}

char *file_copy_aside(const char *path, const char *suffix, size_t limit, struct error *error)
{
    struct buffer name = free_name(path, suffix);
    struct buffer bytes = {0};
    char *copy = NULL;
    if (file_read(path, limit, &bytes, error) &&
        file_replace(name.bytes, buffer_text(&bytes), bytes.length, error)) {
        copy = buffer_take(&name);
    }
    buffer_free(&bytes);
    buffer_free(&name);
    return copy;
}
