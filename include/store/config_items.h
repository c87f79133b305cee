/*
 * All that the menus can change, as a flat table of named texts, which is easy to compare and
 * store:
 *
 *     sound           true
 *     keys.flag       f F3
 *     levels.custom   width 20 height 12
 */
#ifndef STORE_CONFIG_ITEMS_H
#define STORE_CONFIG_ITEMS_H
#include "core/header.h"
#include "store/config.h"

/* The caller frees the table. */
struct header config_items(const struct config *config);

/*
 * Sets the untrusted `items`, quietly leaving out what does not fit this config. A key that belongs
 * to an action outside `items` stays there; among the items, the later one gets it.
 */
void config_apply_items(struct config *config, const struct header *items);

#endif
