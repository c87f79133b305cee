#include "mines/screens/options.h"

#include "base/memory.h"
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
    options_add_fields(session->config, &session_open_screen(session, &type, NULL)->dialog);
}
