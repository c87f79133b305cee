/* The player's first attempts at the daily challenges, in daily.cfg beside the records. */
#ifndef STORE_DAILY_FILE_H
#define STORE_DAILY_FILE_H

#include "core/daily.h"
#include "sys/safe_file.h"

/* With a missing file, or one that cannot be read, no day has been tried. */
bool daily_file_read(const char *program, int day, struct daily_standing *standing,
                     struct error *error);
/*
 * Enters the attempt unless its day has another, or has it with a result. So doing it twice changes
 * nothing. DAILY_UNTRIED frees the day again.
 */
enum attempt daily_file_note(const char *program, struct daily_attempt attempt,
                             struct error *error);

#endif
