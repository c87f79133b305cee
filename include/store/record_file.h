/*
 * The hall of fame on disk. Each change reads, alters and replaces the file under its lock, so
 * copies of the program that run at once lose nothing.
 *
 * After a success `note` is empty, or tells the player where a damaged file or a backup now is.
 * After a failure it says why, and no record has been lost.
 */
#ifndef STORE_RECORD_FILE_H
#define STORE_RECORD_FILE_H
#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "store/records.h"
#include "sys/safe_file.h"

/* Fills `records`, which the caller frees whatever the result. */
bool record_file_read(const char *program, struct records *records, struct error *note);
/* Appends the raw text of the file and of all its backups. False if one cannot be read. */
bool record_file_gather(const char *program, struct buffer *text);
/*
 * Counts a game, and gives its place or NO_PLACE. `log` is the path of the game's pending log, or
 * NULL. For as long as that file exists, the game is not counted again.
 */
enum attempt record_file_add(const char *program, const struct outcome *outcome, const char *log,
                             int *place, struct error *note);
/* Whether the game of a pending log has been counted. False if that cannot be told. */
bool record_file_has_counted(const char *program, const char *log);
/* Does record_table_amend for one or more games of the same table. */
enum attempt record_file_amend(const char *program, const struct outcome *outcomes, int count,
                               struct error *note);

/* Gives the record of a game that was added another name, if it still has a place. */
enum attempt record_file_rename(const char *program, const struct outcome *outcome,
                                const char *name, struct error *note);
/* Makes a backup, then removes one table, or all of them if `key` is NULL. */
enum attempt record_file_reset(const char *program, const struct table_key *key,
                               struct error *note);

#endif
