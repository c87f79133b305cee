/* A folder with all that is under it. Links are never followed. */
#ifndef SYS_TREE_H
#define SYS_TREE_H

#include <stdbool.h>
#include <stdint.h>

/* The bytes that it takes on the disk; 0 if it is not there. It may be a single file. */
int64_t tree_size(const char *path);
void tree_remove(const char *path);
/* Whether it was written at `date` or later. A folder is when a name comes or goes in it. */
bool tree_has_changed(const char *path, int64_t date);

#endif
