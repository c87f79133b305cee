/* MBF boards, which Arbiter calls ABF: width, height, the mine count in two bytes, the mines. */
#ifndef MINES_FORMATS_MBF_H
#define MINES_FORMATS_MBF_H
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "mines/rules/setup.h"

enum {
    MBF_HEX_LIMIT = 512 * 1024 /* bytes; the largest board takes three quarters of it */
};

/* There is no signature. This says whether the first four bytes make sense. */
bool mbf_is_plausible(const char *data, size_t length);
/* Whether, besides, the length is just what they call for. */
bool mbf_is_exact(const char *data, size_t length);
/* Whether text is nothing but pairs of hexadecimal digits and blanks, as in "1e 10 00 63". */
bool mbf_is_hex(const char *text);

/* Both read untrusted input and pass over extra bytes. On failure there is nothing to free. */
bool mbf_parse(struct mines_setup *setup, const char *data, size_t length, struct error *error);
bool mbf_parse_hex(struct mines_setup *setup, const char *text, struct error *error);

#endif
