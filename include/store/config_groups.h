/* Reads the groups of a config file: key bindings and glyphs. */
#ifndef STORE_CONFIG_GROUPS_H
#define STORE_CONFIG_GROUPS_H
#include "store/config.h"
#include "store/config_value.h"

/* The keys given for an action replace its old ones, and are taken from any other action. */
void read_bindings(struct config *config, struct source source, const config_setting_t *group);
void read_glyphs(struct config *config, struct source source, const config_setting_t *group);
void read_ascii_glyphs(struct config *config, struct source source, const config_setting_t *group);

#endif
