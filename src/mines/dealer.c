#include "mines/dealer.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/field.h"
#include "mines/rules/deal.h"
#include "mines/rules/staging.h"
#include "mines/solver/board_search.h"
#include "mines/spec.h"
#include "screens/message.h"

#define UNRANKED_AUTO_FLAG "auto_flag"

enum {
    DEALING_STREAM = 0,
    FIRST_SLICE_STEPS = 5000000, /* enough for any of the usual levels to need no dialog */
    SLICE_STEPS = 4000000,       /* about one frame */
};

/* A deal that has been asked for. */
struct deal_request {
    struct point start;
    dealer_sequel *sequel;
    struct sight position; /* owned; in place of those two, for mines to be laid under it */
};

/* The state of the dialog that shows a long search for a board. */
struct long_search {
    struct deal_request deal_request;
    struct board_search search;
    enum search state;
    bool pressed; /* a button has gone down since the dialog opened */
};

static enum dealing rule_wanted(const struct config *config)
{
    return config_number(config, SETTING_NO_GUESS)
               ? DEALING_NO_GUESS
               : (enum dealing)config_number(config, SETTING_FIRST_CLICK);
}

/* Auto-flag is help, so a game with it is unranked from its start. */
static void note_auto_flag(const struct config *config, struct header *header)
{
    const char *reason = header_get(header, HEADER_UNRANKED);
    const bool is_on =
        config_number(config, SETTING_AUTO_FLAG) && config_number(config, SETTING_FLAGS);
    if (is_on && reason == NULL) {
        header_set(header, HEADER_UNRANKED, UNRANKED_AUTO_FLAG);
    } else if (!is_on && reason != NULL && strcmp(reason, UNRANKED_AUTO_FLAG) == 0) {
        header_remove(header, HEADER_UNRANKED);
    }
}

void dealer_prepare(const struct config *config, struct header *header)
{
    if (header_get(header, HEADER_LAYOUT) == NULL) {
        header_set_value(header, &dealing_parameter, (int)rule_wanted(config));
        note_auto_flag(config, header);
    }
    if (header_get(header, HEADER_BBBV) != NULL && header_get(header, HEADER_UNRANKED) == NULL) {
        header_set(header, HEADER_UNRANKED, HEADER_BBBV);
    }
}

static void show_failure(struct session *session, const struct error *cause)
{
    struct error error;
    error_set(&error, _("Cannot deal: %s."), cause->message);
    message_open(session, N_("No board"), error.message);
}

/* Frees `map`. */
static void lay_and_go_on(struct session *session, struct deal_request deal_request,
                          struct minemap *map)
{
    struct buffer layout = {0};
    struct error error;
    minemap_write(map, &layout);
    minemap_free(map);
    if (seat_amend(&session->seat, HEADER_LAYOUT, buffer_text(&layout), &error)) {
        deal_request.sequel(session, deal_request.start);
    } else {
        show_failure(session, &error);
    }
    buffer_free(&layout);
}

/* Frees `map`. */
static void play_position(struct session *session, const struct sight *position,
                          struct minemap *map)
{
    struct header lines = {0};
    struct seat seat;
    struct error error;
    header_set(&lines, HEADER_PRESET, PRESET_CUSTOM);
    if (staging_seat(&seat, map, position, &lines, &error)) {
        session_post_play(session, seat, ORIGIN_GIVEN, BY_HEADER);
    } else {
        show_failure(session, &error);
    }
    header_free(&lines);
    minemap_free(map);
}

static void take_result(struct session *session, struct deal_request deal_request,
                        struct board_search search)
{
    struct minemap map;
    struct error error;
    if (!board_search_result(search, &map, &error)) {
        show_failure(session, &error);
    } else if (deal_request.position.tiles != NULL) {
        play_position(session, &deal_request.position, &map);
    } else {
        lay_and_go_on(session, deal_request, &map);
    }
}

