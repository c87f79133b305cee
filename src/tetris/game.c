#include "tetris/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "screens/viewer/playback.h"
#include "session/scores.h"
#include "tetris/cli/files.h"
#include "tetris/cli/flags.h"
#include "tetris/controls.h"
#include "tetris/front.h"
#include "tetris/rules/match_replay.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/training/handling_test.h"
#include "tetris/training/menu.h"
#include "tetris/versus/connect_dialog.h"
#include "tetris/view/key_hints.h"
#include "tetris/view/versus_view.h"
#include "tetris/view/view.h"

static const struct menu_entry game_menu[] = {
    {ENTRY_ACTION, .id = ACTION_NEW},       {ENTRY_ACTION, .id = TETRIS_ACTION_RETRY},
    {ENTRY_ACTION, .id = ACTION_PAUSE},     {ENTRY_ACTION, .id = TETRIS_ACTION_EXPORT},
    {ENTRY_GROUP, .group = game_menu_tail}, {0},
};

static const struct menu_entry mode_menu[] = {
    {.kind = ENTRY_PRESETS},
    {.kind = ENTRY_DIVIDER},
    {ENTRY_ACTION, .id = TETRIS_ACTION_HOST},
    {ENTRY_ACTION, .id = TETRIS_ACTION_JOIN},
    {0},
};

static const struct menu_entry help_menu[] = {
    {ENTRY_ACTION, .id = ACTION_HELP},
    {ENTRY_ACTION, .id = ACTION_ABOUT},
    {0},
};

static const struct menu_title titles[] = {
    {N_("Game"), 'g', game_menu},         {N_("Mode"), 'm', mode_menu},
    {N_("Training"), 't', training_menu}, {N_("Options"), 'o', options_menu},
    {N_("Help"), 'h', help_menu},         {0},
};

static const struct game_menus menus = {titles, handling_test_open};

static void *open_front(const struct arguments *arguments)
{
    struct tetris_front *front = NEW(struct tetris_front);
    if (arguments != NULL) {
        front->bot.plays_demo = arguments_get(arguments, "demo") != NULL;
        front->host_at = arguments_get(arguments, "host");
        front->join_at = arguments_get(arguments, "join");
    }
    return front;
}

static void close_front(void *state)
{
    struct tetris_front *front = state;
    hint_and_demo_free(&front->bot);
    free(front);
}

/* A change of the SRS+ setting reaches a game that has not started yet. */
static void apply_rotation(struct session *session)
{
    struct seat *seat = &session->seats[OWN_SEAT];
    const struct tetris *game = tetris_of(seat);
    if (game->phase != PHASE_READY || !session->terms.is_saved ||
        game->mode.rotation == ROTATION_CLASSIC) {
        return;
    }
    const struct parameter *parameter = &mode_parameters[MODE_ROTATION];
    const enum rotation wanted = tetris_rotation_for(session->config, &session->setup);
    struct error error;
    if (wanted != ROTATION_CLASSIC && wanted != game->mode.rotation &&
        !seat_amend(seat, parameter->key, parameter->choices[wanted].name, &error)) {
        session_notify(session, "%s", error.message);
    }
}

/* One that came from a replay or from a lost game has a level that nobody chose. */
static bool is_of_chosen_level(const struct header *header)
{
    const char *reason = header_get(header, HEADER_UNRANKED);
    return reason == NULL || strcmp(reason, UNRANKED_SEEDED) == 0;
}

/* New games get the position or the level that the command line had chosen for a resumed one. */
static void set_up_like_resumed(struct session *session)
{
    const struct seat *seat = &session->seats[OWN_SEAT];
    if (header_is_given(&seat->log.header) && !header_is_given(&session->setup)) {
        header_free(&session->setup);
        session->setup = header_copy(&seat->log.header);
        header_remove(&session->setup, HEADER_SEED);
    } else if (is_of_chosen_level(&seat->log.header)) {
        header_set_value(&session->setup, &mode_parameters[MODE_LEVEL],
                         tetris_of(seat)->mode.level);
    }
}

static void connect_once(struct tetris_front *front, struct session *session)
{
    const bool hosting = front->host_at != NULL;
    if (hosting || front->join_at != NULL) {
        connect_dialog_launch(&front->match, session, hosting,
                              hosting ? front->host_at : front->join_at);
    }
    front->host_at = NULL;
    front->join_at = NULL;
}

static void begin(void *state, struct session *session, enum origin origin)
{
    struct tetris_front *front = state;
    const struct seat *seat = &session->seats[OWN_SEAT];
    if (origin == ORIGIN_SETTINGS) {
        apply_rotation(session);
        return;
    }
    animation_begin(&front->animation, tetris_of(seat));
    front->focus = FOCUS_MODE;
    front->best = (struct best){0};
    front->panel = (struct training_panel){.shows_keys = front->panel.shows_keys};
    hint_and_demo_begin(&front->bot, session);
    connect_once(front, session);
    const bool ready = session_stage(session) == STAGE_READY;
    if (front->match.stage == MATCH_SEATING) {
        controls_count_down(front, session, match_begin_round(&front->match, session));
    } else if (ready && header_is_given(&seat->log.header)) {
        controls_start_now(front, session); /* so that no list of modes hides the position */
    } else if (origin == ORIGIN_RETRY) {
        controls_start(front, session);
    } else if (origin == ORIGIN_RESUMED && !ready) {
        set_up_like_resumed(session);
    }
}

static void end(void *state, struct session *session)
{
    struct tetris_front *front = state;
    match_end(&front->match, session);
}

