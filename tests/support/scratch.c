#include "support/scratch.h"

#include <check.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    OPEN_FOLDERS_MAX = 16
};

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

struct scratch_path scratch_create(void)
{
    const char *parent = getenv("TMPDIR");
    struct scratch_path folder = join(parent != NULL ? parent : P_tmpdir, "cgames-XXXXXX");
    ck_assert_msg(mkdtemp(folder.text) != NULL, "%s: %s", folder.text, strerror(errno));
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void scratch_remove(const struct scratch_path *folder)
{
    int result = nftw(folder->text, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
    ck_assert_msg(result == 0, "%s: %s", folder->text, strerror(errno));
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
        ck_assert(mkdir(path.text, S_IRWXU) == 0 || errno == EEXIST);
        *slash = '/';
    }

    FILE *file = fopen(path.text, "w");
    ck_assert_msg(file != NULL, "%s: %s", path.text, strerror(errno));
    fputs(content, file);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}
