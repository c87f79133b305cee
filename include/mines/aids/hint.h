/* An explanation on the field, a sentence at a time. */
#ifndef MINES_AIDS_HINT_H
#define MINES_AIDS_HINT_H

#include <stdbool.h>

#include "base/buffer.h"
#include "mines/aids/explanation.h"
#include "mines/aids/position_key.h"
#include "mines/solver/reasoning.h"
#include "mines/view/layout.h"
#include "mines/view/tile_design.h"
#include "session/scene.h"

/* A zeroed struct shows nothing. */
struct hint {
    struct position_key key; /* it shows for as long as this is the position */
    struct explanation explanation;
    int place;                /* the sentence that shows */
    enum next_move_kind move; /* what the last sentence leads to */
};

/* Shows the simplest next step in `sight`, which is the scene's, or an earlier one of it. */
void hint_give(struct hint *hint, const struct sight *sight, enum flagging flagging,
               struct cursor *cursor, const struct scene *scene);

/* Takes over an explanation that asks for no move, and shows its first sentence. */
void hint_show(struct hint *hint, struct explanation explanation, struct cursor *cursor,
               const struct scene *scene);

void hint_free(struct hint *hint);
bool hint_shows(const struct hint *hint, const struct scene *scene);

/* The rest are for a hint that shows. */

const char *hint_text(const struct hint *hint);
bool hint_is_finished(const struct hint *hint);

/* Goes on to the next sentence, or from the last back to the first. */
void hint_go_on(struct hint *hint, struct cursor *cursor, const struct scene *scene);

void hint_annotate(const struct hint *hint, const struct scene *scene, struct point cell,
                   struct tile_note *note);

/* The sentence, and what to press next.  */
void hint_write(const struct hint *hint, const struct cursor *cursor, const struct scene *scene,
                struct buffer *sentence, struct buffer *prompt);

#endif
