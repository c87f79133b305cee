#include "screens/viewer/bars.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "screens/viewer/viewer.h"
#include "ui/text.h"

enum {
    MARGIN = 1,
    GAP = 2,
    SPEED_COLUMNS = 7, /* "││ 1/4x" */
    DECIMALS = 2,
    WIDE = 60,       /* a narrower window shows neither the name nor the duration */
    TITLE_SHARE = 4, /* the name takes at most a quarter of the row */
};

/* With two keys, a click on the first is that key, and a click on the rest is the second. */
static const struct control {
    const char *keys;
    const char *label;
    uint32_t codes[2];
    bool needs_solver;
} controls[] = {
    /* Those that are last give way first. */
    {N_("Space"), N_("pause"), {CODE_SPACE, CODE_SPACE}, false},
    {"Esc", N_("back"), {CODE_ESCAPE, CODE_ESCAPE}, false},
    {"?", N_("help"), {'?', '?'}, false},
    {"-+", N_("speed"), {'-', '+'}, false},
    {",.", N_("step"), {',', '.'}, false},
    {"t", N_("take over"), {'t', 't'}, false},
    {"g", N_("guess"), {'g', 'g'}, true},
    {"o", N_("odds"), {'o', 'o'}, true},
    {"←→", N_("seek"), {CODE_LEFT, CODE_RIGHT}, false},
};

struct layout {
    char name[PLAYER_NAME_SIZE];
    struct rect title;
    struct rect speed;
    struct rect bar;
    struct rect clock;
    struct rect bottom;
    struct rect hints[COUNT_OF(controls)]; /* of no width if it is left out */
};

static const char *title_of(const struct layout *layout)
{
    return layout->name[0] != '\0' ? layout->name : _("Replay");
}

static bool is_offered(const struct viewer *viewer, const struct control *control)
{
    const struct game *game = viewer->shown.game;
    if (control->codes[0] == 't') {
        return viewer->head.whole.rules == game->rules; /* a match cannot be taken over */
    }
    return !control->needs_solver || game->viewing->study != NULL;
}

static void place_hints(const struct viewer *viewer, struct layout *layout)
{
    int x = MARGIN;
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        const int width = text_width(_(controls[i].keys)) + 1 + text_width(_(controls[i].label));
        if (is_offered(viewer, &controls[i]) && x + width + MARGIN <= layout->bottom.width) {
            layout->hints[i] = (struct rect){x, layout->bottom.y, width, 1};
            x += width + GAP;
        }
    }
}

static struct layout lay_out(const struct viewer *viewer)
{
    const struct size size = viewer->shown.display.size;
    struct layout layout = {.bottom = {0, size.height - 1, size.width, 1}};
    const char *player = header_get(&viewer->head.whole.log.header, HEADER_PLAYER);
    utf8_clean(layout.name, sizeof layout.name, player != NULL ? player : "");

    int x = MARGIN;
    int clock = text_width(number_clock(playhead_duration(&viewer->head), DECIMALS).text);
    if (size.width >= WIDE) {
        const int width = min_int(text_width(title_of(&layout)), size.width / TITLE_SHARE);
        layout.title = (struct rect){x, 0, width, 1};
        x += width + GAP;
        clock += 1 + clock;
    }
    layout.speed = (struct rect){x, 0, SPEED_COLUMNS, 1};
    x += SPEED_COLUMNS + 1;
    layout.clock = (struct rect){size.width - MARGIN - clock, 0, clock, 1};
    layout.bar = (struct rect){x, 0, max_int(layout.clock.x - 1 - x, 2), 1};
    place_hints(viewer, &layout);
    return layout;
}

/* The first column of the bar stands for the start, and the last for the end. */
static int column_of(const struct viewer *viewer, struct rect bar, millis time)
{
    const millis duration = playhead_duration(&viewer->head);
    return duration > 0 ? (int)(time * (bar.width - 1) / duration) : bar.width - 1;
}

static millis time_of(const struct viewer *viewer, struct rect bar, int column)
{
    const int last = bar.width - 1;
    return (playhead_duration(&viewer->head) * clamp_int(column, 0, last) + last - 1) / last;
}

struct rect controls_bar(const struct viewer *viewer)
{
    return lay_out(viewer).bar;
}

millis controls_time_at(const struct viewer *viewer, int x)
{
    const struct rect bar = controls_bar(viewer);
    return time_of(viewer, bar, x - bar.x);
}

millis controls_next_change(const struct viewer *viewer)
{
    const struct rect bar = controls_bar(viewer);
    const millis time = viewer->head.time;
    return earliest(time - time % MILLIS_PER_SECOND + MILLIS_PER_SECOND,
                    time_of(viewer, bar, column_of(viewer, bar, time) + 1));
}

