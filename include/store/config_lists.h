/*
 * Reads the lists of a config file. An entry changes the one of its name, or else joins the end.
 *
 * Its `base` names an entry that is already defined, whose rule parameters or colours are copied
 * over the entry's before its other keys are read. A later change to the base does not reach it.
 */
#ifndef STORE_CONFIG_LISTS_H
#define STORE_CONFIG_LISTS_H
#include "store/config.h"
#include "store/config_value.h"

void read_presets(struct config *config, struct source source, const config_setting_t *list);
void read_themes(struct config *config, struct source source, const config_setting_t *list);

/* Valid until an entry is added. */
struct names preset_names(const struct config *config);
struct names theme_names(const struct config *config);

#endif
