#include "sys/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/memory.h"

static void add_entry(struct folder *folder, const char *name, bool is_folder)
{
    RESERVE(struct folder_entry, folder->entries, folder->capacity, folder->count + 1);
    folder->entries[folder->count++] = (struct folder_entry){string_copy(name), is_folder};
}

/* The type of what an entry leads to. Most need no stat, which is slow on a network. */
static int entry_type(DIR *stream, const struct dirent *entry)
{
    if (entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN) {
        return entry->d_type;
    }
    struct stat status;
    const bool found = fstatat(dirfd(stream), entry->d_name, &status, 0) == 0;
    return found ? (int)IFTODT(status.st_mode) : DT_UNKNOWN;
}

static void add_entries(struct folder *folder, DIR *stream, bool (*wanted)(const char *name))
{
    const struct dirent *entry = NULL;
    for (int seen = 0; (entry = readdir(stream)) != NULL; seen++) {
        if (seen == FOLDER_READ_LIMIT || folder->count == FOLDER_ENTRY_LIMIT) {
            folder->incomplete = true;
            return;
        }
        const int type = entry->d_name[0] != '.' ? entry_type(stream, entry) : DT_UNKNOWN;
        if (type == DT_DIR || (type == DT_REG && wanted(entry->d_name))) {
            add_entry(folder, entry->d_name, type == DT_DIR);
        }
    }
}

static int compare_entries(const void *left, const void *right)
{
    const struct folder_entry *a = left;
    const struct folder_entry *b = right;
    if (a->is_folder != b->is_folder) {
        return a->is_folder ? -1 : 1;
    }
    const int order = strcasecmp(a->name, b->name);
    return order != 0 ? order : strcmp(a->name, b->name);
}

bool folder_read(struct folder *folder, const char *path, bool (*wanted)(const char *name),
                 struct error *error)
{
    char *absolute = realpath(path, NULL);
    DIR *stream = absolute != NULL ? opendir(absolute) : NULL;
    if (stream == NULL) {
        error_set(error, "%s", strerror(errno));
        free(absolute);
        return false;
    }
    folder_free(folder);
    folder->path = absolute;
    if (strcmp(absolute, "/") != 0) {
        add_entry(folder, "..", true);
    }
    const size_t first = folder->count;
    add_entries(folder, stream, wanted);
    closedir(stream);
    if (folder->count > first) {
        qsort(folder->entries + first, folder->count - first, sizeof *folder->entries,
              compare_entries);
    }
    return true;
}

void folder_free(struct folder *folder)
{
    for (size_t i = 0; i < folder->count; i++) {
        free(folder->entries[i].name);
    }
    free(folder->entries);
    free(folder->path);
    *folder = (struct folder){0};
}
