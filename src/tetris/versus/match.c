#include "tetris/versus/match.h"

#include <assert.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "session/session.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"

/* The recording has accepted the header, so the seat does too. */
static struct seat new_seat(const struct match *match)
{
    const uint64_t seed = match_replay_of(&match->recording)->start.seed;
    struct header header = header_copy(&match->header);
    struct seat seat;
    struct error error;
    header_set_seed(&header, match_round_seed(seed, match->score.round));
    const bool started = seat_start(&seat, &tetris_rules, &header, &error);
    assert(started);
    (void)started;
    header_free(&header);
    return seat;
}

static void begin(void *state, struct session *session, enum origin origin)
{
    (void)origin;
    struct match *match = state;
    seat_free(&match->round.seats[SIDE_OPPONENT]);
    match->round = (struct round){{session->seat, new_seat(match)}, .count = SIDE_COUNT};
    match->stage = MATCH_ROUND;
    match->opponent.type->begin_round(match);
    session_count_down(session,
                       tetris_countdown(session->config, &tetris_of(&session->seat)->mode));
}

static void record_round(struct match *match, struct session *session)
{
    if (stage_of(&session->seat) != STAGE_READY) {
        seat_check(&session->seat);
        match_replay_end_round(&match->recording, &match->progress, &session->seat,
                               &match->round.seats[SIDE_OPPONENT]);
    }
}

static void finish(struct match *match, struct session *session, enum match_stage stage)
{
    session_save_replay(session, &match->recording);
    match->stage = stage;
    session->stage_override = STAGE_OVER;
}

static void end_round(struct match *match, struct session *session, enum round_result result)
{
    match_score_add(&match->score, result, tetris_of(&session->seat),
                    tetris_of(&match->round.seats[SIDE_OPPONENT]));
    record_round(match, session);
    match->stage = MATCH_BREAK;
    match->break_ends = session->now + ROUND_BREAK;
    session->stage_override = STAGE_BREAK;
    session->sounds |= result == ROUND_WON ? EFFECT_WIN : 0;
    if (match_score_outcome(&match->score) != ROUND_OPEN) {
        finish(match, session, MATCH_OVER);
    }
    if (match->stage == MATCH_OVER && match->opponent.type->finish != NULL) {
        match->opponent.type->finish(match, session,
                                     match_score_outcome(&match->score) == ROUND_WON);
    }
}

/* The opponent's clock is the player's, so it starts with that and stands in a pause. */
static void keep_pace(struct seat *own, struct seat *opponent)
{
    const struct summary summary = seat_summary(own);
    match_deliver(own, opponent);
    if (summary.phase != PHASE_READY && stage_of(opponent) == STAGE_READY) {
        seat_play(opponent, TETRIS_START, 0, 0);
    }
    /* After the player's end, one more millisecond brings the result. */
    seat_advance(opponent, summary.time + phase_is_over(summary.phase));
    match_deliver(opponent, own);
}

/* Returns when the opponent's well or an incoming bar next changes by itself. */
static millis check_round(struct match *match, struct session *session)
{
    const struct seat *seat = &match->round.seats[SIDE_OPPONENT];
    const struct tetris *own = tetris_of(&session->seat);
    const struct tetris *opponent = tetris_of(seat);
    match_deliver(&session->seat, seat);
    const enum round_result result =
        round_result_of(seat_summary(&session->seat), seat_summary(seat));
    if (result != ROUND_OPEN) {
        end_round(match, session, result);
        return session->now;
    }
    const millis next =
        phase_is_over(opponent->phase) ? opponent->time + 1 : tetris_deadline(opponent);
    return session_real_time(session, earliest(incoming_next_due(&own->incoming, own->time), next));
}

static millis tick_break(struct match *match, struct session *session)
{
    if (session->now < match->break_ends) {
        return match->break_ends;
    }
    if (session_start_is_blocked(session)) {
        return NEVER;
    }
    if (match->score.round + 1 == ROUND_LIMIT) {
        finish(match, session, MATCH_BROKEN);
        utf8_clean(match->note, sizeof match->note, _("Too many rounds were drawn."));
    } else {
        match_score_next_round(&match->score);
        session_post_play(session, new_seat(match), ORIGIN_GIVEN, session->activity);
    }
    return session->now;
}

static millis tick(void *state, struct session *session)
{
    struct match *match = state;
    const struct opponent_type *type = match->opponent.type;
    if (match->stage == MATCH_ROUND) {
        keep_pace(&session->seat, &match->round.seats[SIDE_OPPONENT]);
    }
    millis next = type->tick != NULL ? type->tick(match, session) : NEVER;
    if (match->stage == MATCH_ROUND) {
        next = earliest(next, check_round(match, session));
    } else if (match->stage == MATCH_BREAK) {
        next = earliest(next, tick_break(match, session));
    }
    match->round.seats[SIDE_OWN] = session->seat;
    return next;
}

static millis think(void *state, struct session *session)
{
    struct match *match = state;
    if (match->stage != MATCH_ROUND || stage_of(&session->seat) == STAGE_READY) {
        return NEVER;
    }
    match_replay_add_moves(&match->recording, &match->progress, &session->seat,
                           &match->round.seats[SIDE_OPPONENT]);
    return match->opponent.type->think != NULL ? match->opponent.type->think(match, session)
                                               : NEVER;
}

