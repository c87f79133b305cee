/* The player's standing in the daily challenges, in daily.cfg beside the records. */
#ifndef STORE_DAILY_FILE_H
#define STORE_DAILY_FILE_H

#include "core/daily.h"
#include "sys/safe_file.h"

/* A missing file, or one that cannot be read, gives a zeroed standing. */
bool daily_file_read(const char *program, struct daily_standing *standing, struct error *error);
/* Does daily_note to the file. */
enum attempt daily_file_note(const char *program, const struct seat *seat, bool given_up,
                             struct error *error);

#endif
