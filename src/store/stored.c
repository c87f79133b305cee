#include "store/stored.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/language.h"
#include "sys/files.h"
#include "sys/safe_file.h"
#include "sys/tree.h"

#define VERSION_KEY "version"

enum condition {
    CONDITION_GOOD,
    CONDITION_DAMAGED,
    CONDITION_UNUSABLE
};

config_setting_t *stored_root(const struct stored *stored)
{
    return config_root_setting(&stored->tree);
}

static enum condition examine(const struct stored *stored, struct error *error)
{
    const struct stored_format *format = stored->format;
    int64_t version = 0;
    if (!tree_number(stored_root(stored), VERSION_KEY, 1, INT_MAX, &version)) {
        error_set(error, _("%s: it has no format version"), stored->path);
        return CONDITION_DAMAGED;
    }
    if (version > format->version) {
        error_set(error, _("left alone, because a newer version wrote it: %s"), stored->path);
        return CONDITION_UNUSABLE;
    }
    if (format->check != NULL && !format->check(stored_root(stored), error)) {
        error_prefix(error, "%s", stored->path);
        return CONDITION_DAMAGED;
    }
    return CONDITION_GOOD;
}

static enum condition load(struct stored *stored, struct error *error)
{
    if (stored->path == NULL || !file_exists(stored->path)) {
        return CONDITION_GOOD;
    }
    struct buffer bytes = {0};
    enum condition condition = CONDITION_UNUSABLE;
    if (file_read(stored->path, stored->format->size_limit, &bytes, error)) {
        const bool parsed =
            tree_parse(&stored->tree, stored->path, buffer_text(&bytes), bytes.length, error);
        condition = parsed ? examine(stored, error) : CONDITION_DAMAGED;
    }
    buffer_free(&bytes);
    if (condition != CONDITION_GOOD) {
        config_destroy(&stored->tree);
        config_init(&stored->tree);
    }
    return condition;
}

/* `error` comes in saying what the damage is. */
static bool move_aside(struct stored *stored, struct error *error)
{
    const struct error damage = *error;
    char *new_path = file_move_aside(stored->path, "damaged", error);
    if (new_path == NULL) {
        return false;
    }
    error_set(&stored->notice, _("A damaged file was moved to %s (%s)"), new_path, damage.message);
    free(new_path);
    return true;
}

static bool lock_and_load(struct stored *stored, struct error *error)
{
    int lock = -1;
    if (!file_lock(stored->path, &lock, error)) {
        return false;
    }
    stored->lock = lock;
    const enum condition condition = load(stored, error);
    return condition == CONDITION_DAMAGED ? move_aside(stored, error) : condition == CONDITION_GOOD;
}

static void start(struct stored *stored, const struct stored_format *format, const char *path)
{
    *stored = (struct stored){.format = format, .path = path, .lock = -1};
    config_init(&stored->tree);
}

static void unlock(struct stored *stored)
{
    if (stored->lock >= 0) {
        close(stored->lock);
        stored->lock = -1;
    }
}

bool stored_read(struct stored *stored, const struct stored_format *format, const char *path,
                 struct error *error)
{
    start(stored, format, path);
    const enum condition condition = load(stored, error);
    if (condition != CONDITION_DAMAGED) {
        return condition == CONDITION_GOOD;
    }
    /* Look again under the lock: another copy may have put a good file there by now. */
    const bool read = lock_and_load(stored, error);
    unlock(stored);
    return read;
}

bool stored_edit(struct stored *stored, const struct stored_format *format, const char *path,
                 struct error *error)
{
    start(stored, format, path);
    if (path == NULL) {
        return error_set(error, _("there is nowhere to keep files; set HOME"));
    }
    if (!lock_and_load(stored, error)) {
        return false;
    }
    if (tree_member(stored_root(stored), VERSION_KEY) == NULL) {
        tree_put_number(stored_root(stored), VERSION_KEY, format->version); /* so it comes first */
    }
    return true;
}

bool stored_commit(struct stored *stored, struct error *error)
{
    assert(stored->lock >= 0);
    const struct stored_format *format = stored->format;
    int64_t version = 0;
    if (!tree_number(stored_root(stored), VERSION_KEY, format->version, INT_MAX, &version)) {
        tree_put_number(stored_root(stored), VERSION_KEY, format->version);
    }
    struct buffer text = {0};
    tree_write(&stored->tree, &text);
    const bool written =
        text.length <= format->size_limit
            ? file_replace_locked(stored->path, buffer_text(&text), text.length, error)
            : error_set(error, _("%s: the file would grow past %zu bytes"), stored->path,
                        format->size_limit);
    buffer_free(&text);
    return written;
}

void stored_close(struct stored *stored)
{
    unlock(stored);
    config_destroy(&stored->tree);
}
