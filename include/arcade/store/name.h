/* The names that players may have. */
#ifndef ARCADE_STORE_NAME_H
#define ARCADE_STORE_NAME_H

#include <stdbool.h>

#include "arcade/store/path.h"
#include "base/error.h"

enum {
    NAME_COLUMNS = 16
};

/*
 * Checks an untrusted name, and gives its player's folder, which is the same for every letter case.
 * A name is letters and digits of any script, with - and _ after the first.
 */
bool name_folder(const char *name, struct short_path *folder, struct error *error);

#endif
