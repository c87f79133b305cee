#include "mines/aids/aids.h"

#include "base/language.h"
#include "mines/front.h"
#include "mines/spec.h"

static enum offer offer_odds(const struct app *app, int action)
{
    (void)action;
    const struct mines_front *front = app->front;
    return front->aids.overlay.on ? OFFER_CHECKED : OFFER_PLAIN;
}

const struct menu_entry aids_menu[] = {
    {ENTRY_ACTION, .id = ACTION_HINT},
    {ENTRY_ACTION, .id = ACTION_ODDS, .offer = offer_odds},
    {ENTRY_ACTION, .id = ACTION_WATCH},
    {.kind = ENTRY_DIVIDER},
    {ENTRY_ACTION, .id = ACTION_UNDO},
    {ENTRY_ACTION, .id = ACTION_RETRY},
    {0},
};

void aids_free(struct aids *aids)
{
    hint_free(&aids->hint);
    odds_overlay_free(&aids->overlay);
    loss_review_free(&aids->loss_review);
    guess_review_free(&aids->guess_review);
}

/* Why `action` cannot be done now, or NULL. */
static const char *objection(const struct minefield *field, int action)
{
    if (action == ACTION_UNDO) {
        return field->phase == PHASE_LOST ? NULL : _("Only a fatal click can be undone");
    }
    if (action == ACTION_RETRY) {
        return minefield_is_dealt(field) ? NULL : _("There is no board to retry yet");
    }
    return phase_is_over(field->phase) ? _("The game is over") : NULL;
}

static void help(struct app *app, int action)
{
    struct mines_front *front = app->front;
    seat_aid(&app->match.seat);
    hint_free(&front->aids.hint);
    if (action == ACTION_HINT) {
        hint_give(app);
    } else if (action == ACTION_WATCH) {
        watch_toggle(&front->aids.watch);
    } else {
        odds_overlay_toggle(&front->aids.overlay);
    }
}

void aids_act(struct app *app, int action)
{
    const char *reason = objection(mines_field(app), action);
    if (reason != NULL) {
        app_notify(app, "%s", reason);
    } else if (action == ACTION_UNDO) {
        loss_review_undo(app);
    } else if (action == ACTION_RETRY) {
        loss_review_retry(app);
    } else {
        help(app, action);
    }
}

millis aids_tick(struct app *app)
{
    struct mines_front *front = app->front;
    /* First, since it may change the position that the others follow. */
    const millis move = watch_tick(app);
    if (!hint_shows(app)) {
        hint_free(&front->aids.hint);
    }
    return earliest(move, earliest(odds_overlay_tick(app), loss_review_tick(app)));
}

bool aids_have_notes(const struct app *app)
{
    const struct mines_front *front = app->front;
    return front->aids.guess_review.kinds != NULL || odds_overlay_shows(app) || hint_shows(app) ||
           loss_review_verdict(app) != NULL;
}

struct tile_note aids_note(const struct app *app, struct point cell, struct size tile)
{
    struct tile_note note = {.tint = TINT_NONE};
    guess_review_annotate(app, cell, &note);
    if (odds_overlay_shows(app)) {
        odds_overlay_annotate(app, cell, tile, &note);
    }
    if (hint_shows(app)) {
        hint_annotate(app, cell, &note);
    }
    if (loss_review_verdict(app) != NULL) {
        loss_review_annotate(app, cell, &note);
    }
    return note;
}
