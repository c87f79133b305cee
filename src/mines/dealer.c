#include "mines/dealer.h"

#include "base/language.h"
#include "base/memory.h"
#include "mines/field.h"
#include "mines/rules/deal.h"
#include "mines/solver/no_guess.h"
#include "mines/spec.h"
#include "screens/message.h"

enum {
    DEALING_STREAM = 0,
    FIRST_SLICE_STEPS = 5000000, /* enough for any of the usual levels to need no dialog */
    SLICE_STEPS = 4000000,       /* about one frame */
};

/* A deal that has been asked for. */
struct order {
    struct point start;
    dealer_sequel *sequel;
};

/* The state of the dialog that shows a long search for a no-guess board. */
struct long_search {
    struct order order;
    struct no_guess *search;
    enum search state;
    bool pressed; /* a button has gone down since the dialog opened */
};

static enum dealing rule_wanted(const struct config *config)
{
    return config_number(config, SETTING_NO_GUESS)
               ? DEALING_NO_GUESS
               : (enum dealing)config_number(config, SETTING_FIRST_CLICK);
}

void dealer_prepare(const struct config *config, struct header *header)
{
    if (header_get(header, HEADER_LAYOUT) == NULL) {
        header_set_value(header, &dealing_parameter, (int)rule_wanted(config));
    }
}

static void show_failure(struct session *session, const struct error *cause)
{
    struct error error;
    error_set(&error, _("Cannot deal: %s."), cause->message);
    message_open(session, N_("No board"), error.message);
}

/* Frees `map`. */
static void lay_and_go_on(struct session *session, struct order order, struct minemap *map)
{
    struct buffer layout = {0};
    struct error error;
    minemap_write(map, &layout);
    minemap_free(map);
    if (seat_amend(&session->seats[OWN_SEAT], HEADER_LAYOUT, buffer_text(&layout), &error)) {
        order.sequel(session, order.start);
    } else {
        show_failure(session, &error);
    }
    buffer_free(&layout);
}

static void take_result(struct session *session, struct order order, struct no_guess *search)
{
    struct minemap map;
    struct error error;
    if (no_guess_result(search, &map, &error)) {
        lay_and_go_on(session, order, &map);
    } else {
        show_failure(session, &error);
    }
}

static void build(const struct session *session, struct screen *screen)
{
    (void)session;
    const struct long_search *work = screen->state;
    dialog_set_title(&screen->dialog, _("Dealing a no-guess board"));
    page_add(&screen->dialog.page, LINE_TEXT, _("Searching: %d%% of the limit"),
             no_guess_percent(work->search));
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
    work->state = no_guess_advance(work->search, SLICE_STEPS);
    screen->stale = true;
    return session->now + 1;
}

/* The board is laid here, so that the clock starts from a time after the work. */
static millis tick(struct session *session, struct screen *screen)
{
    const struct long_search *work = screen->state;
    if (work->state != SEARCH_RUNNING) {
        screen_close(screen);
        take_result(session, work->order, work->search);
    }
    return NEVER;
}

static void release(struct screen *screen)
{
    const struct long_search *work = screen->state;
    no_guess_destroy(work->search);
}

static void begin_search(struct session *session, struct order order, struct random random)
{
    static const struct screen_type progress = {
        .build = build, .intercept = intercept, .tick = tick, .think = think, .release = release};
    const struct sight *sight = &own_field(session->seats)->sight;
    struct error error;
    if (!no_guess_check(sight->size, sight->mines, &error)) {
        show_failure(session, &error);
        return;
    }
    struct no_guess *search = no_guess_create(sight->size, sight->mines, order.start, random);
    if (no_guess_advance(search, FIRST_SLICE_STEPS) == SEARCH_RUNNING) {
        session_open_screen(session, &progress,
                            NEW_WITH(struct long_search, order, search, .state = SEARCH_RUNNING));
    } else {
        take_result(session, order, search);
        no_guess_destroy(search);
    }
}

void dealer_deal(struct session *session, struct point start, dealer_sequel *sequel)
{
    const struct minefield *field = own_field(session->seats);
    if (minefield_is_dealt(field)) {
        sequel(session, start);
        return;
    }
    const struct header *header = &session->seats[OWN_SEAT].log.header;
    uint64_t seed = 0;
    struct error error;
    if (!header_get_seed(header, &seed, &error)) {
        show_failure(session, &error);
        return;
    }
    const struct order order = {start, sequel};
    struct random random = random_seeded(seed, DEALING_STREAM);
    if (dealing_of(header) == DEALING_NO_GUESS) {
        begin_search(session, order, random);
    } else {
        struct minemap map =
            deal_by_rule(dealing_of(header), field->sight.size, field->sight.mines, start, &random);
        lay_and_go_on(session, order, &map);
    }
}
