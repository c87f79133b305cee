#include "base/command_words.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/language.h"
#include "base/memory.h"

static const char blanks[] = " \t\r\n";

/* Reads the word at `text` and returns its end, or NULL if a quote stays open. */
static const char *read_word(const char *text, struct buffer *word)
{
    for (; *text != '\0' && strchr(blanks, *text) == NULL; text++) {
        if (*text != '"' && *text != '\'') {
            buffer_add_char(word, *text);
            continue;
        }
        const char *closing = strchr(text + 1, *text);
        if (closing == NULL) {
            return NULL;
        }
        buffer_append(word, text + 1, (size_t)(closing - text - 1));
        text = closing;
    }
    return text;
}

bool command_words_split(struct command_words *words, const char *text, struct error *error)
{
    for (text += strspn(text, blanks); *text != '\0'; text += strspn(text, blanks)) {
        struct buffer word = {0};
        text = read_word(text, &word);
        command_words_add(words, buffer_text(&word));
        buffer_free(&word);
        if (text == NULL) {
            return error_set(error, _("the command has a quote that is not closed"));
        }
    }
    return true;
}

void command_words_add(struct command_words *words, const char *word)
{
    RESERVE(char *, words->items, words->capacity, words->count + 2);
    words->items[words->count++] = string_copy(word);
    words->items[words->count] = NULL;
}

void command_words_free(struct command_words *words)
{
    for (size_t i = 0; i < words->count; i++) {
        free(words->items[i]);
    }
    free((void *)words->items);
    *words = (struct command_words){0};
}
