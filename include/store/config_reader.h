/* Makes the default settings, and lays config files over them. */
#ifndef STORE_CONFIG_READER_H
#define STORE_CONFIG_READER_H
#include "store/config.h"
#include "store/problems.h"

enum {
    CONFIG_SIZE_LIMIT = 256 * 1024
};

/* The built-in defaults alone. */
void config_defaults(struct config *config, const struct spec *spec);

/* `name` is for messages. After an error the config is safe to look at, but not to play with. */
void config_apply_text(struct config *config, const char *name, const char *text,
                       struct problems *problems);

/*
 * Applies the system-wide files that exist, and then `chosen`, or if that is NULL the user's own
 * file if it exists.
 */
void config_apply_layers(struct config *config, const char *chosen, struct problems *problems);

#endif
