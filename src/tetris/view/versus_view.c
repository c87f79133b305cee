#include "tetris/view/versus_view.h"

#include <string.h>

#include "base/language.h"
#include "base/utf8.h"
#include "tetris/front.h"
#include "tetris/rules/match_replay.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/versus/bot_opponent.h"
#include "tetris/view/card.h"
#include "tetris/view/digits.h"
#include "tetris/view/strength.h"
#include "tetris/view/view.h"
#include "ui/text.h"

enum {
    ROUND_LABEL_ROW = 9, /* of the well, in cells from its top */
    CARD_WIDTH = 32,
};

/* What there is to show, whether it is being played or replayed. */
struct scene {
    const struct tetris *games[SIDE_COUNT];
    const struct header *header;
    const struct match_score *score;
};

static struct scene scene_of(const struct app *app)
{
    const struct seat *seat = &app->match.seat;
    const struct match_replay *match = match_replay_of(seat);
    if (match != NULL) {
        return (struct scene){{&match->games[SIDE_OWN], &match->games[SIDE_OPPONENT]},
                              &seat->log.header,
                              &match->score};
    }
    const struct versus *versus = versus_of(app);
    return (struct scene){
        {tetris_of(seat), tetris_of(&versus->opponent)}, &versus->header, &versus->score};
}

bool versus_view_applies(const struct app *app)
{
    return versus_of(app)->stage != VERSUS_NONE || match_replay_of(&app->match.seat) != NULL;
}

struct size versus_view_minimum(void)
{
    const struct size one = tetris_layout_minimum();
    return (struct size){SIDE_COUNT * one.width, one.height};
}

static void write_name(const struct header *header, enum side side, struct buffer *out)
{
    const char *strength = side == SIDE_OPPONENT ? header_get(header, HEADER_STRENGTH) : NULL;
    for (const struct choice *known = strength_choices; known->name != NULL; known++) {
        if (strength != NULL && strcmp(strength, known->name) == 0) {
            buffer_printf(out, _("Bot (%s)"), _(known->label));
            return;
        }
    }
    const char *given = header_get(header, side == SIDE_OWN ? HEADER_PLAYER : HEADER_OPPONENT);
    char name[PLAYER_NAME_SIZE];
    utf8_clean(name, sizeof name, given != NULL ? given : "");
    const char *fallback = side == SIDE_OWN ? _("You") : _("Anonymous");
    buffer_add(out, name[0] != '\0' ? name : fallback);
}

static void draw_countdown(const struct app *app, const struct tetris_board *board,
                           struct canvas *canvas, int round)
{
    struct buffer text = {0};
    buffer_printf(&text, _("Round %d"), round + 1);
    canvas_label(canvas, rect_row(board->layout.well, ROUND_LABEL_ROW * board->layout.cell.height),
                 ALIGN_CENTRE, buffer_text(&text),
                 style_with(look_text(&app->look, ROLE_TEXT, TETRIS_ROLE_WELL), STYLE_BOLD));
    buffer_free(&text);
    tetris_digits_draw(board, canvas, tetris_countdown_left(app));
}

static void draw_side(const struct app *app, struct canvas *canvas, struct rect area,
                      enum side side)
{
    const struct scene scene = scene_of(app);
    struct buffer name = {0};
    write_name(scene.header, side, &name);
    struct tetris_board board = tetris_view_board(app, scene.games[side], area);
    if (side == SIDE_OWN &&
        board.layout.right.x + board.layout.right.width == area.x + area.width) {
        board.layout.right.x--; /* or it would run into the opponent's hold box */
    }
    board.caption = buffer_text(&name);
    board.wins = &scene.score->wins[side];
    board.ghost = board.ghost && side == SIDE_OWN;
    board.flashing = board.flashing && side == SIDE_OWN;
    tetris_board_draw(&board, canvas);
    if (side == SIDE_OWN && tetris_countdown_left(app) > 0) {
        draw_countdown(app, &board, canvas, scene.score->round);
    } else if (side == SIDE_OWN) {
        /* A match is no race, so the coach keeps quiet unless the player has asked for the keys. */
        const struct tetris_front *front = app->front;
        tetris_view_draw_notes(app, &board, front->coach.shows_keys, canvas);
    }
    buffer_free(&name);
}

/* NULL while there is no result to show. */
static const char *heading_of(const struct match_score *score, enum versus_stage stage)
{
    const enum verdict outcome = match_score_outcome(score);
    if (outcome != VERDICT_OPEN) {
        return outcome == VERDICT_WON ? _("You won") : _("You lost");
    }
    if (stage == VERSUS_BROKEN) {
        return _("Match ended");
    }
    switch (score->verdict) {
    case VERDICT_WON:
        return _("Round won");
    case VERDICT_LOST:
        return _("Round lost");
    case VERDICT_DRAWN:
        return _("Round drawn");
    default:
        return NULL;
    }
}

/* A replay may be of other people, so it names the winner. */
static void write_heading(const struct app *app, const char *usual, struct buffer *out)
{
    const struct scene scene = scene_of(app);
    const enum verdict outcome = match_score_outcome(scene.score);
    if (!app->match.replayed || outcome == VERDICT_OPEN) {
        buffer_add(out, usual);
        return;
    }
    struct buffer name = {0};
    write_name(scene.header, outcome == VERDICT_WON ? SIDE_OWN : SIDE_OPPONENT, &name);
    buffer_printf(out, _("%s won"), buffer_text(&name));
    buffer_free(&name);
}

static const char *prompt_of(enum versus_stage stage)
{
    if (stage == VERSUS_OVER) {
        return _("%s for a rematch");
    }
    return stage == VERSUS_BROKEN ? _("%s to go on") : NULL;
}

static void draw_card(const struct app *app, struct canvas *canvas, struct rect area)
{
    const struct versus *versus = versus_of(app);
    const struct match_score *score = scene_of(app).score;
    const char *heading = heading_of(score, versus->stage);
    if (heading == NULL) {
        return;
    }
    struct buffer text = {0};
    buffer_printf(&text, "%d : %d", score->wins[SIDE_OWN], score->wins[SIDE_OPPONENT]);
    if (versus->note[0] != '\0') {
        buffer_join(&text, "\n\n", versus->note);
    }
    const int height = text_wrapped_height(buffer_text(&text), CARD_WIDTH - 2);
    const struct rect body = rect_centre(area, (struct size){CARD_WIDTH, height});
    struct buffer title = {0};
    write_heading(app, heading, &title);
    tetris_card_draw(app, canvas, body, buffer_text(&title), prompt_of(versus->stage));
    buffer_free(&title);
    canvas_paragraph(canvas, rect_inset(body, 1, 0), ALIGN_CENTRE, buffer_text(&text),
                     look_text(&app->look, ROLE_PANEL_TEXT, ROLE_PANEL));
    buffer_free(&text);
}

void versus_view_draw(const struct app *app, struct canvas *canvas, struct rect area)
{
    if (area.width < versus_view_minimum().width) {
        draw_side(app, canvas, area, SIDE_OWN);
    } else {
        struct rect half = {area.x, area.y, area.width / SIDE_COUNT, area.height};
        draw_side(app, canvas, half, SIDE_OWN);
        half.x += area.width - half.width;
        draw_side(app, canvas, half, SIDE_OPPONENT);
    }
    draw_card(app, canvas, area);
}
