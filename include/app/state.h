/* What the program keeps while it runs: the session, and all that only the app may see. */
#ifndef APP_STATE_H
#define APP_STATE_H

#include <stdbool.h>

#include "app/results.h"
#include "app/saves.h"
#include "app/visitor_session.h"
#include "base/error.h"
#include "session/session.h"
#include "ui/menu.h"

struct app {
    struct session session;
    void *front;           /* the game's own type */
    struct header lasting; /* what the command line adds to every preset */
    struct menu pause_menu;
    struct visitor_session visitor;
    int warned_action; /* help that a second press in a row will give, or NO_ACTION */
    millis next_frame; /* the answer of the game and the top screen */

    struct saves saves;
    struct results results;
    millis activity_due; /* when to try the activity's files again, or NEVER */
    millis settings_due; /* when to store them; NEVER while they have not changed */

    bool quitting;
    struct error failure; /* why, if that is an error; or empty */
};

#endif
