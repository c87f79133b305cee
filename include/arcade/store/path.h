/* Paths inside the arcade's folder, which are short enough to be held by value. */
#ifndef ARCADE_STORE_PATH_H
#define ARCADE_STORE_PATH_H

#include "base/printf_like.h"

enum {
    SHORT_PATH_SIZE = 160
};

struct short_path {
    char text[SHORT_PATH_SIZE];
};

struct short_path short_path(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
