/* Finds a number that is drawn in the large digits of ui/counter.h. */
#ifndef SUPPORT_COUNTER_TEXT_H
#define SUPPORT_COUNTER_TEXT_H

#include <stdbool.h>

/* Whether the lines of `screen` show `number`, in those digits or as plain text. */
bool counter_text_shows(const char *screen, const char *number);

#endif