static bool intercept(void *state, struct session *session, const struct event *event, int action)
{
    struct tetris_front *front = state;
    return hint_and_demo_intercept(&front->bot, session, event, action) ||
           controls_intercept(front, session, event);
}

static void act(void *state, struct session *session, int action, enum stroke stroke)
{
    controls_act(state, session, action, stroke);
}

static void point(void *state, struct session *session, const struct mouse_event *mouse)
{
    controls_point(state, session, mouse);
}

static millis tick(void *state, struct session *session, unsigned effects)
{
    (void)effects;
    struct tetris_front *front = state;
    millis next = controls_tick(front, session);
    next = earliest(next, match_tick(&front->match, session));
    const struct scene scene = session_scene(session);
    animation_advance(&front->animation, &scene, &front->best);
    next = earliest(next, animation_deadline(&front->animation, &scene));
    return earliest(next,
                    session_real_time(session, animation_game_deadline(&front->animation, &scene)));
}

/*
 * Reads the record that the game runs against, once. In a replay, `whole` is the game at its end.
 * Returns as `think` does.
 */
static millis look_up_best(struct tetris_front *front, const struct scene *scene,
                           const struct seat *whole)
{
    if (front->panel.best_known) {
        return NEVER;
    }
    const struct seat *seat = &scene->seats[OWN_SEAT];
    const struct record_table table = scores_records_of(&tetris_game, seat);
    front->panel.best_known = true;
    if (table.count == 0) {
        return NEVER;
    }
    if (table.key.ranking == RANKING_TIME) {
        front->panel.best = table.entries[0].splits;
    }
    front->best = whole != NULL ? best_before(&table, whole) : best_of_table(&table);
    front->animation.best_told = best_is_beaten(&front->best, seat); /* before it was resumed */
    return scene->now;
}

static millis think(void *state, struct session *session)
{
    struct tetris_front *front = state;
    const struct scene scene = session_scene(session);
    millis next = look_up_best(front, &scene, NULL);
    next = earliest(next, match_think(&front->match, session));
    return earliest(next, hint_and_demo_think(&front->bot, session));
}

static struct size measure(const void *state, const struct scene *scene)
{
    (void)state;
    return tetris_least_area(scene);
}

static int tile_size(const void *state, const struct scene *scene, int wanted)
{
    (void)state;
    return versus_view_applies(scene) ? versus_view_scale(scene, wanted)
                                      : tetris_layout_scale(scene->look, scene->area, wanted);
}

static void draw(const void *state, const struct scene *scene, struct canvas *canvas)
{
    tetris_draw(state, scene, canvas);
}

static const struct key_hint *hints(const void *state, const struct scene *scene)
{
    return tetris_hints(state, scene);
}

static void begin_replay(struct viewer *viewer, const struct scene *scene)
{
    struct tetris_front *front = viewer->front;
    animation_begin(&front->animation, tetris_of(&scene->seats[OWN_SEAT]));
}

static millis update_replay(struct viewer *viewer, const struct scene *scene)
{
    struct tetris_front *front = viewer->front;
    animation_advance(&front->animation, scene, &front->best);
    const millis next = animation_game_deadline(&front->animation, scene);
    const struct match_replay *match = match_replay_of(&scene->seats[OWN_SEAT]);
    if (match == NULL || next == NEVER) {
        return next;
    }
    return match->score.verdict == VERDICT_OPEN ? match->round_began + next : NEVER;
}

static millis think_in_replay(struct viewer *viewer, const struct scene *scene)
{
    struct tetris_front *front = viewer->front;
    return earliest(look_up_best(front, scene, &viewer->head.whole),
                    animation_deadline(&front->animation, scene));
}

static const struct viewer_key no_keys[] = {{.act = NULL}};

static const struct game_replay replay = {
    .secret = HEADER_SEED,
    .keys = no_keys,
    .begin = begin_replay,
    .update = update_replay,
    .think = think_in_replay,
};

const struct game tetris_game = {
    .title = N_("Tetris"),
    .scores_title = N_("Tetris hall of fame"),
    .summary = N_("Tetris for the terminal."),
    .instructions = N_(
        "Move and rotate the falling pieces to fill whole lines. A full line vanishes, and the "
        "game "
        "is over when a new piece has no room.\n\n"
        "In Classic, one to four lines at once score 100, 300, 500 or 800, and each row that you "
        "drop a piece scores 1. Every ten lines the level rises and the pieces fall faster.\n\n"
        "The other modes have modern rules: hold, five previews, a lock delay, T-spins and combos. "
        "The Training menu shows the shortest keys for a piece, and has undo in Practice.\n\n"
        "In Versus, clearing two lines or more sends garbage to your rival, after cancelling any "
        "that waits in the bar beside your well. Outlast your rival in three rounds to win.\n\n"
        "To play against another person, one of you hosts a match and the other joins it, from the "
        "title or the Mode menu."),
    .resume_action = TETRIS_ACTION_HARD_DROP,
    .retry_action = TETRIS_ACTION_RETRY,
    .rules = &tetris_rules,
    .spec = &tetris_spec,
    .menus = &menus,
    .cli = &tetris_cli,
    .files = &tetris_files,
    .replay = &replay,
    .open = open_front,
    .close = close_front,
    .prepare = tetris_prepare,
    .begin = begin,
    .end = end,
    .intercept = intercept,
    .act = act,
    .point = point,
    .tick = tick,
    .think = think,
    .measure = measure,
    .tile_size = tile_size,
    .draw = draw,
    .hints = hints,
};
