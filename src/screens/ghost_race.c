#include "screens/ghost_race.h"

#include "base/language.h"
#include "room/roster.h"
#include "session/ghost.h"
#include "session/scores.h"
#include "session/session.h"

enum {
    BUTTON_AGAIN,
    BUTTON_LEAVE
};
enum {
    COUNTDOWN_TIME = 3 * MILLIS_PER_SECOND
};

void ghost_race_start(struct session *session)
{
    const struct game *game = session->game;
    struct ghost *ghost = session->ghost;
    struct header header = ghost_header(ghost);
    struct seat seat;
    struct error error;
    if (game->room->start_like != NULL) {
        game->room->start_like(&ghost->head.whole, &header);
    }
    if (seat_start(&seat, game->rules, &header, &error)) {
        ghost->starts_at = session->now + COUNTDOWN_TIME;
        screens_close_all(&session->screens);
        session_post_play(session, seat, ORIGIN_ROOM);
    } else {
        session_fail(session, &error);
    }
    header_free(&header);
}

static bool has_result(struct summary summary)
{
    return summary.ranking == RANKING_SCORE || summary.phase == PHASE_WON;
}

static int64_t result_of(struct summary summary)
{
    return summary.ranking == RANKING_TIME ? summary.time : summary.score;
}

static bool beats(struct summary own, struct summary other)
{
    return has_result(own) && ranking_prefers(own.ranking, result_of(own), result_of(other));
}

static void add_row(struct page *page, const char *name, struct summary summary)
{
    const struct numeral result = scores_result(summary.ranking, result_of(summary));
    page_add(page, LINE_ROW, PAGE_CUT "%s\t" PAGE_RIGHT "%s", name,
             has_result(summary) ? result.text : _("lost"));
}

static void build(const struct session *session, struct screen *screen)
{
    const struct seat *ghost = &session->ghost->head.whole;
    const struct summary own = seat_summary(&session->seats[OWN_SEAT]);
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, beats(own, seat_summary(ghost)) ? _("You beat the ghost")
                                                             : _("The ghost stays ahead"));
    page_add(&dialog->page, LINE_COLUMNS, PAGE_CUT "%-16s\t" PAGE_RIGHT "%s", _("Name"),
             own.ranking == RANKING_TIME ? _("Seconds") : _("Score"));
    add_row(&dialog->page, _("You"), own);
    add_row(&dialog->page, seat_name(ghost).text, seat_summary(ghost));
    dialog_add_button(dialog, N_("Again"), BUTTON_AGAIN);
    dialog_add_button(dialog, N_("Leave"), BUTTON_LEAVE);
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    screen_close(screen);
    if (response.id == BUTTON_AGAIN) {
        ghost_race_start(session);
    } else {
        session_post_new_game(session, ORIGIN_NEW);
    }
}

static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    if (event_is_keystroke(event) && event->key.key.code == CODE_ESCAPE) {
        respond(session, screen, (struct response){RESPONSE_BUTTON, BUTTON_LEAVE});
        return true;
    }
    return screen_drops_late_input(screen, event, session->now);
}

millis ghost_race_tick(struct session *session)
{
    static const struct screen_type result = {
        .build = build, .respond = respond, .intercept = intercept};
    const millis next = ghost_keep_up(session->ghost, &session->seats[OWN_SEAT]);
    if (session_stage(session) == STAGE_OVER && screens_top(&session->screens) == NULL) {
        session_open_screen(session, &result, NULL);
    }
    return session_real_time(session, next);
}
