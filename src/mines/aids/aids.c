#include "mines/aids/aids.h"

#include "base/language.h"
#include "mines/spec.h"
#include "session/session.h"

void aids_free(struct aids *aids)
{
    hint_free(&aids->hint);
    odds_overlay_free(&aids->odds);
    loss_review_free(&aids->loss);
    guess_review_free(&aids->guesses);
    *aids = (struct aids){0};
}

void aids_act(struct aids *aids, struct cursor *cursor, struct session *session, int action)
{
    const struct scene scene = session_scene(session);
    if (scene.stage == STAGE_OVER) {
        session_notify(session, "%s", _("The game is over"));
        return;
    }
    seat_aid(&session->seats[OWN_SEAT]);
    hint_free(&aids->hint);
    if (action == ACTION_HINT) {
        hint_give(&aids->hint, cursor, &scene);
    } else if (action == ACTION_WATCH) {
        solver_demo_toggle(&aids->demo);
    } else {
        odds_overlay_toggle(&aids->odds);
    }
}

bool aids_think(struct aids *aids, const struct scene *scene)
{
    if (!hint_shows(&aids->hint, scene)) {
        hint_free(&aids->hint); /* or it would come back with its position */
    }
    return odds_overlay_think(&aids->odds, scene) || loss_review_think(&aids->loss, scene);
}

bool aids_have_notes(const struct aids *aids, const struct scene *scene)
{
    return aids->guesses.kinds != NULL || odds_overlay_shows(&aids->odds, scene) ||
           hint_shows(&aids->hint, scene) || loss_review_verdict(&aids->loss, scene) != NULL;
}

struct tile_note aids_note(const struct aids *aids, const struct scene *scene, struct point cell,
                           struct size tile)
{
    struct tile_note note = {.tint = TINT_NONE};
    guess_review_annotate(&aids->guesses, scene, cell, &note);
    if (odds_overlay_shows(&aids->odds, scene)) {
        odds_overlay_annotate(&aids->odds, scene, cell, tile, &note);
    }
    if (hint_shows(&aids->hint, scene)) {
        hint_annotate(&aids->hint, scene, cell, &note);
    }
    if (loss_review_verdict(&aids->loss, scene) != NULL) {
        loss_review_annotate(&aids->loss, scene, cell, &note);
    }
    return note;
}
