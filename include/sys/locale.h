/* What the environment says of the terminal's character set and the player's language. */
#ifndef SYS_LOCALE_H
#define SYS_LOCALE_H

#include <stdbool.h>

#include "base/language.h"

/*
 * Sets LC_CTYPE to a UTF-8 locale if the environment asks for one, even one that is not installed,
 * and to "C" otherwise. Returns whether it is UTF-8.
 */
bool locale_start(void);

/* The name of the locale that gives the character set, or "". */
const char *locale_name(void);
/* Whether that name tells nothing of the terminal, as "C" does, unlike "zh_CN.GBK". */
bool locale_is_vague(void);

/* Sets LC_CTYPE to a UTF-8 locale whatever the environment asks for. False if there is none. */
bool locale_force_utf8(void);

/*
 * The first language that we have among those of LANGUAGE, which is a list, and of the locale for
 * messages. It is English if the terminal is not `utf8`, or is the Linux console.
 */
enum language locale_language(bool utf8);

#endif
