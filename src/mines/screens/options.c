#include "mines/screens/options.h"

#include "base/language.h"
#include "base/memory.h"
#include "mines/spec.h"
#include "mines/view/tiles.h"
#include "screens/options.h"

enum {
    TILE_COLUMNS = 2
};

static const enum tile samples[] = {
    TILE_COVERED, TILE_FLAG, TILE_QUESTION, TILE_COVERED,    TILE_EMPTY, 1, 2, 3, 4,
    TILE_EMPTY,   TILE_MINE, TILE_EXPLODED, TILE_WRONG_FLAG,
};

static void build(const struct session *session, struct screen *screen)
{
    options_build(session, screen);
    screen->dialog.body = (struct size){COUNT_OF(samples) * TILE_COLUMNS, 1};
}

/* Always in characters, since it is there to show whether the font has them. */
static void paint(const struct scene *scene, const struct screen *screen, struct canvas *canvas,
                  struct rect body)
{
    struct look look = *scene->look;
    struct scene lettered = *scene;
    look.pictures = PICTURES_OFF;
    lettered.look = &look;
    const struct rect row = rect_centre(body, screen->dialog.body);
    for (int i = 0; i < (int)COUNT_OF(samples); i++) {
        tile_draw(canvas, &lettered,
                  (struct rect){row.x + i * TILE_COLUMNS, row.y, TILE_COLUMNS, 1},
                  &(struct tile_view){samples[i], .cell = {i, 0}});
    }
}

void mines_options_open(struct session *session)
{
    static const struct screen_type type = {
        .build = build, .respond = options_respond, .paint = paint};
    struct dialog *dialog = &session_open_screen(session, &type, NULL)->dialog;
    options_add_range(session->config, dialog, SETTING_GAME, SETTING_LEFT_FLAGS);
    options_add_shared(session->config, dialog);
}

static void build_switches(const struct session *session, struct screen *screen)
{
    (void)session;
    dialog_set_title(&screen->dialog, _("Switches"));
    page_add(&screen->dialog.page, LINE_NOTE, "%s",
             _("A game in which the aid places a flag is unranked."));
    dialog_add_button(&screen->dialog, N_("Close"), BUTTON_CLOSE);
}

void mines_switches_open(struct session *session)
{
    static const struct screen_type type = {.build = build_switches, .respond = options_respond};
    options_add_range(session->config, &session_open_screen(session, &type, NULL)->dialog,
                      SETTING_LEFT_FLAGS, SETTING_SIDE_PANEL + 1);
}
