#include "tetris/screens/paste.h"

#include <string.h>

#include "base/language.h"
#include "screens/paste.h"
#include "session/session.h"
#include "tetris/formats/fumen_position.h"
#include "tetris/training/fumen_guide.h"
#include "tetris/training/practice.h"

static bool play(void *state, struct session *session, const char *text, struct error *error)
{
    struct tetris_front *front = state;
    struct position position;
    if (!fumen_position_read(&position, text, strlen(text), error)) {
        return false;
    }
    practice_set_up(session, &position);
    session_post(session, (struct request){
                              REQUEST_NEW_GAME, .origin = ORIGIN_GIVEN,
                              .activity = fumen_guide_activity(text, strlen(text), &front->note)});
    return true;
}

void tetris_paste_open(struct tetris_front *front, struct session *session)
{
    static const struct paste_purpose purpose = {
        N_("Paste a fumen"), N_("Paste a fumen, or a link to one. One with pages becomes a guide."),
        play};
    paste_open(front, session, &purpose);
}
