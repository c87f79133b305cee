/* The names that players may have. All of these take untrusted text. */
#ifndef ARCADE_STORE_NAME_H
#define ARCADE_STORE_NAME_H

#include <stdbool.h>

#include "arcade/store/path.h"
#include "base/error.h"

enum {
    NAME_COLUMNS = 16
};

/*
 * Gives the folder of the player with this name, which is the same for every letter case. It
 * refuses anything but letters and digits, with - and _ after the first.
 */
bool name_folder(const char *name, struct short_path *folder, struct error *error);
/*
 * Whether the name may be given out: it is visible, in one alphabet, and not kept back. A player
 * who has a name already keeps it whatever this says.
 */
bool name_is_allowed(const char *name, struct error *error);
/* What a reader sees in a name. Two names with the same skeleton could pass for each other. */
struct short_path name_skeleton(const char *name);

#endif
