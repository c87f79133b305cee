#include "session/dates.h"

#include <time.h>

static struct numeral write_date(const struct tm *parts, const char *format)
{
    struct numeral date;
    const bool written = parts != NULL && strftime(date.text, sizeof date.text, format, parts) > 0;
    return written ? date : (struct numeral){"-"};
}

struct numeral date_day(int64_t date)
{
    return write_date(localtime_r(&(time_t){(time_t)date}, &(struct tm){0}), "%Y-%m-%d");
}

struct numeral date_minute(int64_t date)
{
    return write_date(localtime_r(&(time_t){(time_t)date}, &(struct tm){0}), "%Y-%m-%d %H:%M");
}

struct numeral date_universal(int64_t date)
{
    return write_date(gmtime_r(&(time_t){(time_t)date}, &(struct tm){0}), "%Y-%m-%dT%H:%M:%SZ");
}
