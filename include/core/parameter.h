/*
 * A named, typed and bounded value. One table of parameters describes a set of them to the config
 * reader, the log header and the forms alike.
 */
#ifndef CORE_PARAMETER_H
#define CORE_PARAMETER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

enum parameter_type {
    PARAMETER_TOGGLE, /* 0 or 1 */
    PARAMETER_NUMBER, /* from `minimum` to `maximum` */
    PARAMETER_CHOICE, /* an index into `choices` */
    PARAMETER_TEXT,   /* at most `maximum` bytes; has no number */
};

struct choice {
    const char *name;  /* in files and on the command line */
    const char *label; /* on screen, marked with N_() */
};

struct parameter {
    const char *key;
    const char *label; /* on screen, marked with N_(); NULL if it is never shown */
    enum parameter_type type;
    int minimum;
    int maximum;
    int fallback;                 /* what a preset or a log means by leaving the key out */
    const struct choice *choices; /* ends with a NULL name */
    bool in_tenths; /* it is written with a decimal place, and all the above count tenths */
};

enum {
    SCHEMA_LIMIT = 32,
    TENTHS_PER_UNIT = 10
};

struct schema {
    const struct parameter *items;
    size_t count; /* at most SCHEMA_LIMIT */
};

/* The value of each parameter of a schema, in its order. */
struct values {
    int of[SCHEMA_LIMIT];
};

/* The index of `key`, in any letter case, or -1. */
int schema_find(struct schema schema, const char *key);
struct values schema_fallbacks(struct schema schema);

int parameter_choice_count(const struct parameter *parameter);

/* Reads a value that is not text. The error says what is allowed, but does not name the key. */
bool parameter_parse(const struct parameter *parameter, const char *text, int *value,
                     struct error *error);
/* Appends a value in the form that parameter_parse reads. */
void parameter_write(const struct parameter *parameter, int value, struct buffer *out);
/* Appends what is allowed, such as "a whole number from 2 to 255". */
void parameter_describe(const struct parameter *parameter, struct buffer *out);

#endif
