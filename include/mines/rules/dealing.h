/*
 * What the dealer promises about the first click. The header line "dealing" holds it. It does not
 * change how a log plays, since a log holds the layout, but it decides which games compete.
 */
#ifndef MINES_RULES_DEALING_H
#define MINES_RULES_DEALING_H
#include "core/header.h"
#include "core/parameter.h"

enum dealing {
    DEALING_SAFE,     /* it is no mine */
    DEALING_OPENING,  /* nor are its neighbours */
    DEALING_NO_GUESS, /* it opens an area, and logic does the rest */
};

extern const struct parameter dealing_parameter;

/* DEALING_SAFE unless the header names another. */
enum dealing dealing_of(const struct header *header);

#endif
