#include "base/language.h"

#include <limits.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

/*
 * What msgfmt made of src/po: a little-endian MO file, which is searched where it lies. Its header
 * locates two parallel tables, the sorted originals and their translations.
 */
extern const char builtin_zh_mo[];

/* Offsets and sizes in bytes. */
enum {
    WORD_SIZE = 4,
    HEADER_COUNT = 8,
    HEADER_ORIGINALS = 12,
    HEADER_TRANSLATIONS = 16,
    ENTRY_STRING = 4,
    ENTRY_SIZE = 8
};

static const struct {
    const char *code;
    const char *catalogue;
} languages[] = {
    [LANGUAGE_ENGLISH] = {"en", NULL},
    [LANGUAGE_CHINESE] = {"zh", builtin_zh_mo},
};

static enum language current = LANGUAGE_ENGLISH;

static size_t read_word(const char *bytes)
{
    uint32_t word = 0;
    for (int i = WORD_SIZE - 1; i >= 0; i--) {
        word = word << CHAR_BIT | (unsigned char)bytes[i];
    }
    return word;
}

static const char *table_string(const char *catalogue, size_t table, size_t index)
{
    const char *entry = catalogue + read_word(catalogue + table) + index * ENTRY_SIZE;
    return catalogue + read_word(entry + ENTRY_STRING);
}

static const char *look_up(const char *catalogue, const char *text)
{
    size_t low = 0;
    size_t high = read_word(catalogue + HEADER_COUNT);
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const int order = strcmp(text, table_string(catalogue, HEADER_ORIGINALS, middle));
        if (order == 0) {
            return table_string(catalogue, HEADER_TRANSLATIONS, middle);
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return text;
}

void language_use(enum language language)
{
    current = language;
}

enum language language_current(void)
{
    return current;
}

const char *language_translate(const char *text)
{
    const char *catalogue = languages[current].catalogue;
    /* A catalogue keeps its own description under the empty string. */
    if (catalogue == NULL || text == NULL || *text == '\0') {
        return text;
    }
    return look_up(catalogue, text);
}

bool language_parse(const char *name, enum language *language)
{
    const size_t length = strcspn(name, "_-.@:");
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        const char *code = languages[i].code;
        if (length == strlen(code) && strncasecmp(name, code, length) == 0) {
            *language = (enum language)i;
            return true;
        }
    }
    return false;
}