uint32_t controls_key_at(const struct viewer *viewer, struct point at)
{
    const struct layout layout = lay_out(viewer);
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        if (rect_contains(layout.hints[i], at)) {
            return controls[i].codes[at.x > layout.hints[i].x];
        }
    }
    return rect_contains(layout.speed, at) ? CODE_SPACE : CODE_NONE;
}

static struct style strong_style(const struct viewer *viewer, int ink)
{
    return style_with(look_bar(&viewer->shown.look, ink), STYLE_BOLD);
}

/* Mistakes are drawn last, so that they win a column that they share. */
static void draw_landmarks(const struct viewer *viewer, struct canvas *canvas, struct rect bar,
                           bool mistakes)
{
    const struct game_viewing *viewing = viewer->shown.game->viewing;
    struct landmark landmark;
    for (size_t i = 0; viewing->landmark(&viewer->shown, i, &landmark); i++) {
        if (landmark.mistake == mistakes) {
            const millis time = viewer->head.whole.log.moves[landmark.move].time;
            canvas_put(canvas, bar.x + column_of(viewer, bar, time), bar.y, mistakes ? '!' : '?',
                       strong_style(viewer, mistakes ? ROLE_ALERT : ROLE_BAR_TEXT));
        }
    }
}

static void draw_bar(const struct viewer *viewer, struct canvas *canvas, struct rect bar)
{
    const struct look *look = &viewer->shown.look;
    struct rect played = bar;
    played.width = column_of(viewer, bar, viewer->head.time) + 1;
    canvas_fill(canvas, bar, L'─', look_bar(look, ROLE_FAINT));
    /* On a reversed row a full block is the colour of the background, and looks like a gap. */
    const uint32_t block = look->depth == DEPTH_NONE ? L'▒' : L'█';
    canvas_fill(canvas, played, block, look_bar(look, ROLE_ACCENT));
    if (viewer->shown.game->viewing->landmark != NULL) {
        draw_landmarks(viewer, canvas, bar, false);
        draw_landmarks(viewer, canvas, bar, true);
    }
}

static void draw_top(const struct viewer *viewer, struct canvas *canvas,
                     const struct layout *layout)
{
    const struct style plain = look_bar(&viewer->shown.look, ROLE_BAR_TEXT);
    canvas_fill(canvas, rect_row(canvas_bounds(canvas), 0), ' ', plain);
    canvas_label(canvas, layout->title, ALIGN_LEFT, title_of(layout),
                 style_with(plain, STYLE_BOLD));

    struct buffer text = {0};
    buffer_add(&text, viewer->playing ? "▶  " : "││ ");
    if (viewer->speed < SPEED_NORMAL) {
        buffer_printf(&text, "1/%dx", SPEED_NORMAL / viewer->speed);
    } else {
        buffer_printf(&text, "%dx", viewer->speed / SPEED_NORMAL);
    }
    canvas_label(canvas, layout->speed, ALIGN_LEFT, buffer_text(&text), plain);

    /* Running hundredths would need a frame each. */
    buffer_truncate(&text, 0);
    buffer_add(&text, number_clock(viewer->head.time, viewer->playing ? 0 : DECIMALS).text);
    if (layout->title.width > 0) {
        buffer_join(&text, "/", number_clock(playhead_duration(&viewer->head), DECIMALS).text);
    }
    canvas_label(canvas, layout->clock, ALIGN_RIGHT, buffer_text(&text), plain);
    buffer_free(&text);
    draw_bar(viewer, canvas, layout->bar);
}

static void draw_hints(const struct viewer *viewer, struct canvas *canvas,
                       const struct layout *layout)
{
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        const struct control *control = &controls[i];
        const bool plays = control->codes[0] == CODE_SPACE && !viewer->playing;
        const struct rect rect = layout->hints[i];
        if (rect.width > 0) {
            const int taken = canvas_text(canvas, rect.x, rect.y, _(control->keys),
                                          strong_style(viewer, ROLE_ACCENT));
            canvas_text(canvas, rect.x + taken + 1, rect.y, plays ? _("play") : _(control->label),
                        look_bar(&viewer->shown.look, ROLE_BAR_TEXT));
        }
    }
}

void controls_draw(const struct app *app, const struct viewer *viewer, struct canvas *canvas)
{
    const struct layout layout = lay_out(viewer);
    draw_top(viewer, canvas, &layout);
    canvas_fill(canvas, layout.bottom, ' ', look_bar(&app->look, ROLE_BAR_TEXT));
    if (app->notice[0] != '\0') {
        canvas_label(canvas, rect_inset(layout.bottom, MARGIN, 0), ALIGN_LEFT, app->notice,
                     strong_style(viewer, ROLE_ACCENT));
    } else if (screens_top(&app->screens)->viewer == viewer) {
        draw_hints(viewer, canvas, &layout);
    } else {
        canvas_label(canvas, rect_inset(layout.bottom, MARGIN, 0), ALIGN_LEFT,
                     _("Enter chooses, Esc closes"), look_bar(&app->look, ROLE_BAR_TEXT));
    }
}
