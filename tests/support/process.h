/* What /proc tells about another process. */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

/* True while it waits for an event; false while it runs, waits for the disk or has gone. */
bool process_is_asleep(pid_t process);

/* How often it has gone to sleep, which a busy machine does not change. */
long process_sleep_count(pid_t process);

/* How often it has given up the processor, by choice or not. */
long process_switch_count(pid_t process);

/* Puts at most `limit` of its children in `children`, and counts them. */
int process_children(pid_t process, pid_t *children, int limit);

#endif
