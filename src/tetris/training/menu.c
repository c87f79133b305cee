#include "tetris/training/menu.h"

#include "base/language.h"
#include "tetris/front.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/training/practice.h"

static enum offer offer(const struct app *app, int action)
{
    const struct tetris_front *front = app->front;
    const struct tetris *game = tetris_of(&app->match.seat);
    if (action == TETRIS_ACTION_FINESSE) {
        return front->coach.shows_keys ? OFFER_CHECKED : OFFER_PLAIN;
    }
    if (action == TETRIS_ACTION_DEMO) {
        const bool idle = !match_is_under_way(&app->match);
        return idle && front->versus.stage == VERSUS_NONE ? OFFER_PLAIN : OFFER_NONE;
    }
    if (action == TETRIS_ACTION_CONTINUE) {
        return game->phase == PHASE_LOST && front->versus.stage == VERSUS_NONE ? OFFER_PLAIN
                                                                               : OFFER_NONE;
    }
    if (!game->mode.practice || game->phase == PHASE_READY) {
        return OFFER_NONE;
    }
    if (action == TETRIS_ACTION_HINT) {
        return front->tutor.advises ? OFFER_CHECKED : OFFER_PLAIN;
    }
    if (action == TETRIS_ACTION_UNDO) {
        return OFFER_PLAIN;
    }
    if (game->phase != PHASE_RUNNING) {
        return OFFER_NONE;
    }
    return game->floating ? OFFER_PLAIN : OFFER_CHECKED;
}

const struct menu_entry tetris_training_menu[] = {
    {ENTRY_ACTION, .id = TETRIS_ACTION_FINESSE, .offer = offer},
    {ENTRY_ACTION, .id = TETRIS_ACTION_HINT, .offer = offer},
    {ENTRY_ACTION, .id = TETRIS_ACTION_UNDO, .offer = offer},
    {ENTRY_ACTION, .id = TETRIS_ACTION_GRAVITY, .offer = offer},
    {ENTRY_ACTION, .id = TETRIS_ACTION_CONTINUE, .offer = offer},
    {ENTRY_ACTION, .id = TETRIS_ACTION_DEMO, .offer = offer},
    {0},
};

static void continue_as_practice(struct app *app)
{
    struct seat seat;
    struct error error;
    if (practice_continue(&seat, &app->match.seat, &error)) {
        app_play(app, &seat);
    } else {
        app_notify(app, "%s", error.message);
    }
}

static void perform(struct app *app, int action)
{
    struct tetris_front *front = app->front;
    switch (action) {
    case TETRIS_ACTION_FINESSE:
        front->coach.shows_keys = !front->coach.shows_keys;
        break;
    case TETRIS_ACTION_HINT:
        front->tutor.advises = !front->tutor.advises;
        break;
    case TETRIS_ACTION_DEMO:
        tutor_start_demo(app);
        break;
    case TETRIS_ACTION_UNDO:
        practice_undo(&app->match.seat);
        app->game->begin(app);
        break;
    case TETRIS_ACTION_GRAVITY:
        seat_play(&app->match.seat, TETRIS_GRAVITY, 0, 0);
        break;
    default:
        continue_as_practice(app);
    }
}

bool tetris_training_act(struct app *app, int action)
{
    for (const struct menu_entry *entry = tetris_training_menu; entry->kind != ENTRY_END; entry++) {
        if (entry->id == action) {
            if (offer(app, action) != OFFER_NONE) {
                perform(app, action);
            }
            return true;
        }
    }
    return false;
}
