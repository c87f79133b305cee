#include "mines/screens/options.h"

#include "base/language.h"
#include "base/memory.h"
#include "mines/spec.h"
#include "mines/view/tiles.h"
#include "screens/key_editor.h"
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

static const struct option_line play_options[] = {
    {SETTING_FIRST_CLICK, N_("Whether the first click is only safe, or opens an area too.")},
    {SETTING_QUESTION_MARKS, N_("A second right click turns a flag into a question mark.")},
    {SETTING_LEFT_FLAGS, N_("On a covered cell, the left button flags and the right one opens.")},
    {SETTING_LEFT_CHORDS,
     N_("A click on a number that has all its flags opens the rest around it.")},
    {SETTING_FLAGS, N_("Switch this off to play with no flags at all.")},
    {SETTING_AUTO_FLAG,
     N_("A click on a number flags what must be mines. Games are then unranked.")},
    {SETTING_LOSS_MARKS, N_("After a loss, marks the cells that could have been proved safe.")},
    {0},
};

static const struct option_line own_look_options[] = {
    {SETTING_SYMBOLS, N_("The characters for flags, mines and numbers, as in the row above.")},
    {SETTING_SIDE_PANEL, N_("Shows the time, the clicks and your best, and figures after a game.")},
    {0},
};

static void open_play(struct session *session)
{
    options_add(session->config, session_open_screen(session, &options_page, NULL), play_options);
}

static void open_look(struct session *session)
{
    static const struct screen_type type = {
        .build = build, .respond = options_respond, .paint = paint};
    struct screen *screen = session_open_screen(session, &type, NULL);
    options_add(session->config, screen, look_options);
    options_add(session->config, screen, own_look_options);
}

const struct screen_tab mines_option_tabs[] = {{N_("Play"), open_play},
                                               {N_("Look"), open_look},
                                               {N_("Keys"), key_editor_open},
                                               {N_("Connection"), options_open_connection},
                                               {0}};

void mines_switches_open(struct session *session)
{
    options_open(session, open_play);
}
