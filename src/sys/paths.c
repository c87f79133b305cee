#include "sys/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "base/memory.h"

static const struct base {
    const char *variable;
    const char *under_home;
} bases[] = {
    [PLACE_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
    [PLACE_DATA] = {"XDG_DATA_HOME", ".local/share"},
    [PLACE_STATE] = {"XDG_STATE_HOME", ".local/state"},
};

static bool paths_are_hidden;

/* The XDG rules say to ignore a relative path. */
static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value != NULL && value[0] == '/' ? value : NULL;
}

const char *path_home(void)
{
    return absolute_variable("HOME");
}

char *path_in(enum place place, const char *program, const char *name)
{
    const char *base = absolute_variable(bases[place].variable);
    struct buffer path = {0};
    if (base != NULL) {
        buffer_printf(&path, "%s/%s/%s", base, program, name);
    } else if (path_home() != NULL) {
        buffer_printf(&path, "%s/%s/%s/%s", path_home(), bases[place].under_home, program, name);
    } else {
        return NULL;
    }
    return buffer_take(&path);
}

char *path_join(const char *directory, const char *name)
{
    struct buffer path = {0};
    buffer_add(&path, directory);
    const bool has_slash = path.length > 0 && path.bytes[path.length - 1] == '/';
    buffer_join(&path, has_slash ? "" : "/", name);
    return buffer_take(&path);
}

bool path_make_parents(const char *path, struct error *error)
{
    char *prefix = string_copy(path);
    bool made = true;
    for (char *slash = strchr(prefix + (*prefix == '/'), '/'); made && slash != NULL;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(prefix, S_IRWXU) != 0 && errno != EEXIST) {
            made = path_fail(prefix, errno, error);
        }
        *slash = '/';
    }
    free(prefix);
    return made;
}

const char *path_shown(const char *path)
{
    const char *slash = strrchr(path, '/');
    return paths_are_hidden && slash != NULL ? slash + 1 : path;
}

void paths_hide(void)
{
    paths_are_hidden = true;
}

bool path_fail(const char *path, int number, struct error *error)
{
    return error_set(error, "%s: %s", path_shown(path), strerror(number));
}
