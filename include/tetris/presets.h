/* The built-in modes that the program itself chooses. A config file can change but not remove one.
 */
#ifndef TETRIS_PRESETS_H
#define TETRIS_PRESETS_H

#include "core/header.h"
#include "store/config.h"

#define PRACTICE_MODE "practice"
#define VERSUS_MODE "versus"
#define KEYS_MODE "marathon" /* whose rules --keys plays by */

/* Writes the name and every rule of one of these into `header`, whose other lines stay. */
void presets_write(const struct config *config, const char *name, struct header *header);

#endif
