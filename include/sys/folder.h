/* What a folder holds, for a person to choose from. A zeroed struct is empty. */
#ifndef SYS_FOLDER_H
#define SYS_FOLDER_H
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

enum {
    FOLDER_ENTRY_LIMIT = 5000,  /* entries kept */
    FOLDER_READ_LIMIT = 100000, /* names looked at */
};

struct folder_entry {
    char *name; /* as it is on disk: clean it before showing it */
    bool is_folder;
};

struct folder {
    char *path;                   /* absolute, with no links or dots */
    struct folder_entry *entries; /* "..", folders, then files, by name in any letter case */
    size_t count;
    size_t capacity;
    bool incomplete; /* a limit was reached */
};

/*
 * Replaces `folder` with the folders in `path` and the regular files whose names are `wanted`,
 * hidden ones aside. On failure nothing changes, and the error does not name the path.
 */
bool folder_read(struct folder *folder, const char *path, bool (*wanted)(const char *name),
                 struct error *error);
void folder_free(struct folder *folder);

#endif
