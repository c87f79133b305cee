/* A position as one page of a fumen: its field, its piece, and a quiz of the hold and the queue. */
#ifndef TETRIS_FORMATS_FUMEN_POSITION_H
#define TETRIS_FORMATS_FUMEN_POSITION_H
#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "tetris/formats/fumen.h"
#include "tetris/formats/quiz.h"
#include "tetris/rules/position.h"

/* Reads the chosen page of the fumen in untrusted text. Every page must be sound. */
bool fumen_position_read(struct position *position, const char *text, size_t length,
                         struct error *error);
/* Appends a fumen that reads back as `position`. Fails if that is taller than a fumen. */
bool fumen_position_write(const struct position *position, struct buffer *out, struct error *error);

/* The hold and the pieces as they are before the piece of page `wanted` is played. */
bool fumen_quiz_at(struct quiz *quiz, const struct fumen *fumen, size_t wanted,
                   struct error *error);

#endif
