/* Allocation that cannot fail: running out of memory aborts, which also restores the terminal. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zero-filled storage, released with free(). */
#define NEW(type) NEW_ARRAY(type, 1)
#define NEW_ARRAY(type, count) ((type *)memory_allocate((count), sizeof(type)))
#define COPY_ARRAY(type, items, count) ((type *)memory_copy((items), (count), sizeof(type)))

/* The same, holding the given initialiser: NEW_WITH(struct point, .x = 1). */
#define NEW_WITH(type, ...) ((type *)memory_copy(&(type){__VA_ARGS__}, 1, sizeof(type)))

/* Makes room for `needed` elements in the array `items`, updating it and the size_t `capacity`. */
#define RESERVE(type, items, capacity, needed)                                                     \
    ((items) = (needed) <= (capacity)                                                              \
                   ? (items)                                                                       \
                   : (type *)memory_reserve((items), &(capacity), (needed), sizeof(type)))

/* The untyped halves of the macros above. Call the macros. */
void *memory_allocate(size_t count, size_t size);
void *memory_copy(const void *items, size_t count, size_t size);
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);

char *string_copy(const char *text);
/* Frees the string in `slot`, which may be NULL, and stores a copy of `text` there. */
void string_replace(char **slot, const char *text);

#endif
