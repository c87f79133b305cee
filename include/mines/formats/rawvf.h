/*
 * RAWVF, the community's text replay: "Key: value" lines, the board, and the mouse's events.
 *
 * What we write has two things more, which other programs can ignore. "Program: cmines" says that
 * the times are game time as they stand. "StartCell: X,Y" names a cell that was open from the
 * start; the first event opens it, and does not count as a click.
 */
#ifndef MINES_FORMATS_RAWVF_H
#define MINES_FORMATS_RAWVF_H
#include "base/buffer.h"
#include "mines/formats/mouse_log.h"

#define RAWVF_START_KEY "StartCell"

bool rawvf_matches(struct bytes file);
bool rawvf_read(struct bytes file, struct mouse_log *mouse_log, struct error *error);
/* `timestamp` is the date as one line of text, or NULL. Fails if the game has no layout yet. */
bool rawvf_write(const struct seat *replay, const char *timestamp, struct buffer *out,
                 struct error *error);

#endif
