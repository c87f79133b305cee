/*
 * The text that people read, in the language that they chose. The translations are built into the
 * program, so they need no installed locale.
 */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H
#include <stdbool.h>

#include "base/printf_like.h"

enum language {
    LANGUAGE_ENGLISH,
    LANGUAGE_CHINESE
};

/* The text in the current language. */
#define _(text) language_translate(text)
/* Marks text in a table; pass it through _() where it is shown. */
#define N_(text) text

/* Sets the current language, which starts as English. */
void language_use(enum language language);
enum language language_current(void);

/* Returns a string that lasts for ever, or `text` itself if it has no translation or is NULL. */
const char *language_translate(const char *text) RETURNS_FORMAT(1);

/*
 * Reads the language from a code such as "zh" or a locale name such as "en_GB.UTF-8", in any
 * letter case. The name ends at a colon too. False if it is not a language that we have.
 */
bool language_parse(const char *name, enum language *language);

#endif
