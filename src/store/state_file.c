#include "store/state_file.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/language.h"
#include "sys/cfg.h"
#include "sys/files.h"
#include "sys/paths.h"
#include "sys/safe_file.h"

#define VERSION_KEY "version"

enum condition {
    CONDITION_GOOD,
    CONDITION_DAMAGED,
    CONDITION_UNUSABLE
};

config_setting_t *state_file_root(const struct state_file *file)
{
    return config_root_setting(&file->tree);
}

static enum condition examine(const struct state_file *file, struct error *error)
{
    const struct state_file_format *format = file->format;
    int64_t version = 0;
    if (!cfg_number(state_file_root(file), VERSION_KEY, 1, INT_MAX, &version)) {
        error_set(error, _("%s: it has no format version"), path_shown(file->path));
        return CONDITION_DAMAGED;
    }
    if (version > format->version) {
        error_set(error, _("left alone, because a newer version wrote it: %s"),
                  path_shown(file->path));
        return CONDITION_UNUSABLE;
    }
    if (format->check != NULL && !format->check(state_file_root(file), error)) {
        error_prefix(error, "%s", path_shown(file->path));
        return CONDITION_DAMAGED;
    }
    return CONDITION_GOOD;
}

static enum condition load(struct state_file *file, struct error *error)
{
    if (file->path == NULL || !file_exists(file->path)) {
        return CONDITION_GOOD;
    }
    struct buffer bytes = {0};
    enum condition condition = CONDITION_UNUSABLE;
    if (file_read(file->path, file->format->size_limit, &bytes, error)) {
        const bool parsed = cfg_parse(&file->tree, path_shown(file->path), buffer_text(&bytes),
                                      bytes.length, error);
        condition = parsed ? examine(file, error) : CONDITION_DAMAGED;
    }
    buffer_free(&bytes);
    if (condition != CONDITION_GOOD) {
        config_destroy(&file->tree);
        config_init(&file->tree);
    }
    return condition == CONDITION_DAMAGED && file->format->is_precious ? CONDITION_UNUSABLE
                                                                       : condition;
}

/* `error` comes in saying what the damage is. */
static bool move_aside(struct state_file *file, struct error *error)
{
    const struct error damage = *error;
    char *new_path = file_move_aside(file->path, "damaged", error);
    if (new_path == NULL) {
        return false;
    }
    error_set(&file->notice, _("A damaged file was moved to %s (%s)"), path_shown(new_path),
              damage.message);
    free(new_path);
    return true;
}

static enum attempt lock_and_load(struct state_file *file, bool patient, struct error *error)
{
    int lock = -1;
    const enum attempt locked =
        patient ? file_await_lock(file->path, &lock, error) : file_lock(file->path, &lock, error);
    if (locked != ATTEMPT_DONE) {
        return locked;
    }
    file->lock = lock;
    const enum condition condition = load(file, error);
    return attempt_of(condition == CONDITION_DAMAGED ? move_aside(file, error)
                                                     : condition == CONDITION_GOOD);
}

static void start(struct state_file *file, const struct state_file_format *format, const char *path)
{
    *file = (struct state_file){.format = format, .path = path, .lock = -1};
    config_init(&file->tree);
}

static void unlock(struct state_file *file)
{
    if (file->lock >= 0) {
        close(file->lock);
        file->lock = -1;
    }
}

bool state_file_read(struct state_file *file, const struct state_file_format *format,
                     const char *path, struct error *error)
{
    start(file, format, path);
    const enum condition condition = load(file, error);
    if (condition != CONDITION_DAMAGED) {
        return condition == CONDITION_GOOD;
    }
    /* Look again under the lock: another copy may have put a good file there by now. */
    const bool read = lock_and_load(file, false, error) == ATTEMPT_DONE;
    unlock(file);
    return read;
}

static enum attempt edit(struct state_file *file, const struct state_file_format *format,
                         const char *path, bool patient, struct error *error)
{
    start(file, format, path);
    if (path == NULL) {
        error_set(error, _("there is nowhere to keep files; set HOME"));
        return ATTEMPT_FAILED;
    }
    const enum attempt opened = lock_and_load(file, patient, error);
    if (opened == ATTEMPT_DONE && cfg_member(state_file_root(file), VERSION_KEY) == NULL) {
        cfg_put_number(state_file_root(file), VERSION_KEY, format->version); /* so it comes first */
    }
    return opened;
}

enum attempt state_file_edit(struct state_file *file, const struct state_file_format *format,
                             const char *path, struct error *error)
{
    return edit(file, format, path, false, error);
}

bool state_file_await(struct state_file *file, const struct state_file_format *format,
                      const char *path, struct error *error)
{
    return edit(file, format, path, true, error) == ATTEMPT_DONE;
}

bool state_file_commit(struct state_file *file, struct error *error)
{
    assert(file->lock >= 0);
    const struct state_file_format *format = file->format;
    int64_t version = 0;
    if (!cfg_number(state_file_root(file), VERSION_KEY, format->version, INT_MAX, &version)) {
        cfg_put_number(state_file_root(file), VERSION_KEY, format->version);
    }
    struct buffer text = {0};
    cfg_write(&file->tree, &text);
    const bool written =
        text.length <= format->size_limit
            ? file_replace_locked(file->path, buffer_text(&text), text.length, error)
            : error_set(error, _("%s: the file would grow past %zu bytes"), path_shown(file->path),
                        format->size_limit);
    buffer_free(&text);
    return written;
}

void state_file_close(struct state_file *file)
{
    unlock(file);
    config_destroy(&file->tree);
}
