/* The character set of the terminal. */
#ifndef SYS_LOCALE_H
#define SYS_LOCALE_H

#include <stdbool.h>

/*
 * Sets LC_CTYPE to a UTF-8 locale if the environment asks for one, even one that is not installed,
 * and to "C" otherwise. Returns whether it is UTF-8.
 */
bool locale_start(void);

/* The locale that the environment names for a category such as "LC_CTYPE", or "". */
const char *locale_named(const char *category);

#endif
