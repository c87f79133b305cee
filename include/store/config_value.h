/* Reads single values from a libconfig tree, and reports what is wrong with file and line. */
#ifndef STORE_CONFIG_VALUE_H
#define STORE_CONFIG_VALUE_H
#include <libconfig.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/printf_like.h"
#include "core/header.h"
#include "core/parameter.h"
#include "store/problems.h"
#include "ui/style.h"

struct source {
    const char *file;
    struct problems *problems;
    struct header *stated; /* see struct provenance; NULL for the defaults, which no user stated */
};

/* Reports an error at `node`, under the nearest name that encloses it. Returns false. */
bool source_error(struct source source, const config_setting_t *node, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Notes what the file says about the item "section.name", or "name" if `section` is NULL. */
void source_states(struct source source, const char *section, const char *name,
                   const config_setting_t *node);

const config_setting_t *node_at(const config_setting_t *parent, int index);
/* Whether `text` is UTF-8 with no control characters. */
bool text_is_safe(const char *text);

/* Each of these reports what it cannot read, and then returns false, NULL or -1. */

bool read_group(struct source source, const config_setting_t *node);
bool read_list(struct source source, const config_setting_t *node);
/* The index in `keys` of a member's key. An unknown key is only a warning. */
int read_key(struct source source, const config_setting_t *node, const struct names *keys);
/* The index in `names` of the string that `node` holds. */
int read_name(struct source source, const config_setting_t *node, const struct names *names);
bool read_number(struct source source, const config_setting_t *node,
                 const struct parameter *parameter, int *value);
/* A safe string of fewer than `size` bytes. */
const char *read_text(struct source source, const config_setting_t *node, size_t size);
bool read_text_into(struct source source, const config_setting_t *node, char *out, size_t size);
bool read_colour(struct source source, const config_setting_t *node, colour *value);

#endif
