#include "mines/play.h"

#include "mines/dealer.h"
#include "mines/front.h"
#include "mines/rules/rules.h"
#include "mines/spec.h"

static void open_cell(struct app *app, struct point at)
{
    seat_play(&app->match.seat, MINES_OPEN, at.x, at.y);
}

void mines_play_open(struct app *app, struct point at)
{
    const enum tile tile = sight_tile(&mines_field(app)->sight, at);
    if (tile_can_open(tile)) {
        dealer_deal(app, at, open_cell);
    } else if (tile_is_number(tile)) {
        mines_play_chord(app, at);
    } else {
        open_cell(app, at); /* a wasted click counts too */
    }
}

void mines_play_chord(struct app *app, struct point at)
{
    seat_play(&app->match.seat, MINES_CHORD, at.x, at.y);
}

static enum mines_move next_mark(enum tile tile, bool question_marks)
{
    switch (tile) {
    case TILE_FLAG:
        return question_marks ? MINES_QUESTION : MINES_UNMARK;
    case TILE_QUESTION:
        return MINES_UNMARK;
    default:
        return MINES_FLAG;
    }
}

void mines_play_mark(struct app *app, struct point at)
{
    const enum tile tile = sight_tile(&mines_field(app)->sight, at);
    const bool question_marks = config_number(app->config, SETTING_QUESTION_MARKS) != 0;
    seat_play(&app->match.seat, (int)next_mark(tile, question_marks), at.x, at.y);
}
