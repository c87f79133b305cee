/* A temporary folder for one test. A test that fails leaves it behind, to be looked at. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include <limits.h>

/* A path held by value, so that nobody has to free it. */
struct scratch_path {
    char text[PATH_MAX];
};

/* Makes an empty folder under $TMPDIR. */
struct scratch_path scratch_create(void);

/* Removes the folder and all that is in it. */
void scratch_remove(const struct scratch_path *folder);

/* The path of `name` in the folder. It need not exist. */
struct scratch_path scratch_join(const struct scratch_path *folder, const char *name);

/* Writes a file, making the folders that `name` passes through, and returns its path. */
struct scratch_path scratch_write(const struct scratch_path *folder, const char *name,
                                  const char *content);

#endif
