#include "support/scratch.h"
#include "sys/tree.h"

#include <check.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct scratch_path join(const char *folder, const char *name)
{
    struct scratch_path path;
    int length = snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    /* Not ck_assert: even a pass writes to Check's files, which a forked child has closed. */
    if (length >= (int)sizeof path.text) {
        ck_abort_msg("path too long: %s", name);
    }
    return path;
}

/* A benchmark, which runs outside Check, may call this as long as it holds. */
static void require(bool holds, const struct scratch_path *path)
{
    if (!holds) {
        ck_abort_msg("%s: %s", path->text, strerror(errno));
    }
}

struct scratch_path scratch_create(void)
{
    const char *parent = getenv("TMPDIR");
    struct scratch_path folder = join(parent != NULL ? parent : P_tmpdir, "cgames-XXXXXX");
    require(mkdtemp(folder.text) != NULL, &folder);
    return folder;
}

void scratch_remove(const struct scratch_path *folder)
{
    require(access(folder->text, F_OK) == 0, folder);
    tree_remove(folder->text);
    require(access(folder->text, F_OK) != 0, folder);
}

struct scratch_path scratch_join(const struct scratch_path *folder, const char *name)
{
    return join(folder->text, name);
}

struct scratch_path scratch_write(const struct scratch_path *folder, const char *name,
                                  const char *content)
{
    struct scratch_path path = scratch_join(folder, name);
    char *slash = path.text + strlen(folder->text);
    while ((slash = strchr(slash + 1, '/')) != NULL) {
        *slash = '\0';
        require(mkdir(path.text, S_IRWXU) == 0 || errno == EEXIST, &path);
        *slash = '/';
    }

    FILE *file = fopen(path.text, "w");
    require(file != NULL, &path);
    fputs(content, file);
    require(fclose(file) == 0, &path);
    return path;
}
