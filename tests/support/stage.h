/*
 * An app on a stage: a fake clock, a canvas instead of a terminal, and scratch XDG directories.
 * Keys go in and the screen comes out. Anything that goes wrong fails the test.
 */
#ifndef SUPPORT_STAGE_H
#define SUPPORT_STAGE_H

#include <stdbool.h>

#include "app/app.h"
#include "base/buffer.h"
#include "support/scratch.h"
#include "ui/canvas.h"
#include "ui/decoder.h"

struct stage {
    struct app app;
    struct config config;
    struct canvas canvas; /* always holds the present frame */
    struct decoder decoder;
    struct buffer text;
    int wake_ups; /* deadlines met in stage_wait so far */
};

/*
 * Starts on an 80x24 colour display. `arguments` is a command line such as "--level expert", and
 * `config` is the text of a config file or NULL.
 */
struct stage *stage_open(const struct game *game, const char *arguments, const char *config);
void stage_close(struct stage *stage);

/* The scratch HOME of this test, which all its stages share. The first call sets it. */
const struct scratch_path *stage_home(void);

void stage_display(struct stage *stage, struct display display);
void stage_resize(struct stage *stage, int width, int height);
/* Lets `duration` pass, waking the app at each of its deadlines. */
void stage_wait(struct stage *stage, millis duration);

/* Presses keys named as in a config file and separated by spaces: "Left Left Space f". */
void stage_keys(struct stage *stage, const char *names);
/* Sends raw terminal input: text, or escape sequences. */
void stage_send(struct stage *stage, const char *bytes);
void stage_mouse(struct stage *stage, enum gesture gesture, enum button button, struct point at);
/* A press and a release. */
void stage_click(struct stage *stage, enum button button, struct point at);
/* A left click on the first place that shows `text`. */
void stage_click_text(struct stage *stage, const char *text);

/* The screen as lines of text. Valid until the next call. */
const char *stage_screen(struct stage *stage);
/* Finds the first cell of `text` on the screen. `at` may be NULL. */
bool stage_find(struct stage *stage, const char *text, struct point *at);

#define assert_shows(stage, text)                                                                  \
    ck_assert_msg(stage_find(stage, text, NULL), "no \"%s\" in\n%.3500s", text, stage_screen(stage))
#define assert_lacks(stage, text)                                                                  \
    ck_assert_msg(!stage_find(stage, text, NULL), "\"%s\" in\n%.3500s", text, stage_screen(stage))

#endif
