/* libconfig trees: reading them from untrusted text, looking into them and writing them. */
#ifndef SYS_CFG_H
#define SYS_CFG_H
#include <libconfig.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

/*
 * Fills `tree`, which the caller has set up with config_init and destroys. It reads as
 * cfg_sanitize describes, so an array arrives as a list. The error starts with "name:line: ".
 */
bool cfg_parse(config_t *tree, const char *name, const char *bytes, size_t length,
               struct error *error);

/* Appends the tree as text. */
void cfg_write(const config_t *tree, struct buffer *out);

/* The member of that name in any letter case, or NULL. `group` may be NULL, or not a group. */
config_setting_t *cfg_member(const config_setting_t *group, const char *name);
/* A member's string, or NULL. It is untrusted: see utf8_clean. */
const char *cfg_text(const config_setting_t *group, const char *name);
/* False unless the member is a whole number within [low, high], however it is written. */
bool cfg_number(const config_setting_t *group, const char *name, int64_t low, int64_t high,
                int64_t *value);
/* Appends any value as text, so that 40, 40.0 and "40" can all go through one parser. */
void cfg_write_value(const config_setting_t *node, struct buffer *out);
/* A member's string made safe, or "" if there is none. */
void cfg_copy_text(const config_setting_t *group, const char *name, char *out, size_t size);
/* A member's number from 0 to `high`, or 0 if it is anything else. */
int64_t cfg_count(const config_setting_t *group, const char *name, int64_t high);
/* The list of that name. It is added, in place of anything else, if there is none. */
config_setting_t *cfg_list(config_setting_t *group, const char *name);
bool cfg_list_has(const config_setting_t *list, const char *text);

/* These add a member to a group in place of any of that name, or, with no name, to a list. */
config_setting_t *cfg_put(config_setting_t *parent, const char *name, int type);
void cfg_put_text(config_setting_t *parent, const char *name, const char *text);
void cfg_put_number(config_setting_t *parent, const char *name, int64_t value);

#endif
