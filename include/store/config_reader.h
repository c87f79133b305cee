/* Lays one config file over the settings so far. */
#ifndef STORE_CONFIG_READER_H
#define STORE_CONFIG_READER_H

#include "store/config.h"
#include "store/problems.h"

/* `name` is for messages. What is wrong is reported and left out; the rest takes effect. */
void config_apply_text(struct config *config, const char *name, const char *text,
                       struct problems *problems);
void config_apply_file(struct config *config, const char *path, struct problems *problems);

#endif
