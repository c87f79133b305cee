#include "mines/play.h"

#include "mines/dealer.h"
#include "mines/field.h"
#include "mines/rules/rules.h"
#include "mines/spec.h"

static void open_cell(struct session *session, struct point at)
{
    seat_play(&session->seats[OWN_SEAT], MINES_OPEN, at.x, at.y);
}

void mines_play_open(struct session *session, struct point at)
{
    const enum tile tile = sight_tile(&own_field(session->seats)->sight, at);
    if (tile_can_open(tile)) {
        dealer_deal(session, at, open_cell);
    } else if (tile_is_number(tile)) {
        mines_play_chord(session, at);
    } else {
        open_cell(session, at); /* a wasted click counts too */
    }
}

void mines_play_chord(struct session *session, struct point at)
{
    seat_play(&session->seats[OWN_SEAT], MINES_CHORD, at.x, at.y);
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

void mines_play_mark(struct session *session, struct point at)
{
    const enum tile tile = sight_tile(&own_field(session->seats)->sight, at);
    const bool question_marks = config_number(session->config, SETTING_QUESTION_MARKS) != 0;
    seat_play(&session->seats[OWN_SEAT], (int)next_mark(tile, question_marks), at.x, at.y);
}
