/*
 * What the menus changed, kept apart from the config files and laid over them.
 *
 * Each change is stored with what the files said about that item when it was made. If they now say
 * something else, the file was edited later than the menu was used, and the file wins.
 */
#ifndef STORE_REMEMBERED_H
#define STORE_REMEMBERED_H
#include <stdbool.h>

#include "base/error.h"
#include "store/config.h"
#include "sys/safe_file.h"

/* Call it after the files are applied. Any trouble goes to config->provenance.notice. */
void remembered_load(struct config *config);

/* Counts the present settings as saved, so that only later changes are remembered. */
void remembered_mark(struct config *config);

/*
 * Stores what changed since the mark, beside what other copies of the program have stored, and
 * forgets the changes that an edit has overtaken. With nothing to do it touches no file.
 * `merger` may be NULL.
 */
enum attempt remembered_save(struct config *config, progress_merger *merger, struct error *error);

#endif
