/* The tables of the hall of fame as a libconfig tree. */
#ifndef STORE_RECORD_CFG_H
#define STORE_RECORD_CFG_H
#include <libconfig.h>
#include <stdbool.h>

#include "base/error.h"
#include "store/records.h"

/*
 * Reads an untrusted tree into `records`, which the caller frees whatever the result. Texts are
 * cleaned and entries sorted. Whatever could not be written back whole is an error.
 */
bool record_cfg_read(const config_setting_t *root, struct records *records, struct error *error);
/* Replaces the tables in the tree. */
void record_cfg_write(config_setting_t *root, const struct records *records);

#endif
