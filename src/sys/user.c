#include "sys/user.h"

#include <pwd.h>
#include <stddef.h>
#include <unistd.h>

const char *user_name(void)
{
    const struct passwd *entry = getpwuid(geteuid());
    return entry != NULL ? entry->pw_name : "";
}
