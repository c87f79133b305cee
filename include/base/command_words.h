/* A command line from a setting, split into words with no shell. A zeroed struct has no words. */
#ifndef BASE_COMMAND_WORDS_H
#define BASE_COMMAND_WORDS_H
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

struct command_words {
    char **items; /* ends with NULL once there is a word, as execvp wants */
    size_t count;
    size_t capacity;
};

/*
 * Adds the words of `text`. Blanks separate them, except between 'single' or "double" quotes. No
 * other character is special. Fails on a quote that is not closed.
 */
bool command_words_split(struct command_words *words, const char *text, struct error *error);
void command_words_add(struct command_words *words, const char *word);
void command_words_free(struct command_words *words);

#endif
