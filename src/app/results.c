#include "app/results.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "screens/message.h"
#include "screens/name_prompt.h"
#include "session/scores.h"
#include "store/record_file.h"
#include "sys/clock.h"

static void queue(struct results *results, const struct result *result, millis now)
{
    RESERVE(struct result, results->queue, results->capacity, results->count + 1);
    results->queue[results->count++] = *result;
    results->due = now;
}

void results_add(struct results *results, const struct session *session, const struct seat *seat,
                 const char *replay, bool quiet)
{
    struct table_key key;
    if (!seat_is_ranked(seat) || !scores_key_of(session->game, seat, &key)) {
        return;
    }
    struct result result = {.outcome = outcome_of(&key, seat_summary(seat)), .quiet = quiet};
    struct record *record = &result.outcome.record;
    record->date = clock_date();
    utf8_clean(record->replay, sizeof record->replay, replay);
    utf8_clean(record->name, sizeof record->name, config_text(session->config, SETTING_NAME));
    queue(results, &result, session->now);
}

void results_rename(struct results *results, struct session *session, const char *name)
{
    struct result result = {.outcome = session->last_placed, .renames = true};
    utf8_clean(result.name, sizeof result.name, name);
    memcpy(session->last_placed.record.name, result.name, sizeof result.name);
    queue(results, &result, session->now);
}

/* A dialog must not spring up in the middle of whatever the player has gone on to. */
static bool may_open_dialog(const struct session *session, const struct result *result)
{
    const bool idle = session_stage(session) == STAGE_OVER && !session_is_diverted(session);
    return !result->renames && (!result->delayed || idle);
}

static void announce(struct session *session, const struct result *result, int place,
                     const char *note)
{
    const bool dialogs = may_open_dialog(session, result);
    if (place != NO_PLACE) {
        session->last_placed = result->outcome;
        session->last_place = place;
    }
    if (dialogs && place == 0) {
        name_prompt_open(session, note);
    } else if (dialogs && note[0] != '\0') {
        message_open_unasked(session, session->game->scores_title, note);
    } else if (note[0] != '\0') {
        session_notify(session, "%s", note);
    } else if (place != NO_PLACE) {
        session_notify(session, _("Place %d in the hall of fame"), place + 1);
    }
}

static void report_failure(struct results *results, struct session *session,
                           const struct result *result, const char *message)
{
    if (!results->has_failed && may_open_dialog(session, result)) {
        message_open_unasked(session, session->game->scores_title, message);
    } else {
        session_notify(session, "%s", message);
    }
    results->has_failed = true;
}

static enum attempt store(struct results *results, struct session *session,
                          const struct result *result, struct error *note)
{
    const char *program = session->game->spec->program;
    int place = NO_PLACE;
    const enum attempt attempt =
        result->renames ? record_file_rename(program, &result->outcome, result->name, note)
                        : record_file_add(program, &result->outcome, &place, note);
    if (attempt == ATTEMPT_DONE) {
        announce(session, result, place, note->message);
    } else {
        error_prefix(note, "%s", _("Not recorded"));
    }
    if (attempt == ATTEMPT_FAILED && !result->quiet) {
        report_failure(results, session, result, note->message);
    }
    return attempt;
}

enum attempt results_store(struct results *results, struct session *session, struct error *error)
{
    while (results->count > 0 && session->now >= results->due) {
        if (store(results, session, &results->queue[0], error) == ATTEMPT_BUSY) {
            for (size_t i = 0; i < results->count; i++) {
                results->queue[i].delayed = true;
            }
            results->due = session->now + LOCK_RETRY;
            return ATTEMPT_BUSY;
        }
        if (!results->queue[0].renames) {
            session->notice.held_until = session->now + LATE_INPUT_TIME;
        }
        memmove(results->queue, results->queue + 1, --results->count * sizeof *results->queue);
    }
    return ATTEMPT_DONE;
}

millis results_deadline(const struct results *results)
{
    return results->count > 0 ? results->due : NEVER;
}

void results_free(struct results *results)
{
    free(results->queue);
    *results = (struct results){0};
}
