#include "sys/tree.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum {
    BLOCK_SIZE = 512,
    OPEN_FOLDER_LIMIT = 8
};

static int64_t size_at(int parent, const char *name)
{
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
        return 0;
    }
    int64_t size = (int64_t)status.st_blocks * BLOCK_SIZE;
    DIR *stream = S_ISDIR(status.st_mode)
                      ? fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC))
                      : NULL;
    if (stream == NULL) {
        return size;
    }
    for (const struct dirent *entry = NULL; (entry = readdir(stream)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            size += size_at(dirfd(stream), entry->d_name);
        }
    }
    closedir(stream);
    return size;
}

int64_t tree_size(const char *path)
{
    return size_at(AT_FDCWD, path);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void tree_remove(const char *path)
{
    nftw(path, remove_one, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS);
}

/* The kernel stamps files by a clock that lags a little, hence the extra second. */
bool tree_has_changed(const char *path, int64_t date)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_mtime + 1 >= date;
}
