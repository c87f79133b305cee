/* The system's clocks and its source of chance. */
#ifndef SYS_CLOCK_H
#define SYS_CLOCK_H

#include <stdint.h>

#include "base/millis.h"
#include "base/number.h"

/* Monotonic time from an arbitrary start. */
millis clock_now(void);
/* The same clock in seconds, for measuring speed. */
double clock_seconds(void);
/* The date, in ms since 1970, at which that clock stood at 0. It moves when the date is set. */
millis clock_epoch(void);
/* Seconds since 1970, or 0 if the clock is set earlier than that. */
int64_t clock_date(void);
/* Whole days since then, in UTC. */
int clock_day(void);
/* Differs from call to call and from process to process. */
uint64_t system_entropy(void);

/* A date is in seconds since 1970. One that is out of range gives "-". */

/* "2026-12-25" and "2026-12-25 12:00", in local time. */
struct numeral date_day(int64_t date);
struct numeral date_minute(int64_t date);
/* "2026-12-25T12:00:00Z" */
struct numeral date_universal(int64_t date);

#endif