static void build(const struct session *session, struct screen *screen)
{
    (void)session;
    const struct long_search *work = screen->state;
    dialog_set_title(&screen->dialog, work->search.no_guess != NULL ? _("Dealing a no-guess board")
                                                                    : _("Laying the mines"));
    page_add(&screen->dialog.page, LINE_TEXT, _("Searching: %d%% of the limit"),
             board_search_percent(work->search));
    dialog_add_button(&screen->dialog, N_("Cancel"), BUTTON_CLOSE);
}

/*
 * A click anywhere cancels, on its release so that the field sees no half of it. No key may
 * change the game under the search.
 */
static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    struct long_search *work = screen->state;
    if (event->kind == EVENT_MOUSE) {
        work->pressed |= event->mouse.gesture == GESTURE_PRESS;
        if (work->pressed && event->mouse.gesture == GESTURE_RELEASE) {
            screen_close(screen);
        }
        return true;
    }
    if (event->kind != EVENT_KEY) {
        return false;
    }
    const struct key key = event->key.key;
    if (event->key.stroke == STROKE_PRESS && (key.code == CODE_ESCAPE || key.code == CODE_ENTER)) {
        screen_close(screen);
    }
    return keymap_lookup(&session->config->live_keys, key) != ACTION_QUIT;
}

static millis think(struct session *session, struct screen *screen)
{
    struct long_search *work = screen->state;
    work->state = board_search_advance(work->search, SLICE_STEPS);
    screen->stale = true;
    return session->now + 1;
}

/* The board is laid here, so that the clock starts from a time after the work. */
static millis tick(struct session *session, struct screen *screen)
{
    const struct long_search *work = screen->state;
    if (work->state != SEARCH_RUNNING) {
        screen_close(screen);
        take_result(session, work->deal_request, work->search);
    }
    return NEVER;
}

static void release(struct screen *screen)
{
    const struct long_search *work = screen->state;
    board_search_end(work->search);
    free(work->deal_request.position.tiles);
}

static void run_search(struct session *session, struct deal_request deal_request,
                       struct board_search search)
{
    static const struct screen_type progress = {
        .build = build, .intercept = intercept, .tick = tick, .think = think, .release = release};
    if (board_search_advance(search, FIRST_SLICE_STEPS) == SEARCH_RUNNING) {
        session_open_screen(
            session, &progress,
            NEW_WITH(struct long_search, deal_request, search, .state = SEARCH_RUNNING));
    } else {
        take_result(session, deal_request, search);
        board_search_end(search);
        free(deal_request.position.tiles);
    }
}

void dealer_fit(struct session *session, struct sight position)
{
    const struct random random = random_seeded(session->entropy(), DEALING_STREAM);
    run_search(session, (struct deal_request){.position = position},
               (struct board_search){.fitting = fitting_create(&position, random)});
}

void dealer_deal(struct session *session, struct point start, dealer_sequel *sequel)
{
    const struct minefield *field = own_field(&session->seat);
    if (minefield_is_dealt(field)) {
        sequel(session, start);
        return;
    }
    const struct header *header = &session->seat.log.header;
    uint64_t seed = 0;
    struct error error;
    if (!header_get_seed(header, &seed, &error)) {
        show_failure(session, &error);
        return;
    }
    const struct deal_request deal_request = {.start = start, .sequel = sequel};
    struct random random = random_seeded(seed, DEALING_STREAM);
    const struct mines_setup wanted = {field->sight.size, field->sight.mines, .start = start};
    struct board_search search;
    if (!board_search_is_needed(header)) {
        struct minemap map =
            deal_by_rule(dealing_of(header), field->sight.size, field->sight.mines, start, &random);
        lay_and_go_on(session, deal_request, &map);
    } else if (board_search_start(&search, header, &wanted, random, &error)) {
        run_search(session, deal_request, search);
    } else {
        show_failure(session, &error);
    }
}
