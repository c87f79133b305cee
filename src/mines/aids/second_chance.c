#include "mines/aids/second_chance.h"

#include "base/language.h"
#include "core/daily.h"
#include "mines/field.h"
#include "mines/play.h"
#include "mines/rules/deal.h"
#include "mines/rules/setup.h"
#include "mines/solver/loss.h"
#include "session/session.h"

#define UNRANKED_RETRY "retry"

void second_chance_undo(struct cursor *cursor, struct session *session)
{
    if (own_field(&session->seat)->phase != PHASE_LOST) {
        session_notify(session, "%s", _("Only a fatal click can be undone"));
        return;
    }
    struct seat *seat = &session->seat;
    const size_t fatal = loss_fatal_move(&seat->log);
    const struct move move = seat->log.moves[fatal];
    seat_rewind(seat, fatal);
    seat_advance(seat, move.time);
    const struct scene scene = session_scene(session);
    cursor_show(cursor, &scene, (struct point){move.x, move.y});
    session_post_refresh(session, ORIGIN_UNDONE);
}

void second_chance_retry(struct first_click *first, struct session *session)
{
    const struct seat *old = &session->seat;
    const struct minefield *field = own_field(&session->seat);
    if (!minefield_is_dealt(field)) {
        session_notify(session, "%s", _("There is no board to retry yet"));
        return;
    }
    first->known = header_get(&old->log.header, HEADER_START) == NULL &&
                   mines_first_click(&old->log, field->sight.size, &first->at);
    struct header header = header_copy(&old->log.header);
    header_remove(&header, HEADER_DAILY);
    if (header_get(&header, HEADER_UNRANKED) == NULL) {
        header_set(&header, HEADER_UNRANKED, UNRANKED_RETRY);
    }
    session_play(session, &header, ORIGIN_RETRY, BY_HEADER);
}

void second_chance_begin(struct first_click first, struct cursor *cursor, struct session *session)
{
    if (!first.known) {
        return;
    }
    const struct scene scene = session_scene(session);
    cursor_show(cursor, &scene, first.at);
    /* A no-guess board keeps its promise only from the same first click. */
    if (dealing_of(&session->seat.log.header) == DEALING_NO_GUESS) {
        mines_play_open(session, first.at);
    }
}
