#include "mines/screens/result.h"

#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "mines/formats/game_id.h"
#include "mines/front.h"
#include "mines/rules/first_click.h"
#include "ui/text.h"

#define GAP "  "

enum {
    BUTTON_COPY
};

enum {
    ID_COLUMNS = 66 /* two lines hold an Expert ID */
};

static const struct mines_result *result_of(const struct app *app)
{
    const struct mines_front *front = app->front;
    return &front->result;
}

void mines_result_update(struct app *app)
{
    struct mines_front *front = app->front;
    const bool over = phase_is_over(mines_field(app)->phase);
    if (over && !front->result.known) {
        front->result.figures = mines_figures_of(mines_field(app));
    }
    front->result.known = over;
}

static struct numeral bbbv_text(const struct mines_figures *figures)
{
    struct numeral text = number_plain(figures->bbbv);
    if (figures->solved_bbbv < figures->bbbv) {
        snprintf(text.text, sizeof text.text, "%d/%d", figures->solved_bbbv, figures->bbbv);
    }
    return text;
}

static struct numeral speed_text(const struct mines_figures *figures)
{
    struct numeral text = {"-"};
    double speed = 0;
    if (mines_figures_speed(figures, &speed)) {
        snprintf(text.text, sizeof text.text, "%.2f", speed);
    }
    return text;
}

static struct numeral efficiency_text(const struct mines_figures *figures)
{
    struct numeral text = {"-"};
    double efficiency = 0;
    if (mines_figures_efficiency(figures, &efficiency)) {
        snprintf(text.text, sizeof text.text, "%.0f%%", efficiency * PERCENT);
    }
    return text;
}

void mines_result_write(const struct app *app, int columns, struct buffer *out)
{
    if (!result_of(app)->known) {
        return;
    }
    const struct mines_figures *figures = &result_of(app)->figures;
    const struct {
        const char *label;
        struct numeral value;
    } items[] = {
        {_("Time"), number_seconds(figures->time)},
        {"3BV", bbbv_text(figures)},
        {"3BV/s", speed_text(figures)},
        {_("Clicks"), number_plain(figures->clicks)},
        {_("Efficiency"), efficiency_text(figures)},
        {"ZiNi", number_plain(figures->zini)},
    };
    const size_t start = out->length;
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        const size_t before = out->length;
        buffer_printf(out, "%s%s %s", i > 0 ? GAP : "", items[i].label, items[i].value.text);
        if (text_width(out->bytes + start) > columns) {
            buffer_truncate(out, before);
            return;
        }
    }
}

static bool write_id(const struct log *log, struct buffer *out, struct error *error)
{
    struct mines_setup setup;
    if (!mines_setup_read(&setup, &log->header, error)) {
        return false;
    }
    if (!setup.has_start) {
        setup.has_start = mines_first_click(log, setup.size, &setup.start) &&
                          !setup.map.mined[grid_cell(setup.size, setup.start)];
    }
    game_id_write(&setup, out);
    mines_setup_free(&setup);
    return true;
}

static void add_figures(struct page *page, const struct app *app, bool explained)
{
    const struct mines_figures *figures = &result_of(app)->figures;
    const struct clicks clicks = mines_field(app)->clicks;
    struct buffer kinds = {0};
    buffer_printf(&kinds, _("open %d, flag %d, chord %d"), clicks.opens, clicks.marks,
                  clicks.chords);
    const struct {
        const char *label;
        struct numeral value;
        const char *meaning;
    } rows[] = {
        {_("Time"), number_seconds(figures->time), _("in seconds")},
        {"3BV", bbbv_text(figures), _("the fewest clicks without flags")},
        {"3BV/s", speed_text(figures), _("solved 3BV a second")},
        {_("Clicks"), number_plain(figures->clicks), buffer_text(&kinds)},
        {_("Efficiency"), efficiency_text(figures), _("solved 3BV a click")},
        {"ZiNi", number_plain(figures->zini), _("about the fewest clicks with flags")},
        {_("Openings"), number_plain(figures->openings), _("areas that one click opens")},
        {_("Islands"), number_plain(figures->islands), _("groups of numbers outside the openings")},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        page_add(page, LINE_TERM, "%s\t" PAGE_RIGHT "%s\t%s", rows[i].label, rows[i].value.text,
                 explained ? rows[i].meaning : "");
    }
    buffer_free(&kinds);
}

static bool meanings_fit(const struct app *app, int columns)
{
    struct page page = {0};
    add_figures(&page, app, true);
    const bool fit = page_finish(&page).width <= columns;
    page_free(&page);
    return fit;
}

/* The screen's `text` is the ID. */
static void build(struct app *app, struct screen *screen)
{
    struct page *page = &screen->dialog.page;
    page->wrap = clamp_int(page->wrap, 1, ID_COLUMNS);
    dialog_set_title(&screen->dialog, _("Result"));
    add_figures(page, app, meanings_fit(app, page->wrap));
    page_add_gap(page);
    page_add(page, LINE_NOTE, "%s", _("The board's ID, for cmines --board:"));
    for (size_t at = 0; at < screen->text.length; at += (size_t)page->wrap) {
        page_add(page, LINE_TEXT, "%.*s", page->wrap, screen->text.bytes + at);
    }
    dialog_add_button(&screen->dialog, N_("Close"), BUTTON_CLOSE);
    dialog_add_button(&screen->dialog, N_("Copy ID"), BUTTON_COPY);
}

static void copy_id(struct app *app, struct screen *screen, struct response response)
{
    (void)response;
    const char *id = buffer_text(&screen->text);
    buffer_truncate(&app->clipboard, 0);
    buffer_add(&app->clipboard, id);
    if (strstr(buffer_text(&app->exit_text), id) == NULL) {
        buffer_printf(&app->exit_text, "%s\n", id);
    }
    dialog_set_message(&screen->dialog,
                       _("It is on the clipboard if your terminal allows that, and is printed "
                         "when you quit."));
}

static const struct screen_type result_screen = {.build = build, .respond = copy_id};

void mines_result_open(struct app *app)
{
    struct buffer id = {0};
    struct error error;
    if (!result_of(app)->known) {
        app_notify(app, "%s", _("The result and the board's ID come when the game is over"));
    } else if (write_id(&app->match.seat.log, &id, &error)) {
        screen_open(app, &result_screen)->text = id;
    } else {
        app_notify(app, "%s", error.message);
    }
}
