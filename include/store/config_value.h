/* Reads single values from a libconfig tree, and reports what is wrong with file and line. */
#ifndef STORE_CONFIG_VALUE_H
#define STORE_CONFIG_VALUE_H

#include <libconfig.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/printf_like.h"
#include "core/parameter.h"
#include "store/problems.h"
#include "ui/style.h"

struct source {
    const char *file;
    struct problems *problems;
};

/* Reports an error at `node`, under the nearest name that encloses it. Returns false. */
bool source_error(struct source source, const config_setting_t *node, const char *format, ...)
    PRINTF_LIKE(3, 4);
void source_unknown(struct source source, const config_setting_t *node);

/* Names match in any letter case. */
bool node_is(const config_setting_t *node, const char *name);
const config_setting_t *node_member(const config_setting_t *group, const char *name);

bool read_group(struct source source, const config_setting_t *node);
bool read_number(struct source source, const config_setting_t *node,
                 const struct parameter *parameter, int *value);
/* A string of fewer than `size` bytes with no control characters, or NULL. */
const char *read_text(struct source source, const config_setting_t *node, size_t size);
bool read_text_into(struct source source, const config_setting_t *node, char *out, size_t size);
bool read_colour(struct source source, const config_setting_t *node, colour *value);

#endif
