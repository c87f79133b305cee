#include "mines/dealer.h"

#include "base/language.h"
#include "mines/front.h"
#include "mines/rules/deal.h"
#include "mines/solver/no_guess.h"
#include "mines/spec.h"

enum {
    DEALING_STREAM = 0,
    FIRST_SLICE_STEPS = 5000000, /* enough for any of the usual levels to need no dialog */
    SLICE_STEPS = 4000000,       /* about one frame */
};

static enum dealing rule_wanted(const struct config *config)
{
    return config_number(config, SETTING_NO_GUESS)
               ? DEALING_NO_GUESS
               : (enum dealing)config_number(config, SETTING_FIRST_CLICK);
}

void dealer_complete(const struct config *config, struct header *header)
{
    if (header_get(header, HEADER_LAYOUT) == NULL) {
        header_set_value(header, &dealing_parameter, (int)rule_wanted(config));
    }
}

/* The rules do not read this line, so there is nothing to replay. */
void dealer_follow_settings(struct app *app)
{
    dealer_complete(app->config, &app->match.seat.log.header);
}

static struct dealer *dealer_of(const struct app *app)
{
    return &((struct mines_front *)app->front)->dealer;
}

static void build_failure(struct app *app, struct screen *screen)
{
    (void)app;
    dialog_set_title(&screen->dialog, _("No board"));
    page_add(&screen->dialog.page, LINE_TEXT, _("Cannot deal: %s."), buffer_text(&screen->text));
    dialog_add_button(&screen->dialog, N_("OK"), BUTTON_CLOSE);
}

static void show_failure(struct app *app, const struct error *error)
{
    static const struct screen_type failure = {.build = build_failure};
    buffer_add(&screen_open(app, &failure)->text, error->message);
}

/* Frees `map`. */
static void lay_and_go_on(struct app *app, struct minemap *map)
{
    struct buffer layout = {0};
    struct error error;
    minemap_write(map, &layout);
    minemap_free(map);
    if (seat_amend(&app->match.seat, HEADER_LAYOUT, buffer_text(&layout), &error)) {
        dealer_of(app)->sequel(app, dealer_of(app)->start);
    } else {
        show_failure(app, &error);
    }
    buffer_free(&layout);
}

static void end_search(struct app *app, struct screen *screen)
{
    (void)screen;
    no_guess_destroy(dealer_of(app)->search);
    dealer_of(app)->search = NULL;
}

static void take_result(struct app *app)
{
    struct minemap map;
    struct error error;
    if (no_guess_result(dealer_of(app)->search, &map, &error)) {
        lay_and_go_on(app, &map);
    } else {
        show_failure(app, &error);
    }
}

static void build_progress(struct app *app, struct screen *screen)
{
    dialog_set_title(&screen->dialog, _("Dealing a no-guess board"));
    page_add(&screen->dialog.page, LINE_TEXT, _("Searching: %d%% of the limit"),
             no_guess_percent(dealer_of(app)->search));
    dialog_add_button(&screen->dialog, N_("Cancel"), BUTTON_CLOSE);
}

/*
 * A click anywhere cancels, on its release so that the field sees no half of it; screen->option
 * says that it began here. No key may change the game under the search.
 */
static bool intercept(struct app *app, struct screen *screen, const struct event *event)
{
    if (event->kind == EVENT_MOUSE) {
        screen->option |= event->mouse.gesture == GESTURE_PRESS;
        if (screen->option && event->mouse.gesture == GESTURE_RELEASE) {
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
    return keymap_lookup(&app->config->keymap, key) != ACTION_QUIT;
}

/* screen->subject is the state of the search. */
static millis tick(struct app *app, struct screen *screen)
{
    if (screen->subject == SEARCH_RUNNING) {
        screen->subject = (int)no_guess_advance(dealer_of(app)->search, SLICE_STEPS);
        screen->stale = true;
    } else {
        /* A tick later, so that the clock starts from a time after the work. */
        screen_close(screen);
        take_result(app);
    }
    return app->now + 1;
}

static const struct screen_type progress_screen = {
    .build = build_progress, .intercept = intercept, .tick = tick, .leave = end_search};

static void begin_search(struct app *app, struct random random)
{
    struct dealer *dealer = dealer_of(app);
    const struct sight *sight = &mines_field(app)->sight;
    struct error error;
    if (!no_guess_check(sight->size, sight->mines, &error)) {
        show_failure(app, &error);
        return;
    }
    dealer->search = no_guess_create(sight->size, sight->mines, dealer->start, random);
    if (no_guess_advance(dealer->search, FIRST_SLICE_STEPS) == SEARCH_RUNNING) {
        screen_open(app, &progress_screen)->subject = SEARCH_RUNNING;
    } else {
        take_result(app);
        end_search(app, NULL);
    }
}

void dealer_deal(struct app *app, struct point start, dealer_sequel *sequel)
{
    const struct minefield *field = mines_field(app);
    if (minefield_is_dealt(field)) {
        sequel(app, start);
        return;
    }
    const struct header *header = &app->match.seat.log.header;
    uint64_t seed = 0;
    struct error error;
    if (!header_get_seed(header, &seed, &error)) {
        show_failure(app, &error);
        return;
    }
    *dealer_of(app) = (struct dealer){.start = start, .sequel = sequel};
    struct random random = random_seeded(seed, DEALING_STREAM);
    if (dealing_of(header) == DEALING_NO_GUESS) {
        begin_search(app, random);
    } else {
        struct minemap map =
            deal_by_rule(dealing_of(header), field->sight.size, field->sight.mines, start, &random);
        lay_and_go_on(app, &map);
    }
}
