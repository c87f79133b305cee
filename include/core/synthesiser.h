/* The sound of each effect, worked out from a few notes. */
#ifndef CORE_SYNTHESISER_H
#define CORE_SYNTHESISER_H
#include "base/buffer.h"
#include "core/rules.h"

/* The one of a set of effects that is heard when they come together. The set is not empty. */
enum effect synthesiser_choose(unsigned effects);

/* Appends a whole WAV file: mono, 16 bits, and under a second long. */
void synthesiser_write(enum effect effect, struct buffer *wav);

#endif
