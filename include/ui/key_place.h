/* Which key of a US keyboard lies behind a character from another layout or an input method. */
#ifndef UI_KEY_PLACE_H
#define UI_KEY_PLACE_H

#include <stdbool.h>
#include <stdint.h>

/*
 * What the same key types on a US keyboard, for a letter of the Russian layout and its neighbours,
 * a full-width character or Chinese punctuation. Any other code is returned as it is.
 */
uint32_t key_place_of(uint32_t code);

/* Whether a key's code is a letter of a script other than Latin, which no default key is. */
bool key_place_is_unknown(uint32_t code);

#endif
