/* Writes the settings in force as a config file. */
#ifndef STORE_CONFIG_WRITER_H
#define STORE_CONFIG_WRITER_H
#include "base/buffer.h"
#include "store/config.h"

/* Laid over the built-in defaults, the text gives the same settings again. */
void config_print(const struct config *config, struct buffer *out);

#endif
