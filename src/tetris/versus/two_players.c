#include "tetris/versus/two_players.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "session/session.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/steering.h"
#include "ui/tap_filter.h"

enum {
    BUTTON_START
};

static const struct {
    int action;
    uint32_t codes[SIDE_COUNT];
} keys[] = {
    {TETRIS_ACTION_LEFT, {'a', CODE_LEFT}},
    {TETRIS_ACTION_RIGHT, {'d', CODE_RIGHT}},
    {TETRIS_ACTION_SOFT_DROP, {'s', CODE_DOWN}},
    {TETRIS_ACTION_CLOCKWISE, {'w', CODE_UP}},
    {TETRIS_ACTION_COUNTERCLOCKWISE, {'e', '/'}},
    {TETRIS_ACTION_HOLD, {'c', '.'}},
    {TETRIS_ACTION_HARD_DROP, {CODE_SPACE, CODE_ENTER}},
};

struct hand {
    struct steering steering;
    struct held_keys held;
    struct tap_filter drops; /* used only without key releases */
};

struct two_players {
    struct hand hands[SIDE_COUNT];
};

static void drop(struct session *session, int side, int count)
{
    for (int i = 0; i < count && session_is_live(session); i++) {
        seat_play(&session->seats[side], TETRIS_HARD_DROP, 0, 0);
    }
}

static void strike(struct hand *hand, struct session *session, const struct key_event *event,
                   int action)
{
    const int side = hand->steering.seat;
    if (event->stroke == STROKE_RELEASE) {
        held_keys_release(&hand->held, event->physical);
    } else if (event->stroke == STROKE_PRESS && session->key_releases) {
        held_keys_press(&hand->held, event, action);
    }
    if (action != TETRIS_ACTION_HARD_DROP) {
        drop(session, side, tap_filter_interrupt(&hand->drops));
        if (event->stroke != STROKE_REPEAT) {
            steering_act(&hand->steering, session, action, event->stroke);
        }
    } else if (event->stroke == STROKE_PRESS) {
        drop(session, side,
             session->key_releases ? 1 : tap_filter_stroke(&hand->drops, session->now));
    }
}

bool two_players_intercept(struct match *match, struct session *session, const struct event *event)
{
    if (!match_shares_screen(match) || !stage_is_under_way(session_stage(session)) ||
        event->kind != EVENT_KEY) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            if (key_equal(event->key.key, (struct key){keys[i].codes[side], 0})) {
                strike(&match->opponent.two->hands[side], session, &event->key, keys[i].action);
                return true;
            }
        }
    }
    return false;
}

static void let_go(struct match *match)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct hand *hand = &match->opponent.two->hands[side];
        *hand = (struct hand){.steering = {.seat = side, .held = &hand->held}};
    }
}

static millis tick(struct match *match, struct session *session)
{
    millis next = match_keep_pace(match, session);
    if (session_is_diverted(session)) {
        let_go(match); /* no release will reach us now */
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct hand *hand = &match->opponent.two->hands[side];
        drop(session, side, tap_filter_tick(&hand->drops, session->now));
        next = earliest(next, steering_tick(&hand->steering, session));
        next = earliest(next, tap_filter_deadline(&hand->drops));
    }
    return next;
}

static void rematch(struct match *match, struct session *session)
{
    struct header header = header_copy(&match->header);
    struct error error;
    header_set_seed(&header, random_next(&session->random));
    match_begin(match, session, match->opponent, &header, &error);
    header_free(&header);
}

static void close_opponent(struct match *match)
{
    free(match->opponent.two);
}

static const struct opponent_type keyboard_type = {.shares_screen = true,
                                                   .begin_round = let_go,
                                                   .tick = tick,
                                                   .rematch = rematch,
                                                   .close = close_opponent};

struct invitation {
    struct match *match;
};

static void build(const struct session *session, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _("Two on one keyboard"));
    page_add(&dialog->page, LINE_COLUMNS, "\t%s\t%s", _("Player 1"), _("Player 2"));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        page_add(
            &dialog->page, LINE_ROW, "%s\t%s\t%s",
            _(spec_action(&tetris_spec, keys[i].action)->label),
            key_label((struct key){keys[i].codes[SIDE_OWN], 0}, session->look.ascii).text,
            key_label((struct key){keys[i].codes[SIDE_OPPONENT], 0}, session->look.ascii).text);
    }
    if (!session->key_releases) {
        page_add_gap(&dialog->page);
        page_add(&dialog->page, LINE_NOTE, "%s",
                 _("This terminal repeats only the key that was pressed last, so tap."));
    }
    dialog_add_button(dialog, N_("Start"), BUTTON_START);
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
}

/* By the present mode if it has rounds, or else by the usual one. */
static void respond(struct session *session, struct screen *screen, struct response response)
{
    (void)response;
    const struct invitation *invitation = screen->state;
    const struct opponent opponent = {&keyboard_type, .two = NEW(struct two_players)};
    const bool has_rounds = header_get_value(&session->setup, &mode_parameters[MODE_ROUNDS]) > 0;
    struct header header =
        has_rounds ? header_copy(&session->setup)
                   : preset_header(config_preset(session->config, VERSUS_MODE), &tetris_spec);
    struct error error;
    if (header_get(&header, HEADER_SEED) == NULL) {
        header_set_seed(&header, random_next(&session->random));
    }
    tetris_prepare(session->config, &header);
    header_set(&header, HEADER_PLAYER, _("Player 1"));
    header_set(&header, HEADER_OPPONENT, _("Player 2"));
    if (!match_begin(invitation->match, session, opponent, &header, &error)) {
        free(opponent.two);
        session_notify(session, "%s", error.message);
    }
    header_free(&header);
    screen_close(screen);
}

void two_players_open(struct match *match, struct session *session)
{
    static const struct screen_type type = {.build = build, .respond = respond};
    session_open_screen(session, &type, NEW_WITH(struct invitation, match));
}
