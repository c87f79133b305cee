#include "sys/locale.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

const char *locale_named(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && *name != '\0') {
            return name;
        }
    }
    return "";
}

static bool try_utf8(const char *name)
{
    return setlocale(LC_CTYPE, name) != NULL && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

bool locale_start(void)
{
    const char *name = locale_named("LC_CTYPE");
    const bool wanted = strcasestr(name, "UTF-8") != NULL || strcasestr(name, "UTF8") != NULL;
    /* C.UTF-8 first: it is always there, and a Turkish locale would break strcasecmp on "I". */
    if ((wanted || try_utf8(name)) && (try_utf8("C.UTF-8") || try_utf8(name))) {
        return true;
    }
    setlocale(LC_CTYPE, "C");
    return false;
}
