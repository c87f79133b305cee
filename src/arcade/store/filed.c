#include "arcade/store/filed.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/config_value.h"
#include "sys/cfg.h"
#include "sys/files.h"

#define LOGS "logs"
#define REMOVED "removed"

static const struct state_file_format format = {
    .version = 1, .size_limit = 4194304, .is_precious = true};

static config_setting_t *list_of(const struct filed *filed, const char *name)
{
    return cfg_list(state_file_root(&filed->file), name);
}

static const char *text_at(const config_setting_t *list, int index)
{
    const char *text = config_setting_get_string(node_at(list, index));
    return text != NULL ? text : "";
}

static int compare_texts(const void *left, const void *right)
{
    const char *const *a = left;
    const char *const *b = right;
    return strcmp(*a, *b);
}

static void sort_logs(struct filed *filed)
{
    const config_setting_t *logs = list_of(filed, LOGS);
    free(filed->logs);
    filed->log_count = (size_t)config_setting_length(logs);
    filed->logs = NEW_ARRAY(const char *, filed->log_count + 1);
    for (size_t i = 0; i < filed->log_count; i++) {
        filed->logs[i] = text_at(logs, (int)i);
    }
    qsort(filed->logs, filed->log_count, sizeof *filed->logs, compare_texts);
}

bool filed_open(struct filed *filed, const struct player *player, struct error *error)
{
    *filed =
        (struct filed){player->folder, .path = short_path("%s/filed.cfg", player->folder.text)};
    const bool opened = state_file_await(&filed->file, &format, filed->path.text, error);
    filed->is_new = !file_exists(filed->path.text);
    sort_logs(filed);
    return opened;
}

bool filed_commit(struct filed *filed, struct error *error)
{
    config_setting_t *logs = list_of(filed, LOGS);
    if (!filed->changed) {
        return true;
    }
    for (int i = config_setting_length(logs) - 1; i >= 0; i--) {
        if (!file_exists(short_path("%s/%s", filed->folder.text, text_at(logs, i)).text)) {
            config_setting_remove_elem(logs, (unsigned)i);
        }
    }
    sort_logs(filed);
    filed->changed = !state_file_commit(&filed->file, error);
    return !filed->changed;
}

void filed_close(struct filed *filed)
{
    free(filed->logs);
    state_file_close(&filed->file);
}

bool filed_has_log(const struct filed *filed, const char *log)
{
    return bsearch(&log, filed->logs, filed->log_count, sizeof *filed->logs, compare_texts) != NULL;
}

void filed_add_log(struct filed *filed, const char *log)
{
    cfg_put_text(list_of(filed, LOGS), NULL, log);
    filed->changed = true;
}

bool filed_is_removed(const struct filed *filed, const char *id)
{
    return cfg_list_has(list_of(filed, REMOVED), id);
}

void filed_add_removed(struct filed *filed, const char *id)
{
    if (!filed_is_removed(filed, id)) {
        cfg_put_text(list_of(filed, REMOVED), NULL, id);
        filed->changed = true;
    }
}
