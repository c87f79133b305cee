/* The pages of the Options dialog. Each setting is on one of them, or else in the Game menu. */
#ifndef SCREENS_OPTIONS_H
#define SCREENS_OPTIONS_H

#include "session/session.h"

/* A table of them ends with a NULL help. */
struct option_line {
    int setting;
    const char *help; /* what it does, marked with N_() */
};

/* Opens the dialog on the page that `page` opens, which is among the game's `option_tabs`. */
void options_open(struct session *session, void (*page)(struct session *session));

/* Each game puts its pages together from these parts. */
extern const struct screen_type options_page;
extern const struct option_line look_options[];
void options_add(const struct config *config, struct screen *screen,
                 const struct option_line *lines);
void options_build(const struct session *session, struct screen *screen);
void options_respond(struct session *session, struct screen *screen, struct response response);
void options_open_connection(struct session *session);

#endif
