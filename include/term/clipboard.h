/* Offers text to the terminal's clipboard by OSC 52. Nothing tells whether it was taken. */
#ifndef TERM_CLIPBOARD_H
#define TERM_CLIPBOARD_H

#include "base/buffer.h"
#include "ui/display.h"

/* Appends what gets `text` past `barrier`. */
void clipboard_offer(const char *text, enum barrier barrier, struct buffer *out);

#endif
