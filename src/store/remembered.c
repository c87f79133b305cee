#include "store/remembered.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "store/config_items.h"
#include "store/config_value.h"
#include "store/state_file.h"
#include "sys/cfg.h"
#include "sys/paths.h"

#define FILE_NAME "remembered.cfg"
#define CHANGES "changes"

enum {
    FORMAT_VERSION = 1,
    SIZE_LIMIT = 256 * 1024,
};

/* One entry of the file. */
struct change {
    const char *item;
    const char *value;
    const char *stated; /* what the config files said; NULL if nothing */
    const char *config; /* the file that --config named, or NULL */
};

static struct change change_at(const config_setting_t *changes, int index)
{
    const config_setting_t *node = node_at(changes, index);
    return (struct change){cfg_text(node, "item"), cfg_text(node, "value"),
                           cfg_text(node, "stated"), cfg_text(node, "config")};
}

static void add_change(config_setting_t *changes, struct change change)
{
    config_setting_t *node = cfg_put(changes, NULL, CONFIG_TYPE_GROUP);
    cfg_put_text(node, "item", change.item);
    cfg_put_text(node, "value", change.value);
    if (change.stated != NULL) {
        cfg_put_text(node, "stated", change.stated);
    }
    if (change.config != NULL) {
        cfg_put_text(node, "config", change.config);
    }
}

static int count_of(const config_setting_t *changes)
{
    return changes != NULL ? config_setting_length(changes) : 0;
}

static bool is_whole(struct change change)
{
    return change.item != NULL && change.value != NULL && change.item[0] != '\0' &&
           strchr(change.item, ' ') == NULL && text_is_safe(change.item) &&
           text_is_safe(change.value);
}

static bool check_changes(const config_setting_t *root, struct error *error)
{
    const config_setting_t *changes = cfg_member(root, CHANGES);
    bool good = changes == NULL || config_setting_is_list(changes);
    for (int i = 0; good && i < count_of(changes); i++) {
        good = is_whole(change_at(changes, i));
    }
    return good || error_set(error, _("each change needs an item and a value"));
}

static const struct state_file_format format = {FORMAT_VERSION, SIZE_LIMIT, .check = check_changes};

static bool same_text(const char *a, const char *b)
{
    return a == NULL || b == NULL ? a == b : strcmp(a, b) == 0;
}

static bool holds(const struct provenance *provenance, struct change change)
{
    return same_text(change.stated, header_get(&provenance->stated, change.item));
}

/* Trying out another file with --config is not an edit, and must not lose a change. */
static bool is_overtaken(const struct provenance *provenance, struct change change)
{
    return !holds(provenance, change) && same_text(change.config, provenance->chosen_file);
}

void remembered_load(struct config *config)
{
    struct provenance *provenance = &config->provenance;
    char *path = path_in(PLACE_STATE, config->spec->program, FILE_NAME);
    struct state_file file;
    struct error error;
    provenance->notice = state_file_read(&file, &format, path, &error) ? file.notice : error;
    const config_setting_t *changes = cfg_member(state_file_root(&file), CHANGES);
    struct header items = {0};
    for (int i = 0; i < count_of(changes); i++) {
        const struct change change = change_at(changes, i);
        if (holds(provenance, change)) {
            header_set(&items, change.item, change.value);
        }
        provenance->overtaken |= is_overtaken(provenance, change);
    }
    config_apply_items(config, &items);
    header_free(&items);
    state_file_close(&file);
    free(path);
}

void remembered_mark(struct config *config)
{
    header_free(&config->provenance.saved);
    config->provenance.saved = config_items(config);
}

static struct header unsaved_items(const struct config *config)
{
    struct header items = config_items(config);
    struct header unsaved = {0};
    for (size_t i = 0; i < items.count; i++) {
        const struct header_field *item = &items.fields[i];
        if (!same_text(item->value, header_get(&config->provenance.saved, item->key))) {
            header_set(&unsaved, item->key, item->value);
        }
    }
    header_free(&items);
    return unsaved;
}

static void merge(config_setting_t *root, const struct provenance *provenance,
                  const struct header *unsaved)
{
    config_setting_t *changes = cfg_list(root, CHANGES);
    for (int i = count_of(changes) - 1; i >= 0; i--) {
        const struct change change = change_at(changes, i);
        /* Only just after loading: later, another copy may know the files better than we do. */
        const bool overtaken = provenance->overtaken && is_overtaken(provenance, change);
        if (overtaken || header_get(unsaved, change.item) != NULL) {
            config_setting_remove_elem(changes, (unsigned)i);
        }
    }
    for (size_t i = 0; i < unsaved->count; i++) {
        const struct header_field *item = &unsaved->fields[i];
        add_change(changes, (struct change){item->key, item->value,
                                            header_get(&provenance->stated, item->key),
                                            provenance->chosen_file});
    }
}

/* Adds to the unsaved progress whatever another copy has stored meanwhile. */
static void merge_progress(const config_setting_t *changes, const struct config *config,
                           progress_merger *merger, struct header *unsaved)
{
    const struct spec *spec = config->spec;
    for (int i = 0; merger != NULL && i < count_of(changes); i++) {
        const struct change change = change_at(changes, i);
        const struct setting_versions versions = {
            header_get(&config->provenance.saved, change.item), header_get(unsaved, change.item),
            change.value};
        const int index = schema_find(spec->settings, change.item);
        struct buffer merged = {0};
        if (index >= 0 && versions.base != NULL && versions.ours != NULL &&
            holds(&config->provenance, change) && merger(SETTING_GAME + index, versions, &merged)) {
            header_set(unsaved, change.item, buffer_text(&merged));
        }
        buffer_free(&merged);
    }
}

/* Only once it is stored, or the next try would add the other copy's progress again. */
static void take_progress(struct config *config, const struct header *stored)
{
    for (int setting = SETTING_GAME; setting < spec_setting_count(config->spec); setting++) {
        const struct parameter *parameter = spec_setting(config->spec, setting);
        const char *text = header_get(stored, parameter->key);
        if (text != NULL && parameter->type == PARAMETER_TEXT) {
            string_replace(&config->texts[setting], text);
        }
    }
}

static enum attempt store(struct config *config, progress_merger *merger, struct header *unsaved,
                          struct error *error)
{
    char *path = path_in(PLACE_STATE, config->spec->program, FILE_NAME);
    struct state_file file;
    enum attempt attempt = state_file_edit(&file, &format, path, error);
    if (attempt == ATTEMPT_DONE) {
        merge_progress(cfg_member(state_file_root(&file), CHANGES), config, merger, unsaved);
        merge(state_file_root(&file), &config->provenance, unsaved);
        attempt = attempt_of(state_file_commit(&file, error));
    }
    if (file.notice.message[0] != '\0') {
        config->provenance.notice = file.notice;
    }
    state_file_close(&file);
    free(path);
    return attempt;
}

enum attempt remembered_save(struct config *config, progress_merger *merger, struct error *error)
{
    struct header unsaved = unsaved_items(config);
    const bool idle = unsaved.count == 0 && !config->provenance.overtaken;
    const enum attempt attempt = idle ? ATTEMPT_DONE : store(config, merger, &unsaved, error);
    if (attempt == ATTEMPT_DONE) {
        take_progress(config, &unsaved);
        config->provenance.overtaken = false;
        remembered_mark(config);
    }
    header_free(&unsaved);
    return attempt;
}
