#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 8
};

void *memory_allocate(size_t count, size_t size)
{
    void *block = calloc(count > 0 ? count : 1, size);
    if (block == NULL) {
        abort();
    }
    return block;
}

void *memory_copy(const void *items, size_t count, size_t size)
{
    void *block = memory_allocate(count, size);
    if (count > 0) {
        memcpy(block, items, count * size);
    }
    return block;
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity) {
        return items;
    }
    if (needed > SIZE_MAX / 2 / size) {
        abort();
    }
    size_t grown = *capacity > 0 ? *capacity : FIRST_CAPACITY;
    while (grown < needed) {
        grown *= 2;
    }
    void *block = realloc(items, grown * size);
    if (block == NULL) {
        abort();
    }
    *capacity = grown;
    return block;
}

char *string_copy(const char *text)
{
    return COPY_ARRAY(char, text, strlen(text) + 1);
}

void string_replace(char **slot, const char *text)
{
    char *copy = string_copy(text);
    free(*slot);
    *slot = copy;
}
