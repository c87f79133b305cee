/* One line of a RAWVF file's events: TIME CODE [COLUMN ROW] (X Y) [(BUTTONS)]. */
#ifndef MINES_FORMATS_RAWVF_EVENT_H
#define MINES_FORMATS_RAWVF_EVENT_H
#include "base/buffer.h"
#include "mines/formats/mouse_log.h"

struct rawvf_event {
    millis time;
    enum mouse_action action;
    struct point pixel;
};

enum rawvf_line {
    RAWVF_MOUSE,
    RAWVF_OTHER, /* what the game did in answer, or a remark */
    RAWVF_BROKEN,
};

/* Reads an untrusted line with no blanks in front. */
enum rawvf_line rawvf_event_parse(const char *line, struct rawvf_event *event);
/* The action must be one that RAWVF has a code for. */
void rawvf_event_write(struct rawvf_event event, struct buffer *out);

#endif
