#include "base/error.h"

#include <stdarg.h>
#include <string.h>

#include "base/buffer.h"
#include "base/utf8.h"

bool error_set(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool error_prefix(struct error *error, const char *format, ...)
{
    struct buffer context = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&context, format, arguments);
    va_end(arguments);
    error_set(error, "%s: %s", buffer_text(&context), error->message);
    buffer_free(&context);
    return false;
}

void error_lead_with_cause(struct error *error)
{
    const struct error old = *error;
    const char *colon = NULL;
    for (const char *next = old.message; (next = strstr(next, ": ")) != NULL; next++) {
        colon = next;
    }
    if (old.message[0] == '/' && colon != NULL) {
        error_set(error, "%s (%.*s)", colon + strlen(": "), (int)(colon - old.message),
                  old.message);
    }
}
