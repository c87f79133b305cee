#include "arcade/store/path.h"

#include <stdarg.h>

#include "base/utf8.h"

struct short_path short_path(const char *format, ...)
{
    struct short_path path;
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}
