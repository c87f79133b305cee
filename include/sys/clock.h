/* The system's clocks and its source of chance. */
#ifndef SYS_CLOCK_H
#define SYS_CLOCK_H

#include <stdint.h>

#include "base/millis.h"

/* Monotonic time from an arbitrary start. */
millis clock_now(void);
/* The same clock in seconds, for measuring speed. */
double clock_seconds(void);
/* Seconds since 1970, or 0 if the clock is set earlier than that. */
int64_t clock_date(void);
/* Whole days since then, in UTC. */
int clock_day(void);
/* Differs from call to call and from process to process. */
uint64_t system_entropy(void);

#endif
