/* Dates, in seconds since 1970, as text. One that is out of range gives "-". */
#ifndef SESSION_DATES_H
#define SESSION_DATES_H

#include <stdint.h>

#include "base/number.h"

/* "2026-12-25" and "2026-12-25 12:00", in local time. */
struct numeral date_day(int64_t date);
struct numeral date_minute(int64_t date);
/* "2026-12-25T12:00:00Z" */
struct numeral date_universal(int64_t date);

#endif
