/*
 * A descriptor that takes any amount of output, to be collected in memory: curses will write to
 * nothing else. It is a memory file, which costs the least. A limit on the size of files applies to
 * that too, so under one it is a socket, which a thread keeps from filling.
 */
#ifndef TERM_SINK_H
#define TERM_SINK_H

#include <stdio.h>

#include "base/buffer.h"

struct sink;

/* Returns NULL and sets errno if it fails. */
struct sink *sink_open(void);
void sink_close(struct sink *sink);

FILE *sink_stream(const struct sink *sink);
/* Replaces the contents of `out` with what the stream's descriptor has had since the last call. */
void sink_collect(struct sink *sink, struct buffer *out);

#endif
