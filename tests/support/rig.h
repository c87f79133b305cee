/*
 * An app on a test rig: a fake clock, a canvas instead of a terminal, and scratch XDG directories.
 * Keys go in and the screen comes out. Anything that goes wrong fails the test.
 */
#ifndef SUPPORT_RIG_H
#define SUPPORT_RIG_H

#include <stdbool.h>

#include "app/app.h"
#include "base/buffer.h"
#include "support/scratch.h"
#include "ui/canvas.h"
#include "ui/decoder.h"

enum {
    RIG_WORD_LIMIT = 32
};

struct rig {
    struct app app;
    struct session *session; /* the app's */
    struct seat *seat;       /* the session's own */
    char *words[RIG_WORD_LIMIT];
    struct arguments arguments;
    struct config config;
    struct canvas canvas; /* always holds the present frame */
    struct decoder decoder;
    struct buffer text;
    int wake_ups; /* deadlines met in rig_wait so far */
};

/*
 * Starts on an 80x24 colour display. `arguments` is a command line such as "--level expert", and
 * `config` is the text of a config file or NULL.
 */
struct rig *rig_open(const struct game *game, const char *arguments, const char *config);
/* The same for a visitor of an arcade. The ticket must outlive the rig. */
struct rig *rig_open_confined(const struct game *game, struct ticket *ticket);
void rig_close(struct rig *rig);
/* For a test that has closed the app itself. */
void rig_free(struct rig *rig);

/* Lets time pass before the next rig opens, and sets the date forward or back on top of that. */
void rig_pass_time(millis duration, millis date_jump);

/* The scratch HOME of this test, which all its rigs share. The first call sets it. */
const struct scratch_path *rig_home(void);

size_t stored_count(const char *program, enum shelf shelf);

void rig_display(struct rig *rig, struct display display);
void rig_resize(struct rig *rig, int width, int height);
/* Lets `duration` pass, waking the app at each of its deadlines. */
void rig_wait(struct rig *rig, millis duration);

/* Call it after changing the session by hand. */
void rig_settle(struct rig *rig);
/* Does what a key bound to `action` does. */
void rig_act(struct rig *rig, int action);
/* Continues the latest unfinished game, as a start without flags does. */
void rig_resume(struct rig *rig);
/* Takes over `replay`, and opens the viewer on it. */
void rig_replay(struct rig *rig, struct seat *replay);

/* A press of the key with this name in a config file. */
struct event rig_key_event(const char *name);
/* One event of a batch: it draws no frame. */
void rig_handle(struct rig *rig, const struct event *event);
/* Presses keys named as in a config file and separated by spaces: "Left Left Space f". */
void rig_keys(struct rig *rig, const char *names);
/* Sends raw terminal input: text, or escape sequences. */
void rig_send(struct rig *rig, const char *bytes);
void rig_mouse(struct rig *rig, enum gesture gesture, enum button button, struct point at);
/* A press and a release. */
void rig_click(struct rig *rig, enum button button, struct point at);
/* A left click on the first place that shows `text`. */
void rig_click_text(struct rig *rig, const char *text);

/* The screen as lines of text. Valid until the next call. */
const char *rig_screen(struct rig *rig);
/* Finds the first cell of `text` on the screen. `at` may be NULL. */
bool rig_find(struct rig *rig, const char *text, struct point *at);

#define assert_shows(rig, text)                                                                    \
    ck_assert_msg(rig_find(rig, text, NULL), "no \"%s\" in\n%.3500s", text, rig_screen(rig))
#define assert_lacks(rig, text)                                                                    \
    ck_assert_msg(!rig_find(rig, text, NULL), "\"%s\" in\n%.3500s", text, rig_screen(rig))

#endif
