#include "mines/play.h"

#include "mines/front.h"
#include "mines/rules/deal.h"
#include "mines/rules/rules.h"
#include "mines/vocabulary.h"

enum {
    DEALING_STREAM = 0
};

void mines_play_complete(const struct config *config, struct header *header)
{
    if (header_get(header, HEADER_LAYOUT) == NULL) {
        header_set_value(header, &dealing_parameter, config_number(config, SETTING_FIRST_CLICK));
    }
}

static bool deal(struct seat *seat, const struct sight *sight, struct point safe,
                 struct error *error)
{
    uint64_t seed = 0;
    if (!header_get_seed(&seat->log.header, &seed, error)) {
        return false;
    }
    struct random random = random_seeded(seed, DEALING_STREAM);
    struct minemap map =
        deal_by_rule(dealing_of(&seat->log.header), sight->size, sight->mines, safe, &random);
    struct buffer layout = {0};
    minemap_write(&map, &layout);
    const bool dealt = seat_amend(seat, HEADER_LAYOUT, buffer_text(&layout), error);
    buffer_free(&layout);
    minemap_free(&map);
    return dealt;
}

bool mines_play_deal(struct app *app, struct point safe)
{
    const struct minefield *field = mines_field(app);
    struct error error;
    if (!minefield_is_dealt(field) && !deal(&app->match.seat, &field->sight, safe, &error)) {
        app_notify(app, "%s", error.message);
        return false;
    }
    return true;
}

void mines_play_open(struct app *app, struct point at)
{
    struct seat *seat = &app->match.seat;
    const enum tile tile = sight_tile(&mines_field(app)->sight, at);
    if (tile_can_open(tile) && !mines_play_deal(app, at)) {
        return;
    }
    seat_play(seat, tile_is_number(tile) ? MINES_CHORD : MINES_OPEN, at.x, at.y);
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