static bool intercept(void *state, struct session *session, const struct event *event, int action)
{
    (void)action;
    struct match *match = state;
    return match->opponent.type->intercept != NULL &&
           match->opponent.type->intercept(match, session, event);
}

static const char *refuses(const void *state, const struct session *session, int action)
{
    (void)state;
    const bool is_for_one = action == TETRIS_ACTION_DEMO || action == TETRIS_ACTION_CONTINUE;
    const bool leaves = action == TETRIS_ACTION_DRILLS || action == TETRIS_ACTION_OPENERS ||
                        action == TETRIS_ACTION_PASTE;
    return is_for_one || (leaves && session_stage(session) != STAGE_OVER) ? "" : NULL;
}

static bool is_under_way(const struct match *match)
{
    return match->stage == MATCH_ROUND || match->stage == MATCH_BREAK;
}

/* The keys that leave lie among those of two players. */
static bool leave_question(const void *state, const struct session *session,
                           const struct request *request, struct leave_question *question)
{
    (void)session;
    const struct match *match = state;
    const bool again = request->kind == REQUEST_NEW_GAME && request->origin == ORIGIN_RETRY;
    *question =
        (struct leave_question){again ? _("Retry the match?") : _("Leave the match?"),
                                .yes = again ? N_("Retry") : N_("Leave"), .drops_late_input = true};
    return match->opponent.type->shares_screen && is_under_way(match) &&
           (request_gives_up(request) || request->kind == REQUEST_QUIT);
}

static bool retry(void *state, struct session *session, enum origin origin)
{
    const struct match *match = state;
    if (origin == ORIGIN_RETRY && match->opponent.type->rematch != NULL) {
        match->opponent.type->rematch(match, session);
    } else if (origin == ORIGIN_RETRY && match->stage == MATCH_BROKEN) {
        session_post_new_game(session, ORIGIN_NEW);
    } else {
        return false;
    }
    return true;
}

static void fill_scene(const void *state, struct scene *scene)
{
    const struct match *match = state;
    scene->round = match->round.count > 0 ? &match->round : NULL;
}

/* The first is left out if the match was cut short. */
static const struct key_hint match_over[] = {
    {TETRIS_ACTION_RETRY, 1, .label = N_("retry")},
    {ACTION_NEW, 1, .label = N_("new")},
    {TETRIS_ACTION_REVIEW, 1, .label = N_("review")},
    {0},
};

static const struct key_hint two_players[] = {
    {ACTION_PAUSE, 1, .label = N_("pause")}, {ACTION_NEW, 1, .label = N_("new")}, {0}};

static const struct key_hint *hints(const void *state, const struct scene *scene)
{
    (void)scene;
    const struct match *match = state;
    if (match->stage == MATCH_OVER || match->stage == MATCH_BROKEN) {
        return match_over + (match->stage == MATCH_BROKEN);
    }
    return match->opponent.type->shares_screen ? two_players : NULL;
}

static const struct seat *recording(const void *state)
{
    const struct match *match = state;
    return &match->recording;
}

/* Leaving loses it, unless the player leads or it has hardly begun. */
static bool is_forfeit(const struct match *match)
{
    const int lead = match->score.wins[SIDE_OWN] - match->score.wins[SIDE_OPPONENT];
    return lead < 0 || (lead == 0 && seat_summary(&match->recording).time >= FALSE_START_TIME);
}

/* What there is of a match that is left is saved too. */
static void end(void *state, struct session *session, bool exiting)
{
    (void)exiting;
    struct match *match = state;
    if (match->stage == MATCH_ROUND) {
        record_round(match, session);
    }
    if (is_under_way(match) && match->opponent.type->finish != NULL && is_forfeit(match)) {
        match->opponent.type->finish(match, session, false);
    }
    finish(match, session, MATCH_BROKEN);
}

static void release(void *state)
{
    struct match *match = state;
    match->opponent.type->release(match);
    header_free(&match->header);
    seat_free(&match->round.seats[SIDE_OPPONENT]);
    seat_free(&match->recording);
}

static const struct activity_type match_type = {.starts_game = true,
                                                .begin = begin,
                                                .refuses = refuses,
                                                .leave_question = leave_question,
                                                .retry = retry,
                                                .intercept = intercept,
                                                .tick = tick,
                                                .think = think,
                                                .fill_scene = fill_scene,
                                                .hints = hints,
                                                .recording = recording,
                                                .end = end,
                                                .release = release};

void match_start(struct session *session, struct opponent opponent, struct header header)
{
    struct match *match = NEW_WITH(struct match, .opponent = opponent, .header = header);
    struct activity activity = {&match_type, match};
    struct error error;
    if (match_replay_start(&match->recording, &header, &error)) {
        match->score = match_replay_of(&match->recording)->score;
        session_post_play(session, new_seat(match), ORIGIN_GIVEN, activity);
    } else {
        session_notify(session, "%s", error.message);
        activity_free(&activity);
    }
}

const struct match *match_of(const struct scene *scene)
{
    return activity_state(scene->activity, &match_type);
}
