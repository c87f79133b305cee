/*
 * The setup of one game: named lines of text, in the order they were added. It holds everything
 * that the rules need to start, so a log plays the same whatever the config file says later.
 * A zeroed struct is empty.
 */
#ifndef CORE_HEADER_H
#define CORE_HEADER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/millis.h"
#include "core/parameter.h"

/* The keys that both games use. Each game adds its rule parameters. */
#define HEADER_PRESET "preset"     /* the name of the level or mode */
#define HEADER_SEED "seed"         /* decimal, 64 bits */
#define HEADER_DATE "date"         /* when the game was set up, in seconds since 1970 */
#define HEADER_BEGAN "began"       /* when its clock started; only such a log records its pauses */
#define HEADER_PLAYER "player"     /* who played, if that is known; untrusted */
#define HEADER_UNRANKED "unranked" /* present if it can set no record; one word says why */

/* The reason for a game from a position that it was given. */
#define UNRANKED_GIVEN "position"
/* The reason for a game that another program recorded. */
#define UNRANKED_IMPORTED "imported"
/* The reason for a game whose seed the player chose. */
#define UNRANKED_SEEDED "seed"
/* The reason for a game that has had help from its start, or has gone on after its end. */
#define UNRANKED_AID "aid"
/* The reason for every game of a visitor who has no name. */
#define UNRANKED_GUEST "guest"

struct header_field {
    char *key;
    char *value;
};

struct header {
    struct header_field *fields;
    size_t count;
    size_t capacity;
};

/* Keys match in any letter case. Returns NULL if the key is absent. */
const char *header_get(const struct header *header, const char *key);
/* Adds or replaces a line. `key` is one word and `value` has no line break. */
void header_set(struct header *header, const char *key, const char *value);
void header_remove(struct header *header, const char *key);
/* Whether both have this line, with the same value in any letter case. */
bool header_agrees(const struct header *a, const struct header *b, const char *key);
/* Whether it is unranked for the reason UNRANKED_GIVEN. */
bool header_is_given(const struct header *header);

/* Sets HEADER_BEGAN to that date in ms, and to that time on a steady clock. */
void header_set_start(struct header *header, millis date, millis now);
void header_set_seed(struct header *header, uint64_t seed);
bool header_parse_seed(const char *text, uint64_t *seed, struct error *error);
/* An absent seed is 0. */
bool header_get_seed(const struct header *header, uint64_t *seed, struct error *error);

void header_set_value(struct header *header, const struct parameter *parameter, int value);
/* The fallback if the key is absent or its value is not allowed. */
int header_get_value(const struct header *header, const struct parameter *parameter);
void header_set_values(struct header *header, struct schema schema, const struct values *values);
/* An absent key gives its parameter's fallback. */
bool header_get_values(const struct header *header, struct schema schema, struct values *values,
                       struct error *error);

struct header header_copy(const struct header *header);
void header_free(struct header *header);

#endif
