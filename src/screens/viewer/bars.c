#include "screens/viewer/bars.h"

#include "base/language.h"
#include "base/number.h"
#include "base/utf8.h"
#include "screens/viewer/keys.h"
#include "ui/text.h"

enum {
    MARGIN = 1,
    GAP = 2,
    SPEED_COLUMNS = 7, /* "││ 1/4x" */
    DECIMALS = 2,
    WIDE = 60,       /* a narrower window shows neither the name nor the duration */
    TITLE_SHARE = 4, /* the name takes at most a quarter of the row */
};

struct placed_key {
    const struct viewer_key *key;
    struct rect rect;
};

struct layout {
    char name[PLAYER_NAME_SIZE];
    struct rect title;
    struct rect speed;
    struct rect bar;
    struct rect clock;
    struct rect bottom;
    struct placed_key hints[VIEWER_KEY_LIMIT];
    size_t hint_count;
};

static const char *title_of(const struct layout *layout)
{
    return layout->name[0] != '\0' ? layout->name : _("Replay");
}

static void place_hints(const struct viewer *viewer, struct layout *layout)
{
    const struct viewer_keys keys = viewer_keys_of(viewer->game);
    int x = MARGIN;
    for (enum hint_rank rank = RANK_PLAY; rank <= RANK_LAST; rank++) {
        for (size_t i = 0; i < keys.count; i++) {
            const struct viewer_key *key = keys.rows[i];
            if (key->hint.rank != rank || !viewer_key_is_offered(viewer, key)) {
                continue;
            }
            const int width = text_width(_(key->hint.keys)) + 1 + text_width(_(key->hint.label));
            if (x + width + MARGIN <= layout->bottom.width) {
                layout->hints[layout->hint_count++] =
                    (struct placed_key){key, {x, layout->bottom.y, width, 1}};
                x += width + GAP;
            }
        }
    }
}

static struct layout lay_out(const struct viewer *viewer, struct rect area)
{
    struct layout layout = {.bottom = {0, area.y + area.height, area.width, 1}};
    const char *player = header_get(&viewer->head.whole.log.header, HEADER_PLAYER);
    utf8_clean(layout.name, sizeof layout.name, player != NULL ? player : "");

    int x = MARGIN;
    int clock = text_width(number_clock(playhead_duration(&viewer->head), DECIMALS).text);
    if (area.width >= WIDE) {
        const int width = min_int(text_width(title_of(&layout)), area.width / TITLE_SHARE);
        layout.title = (struct rect){x, 0, width, 1};
        x += width + GAP;
        clock += 1 + clock;
    }
    layout.speed = (struct rect){x, 0, SPEED_COLUMNS, 1};
    x += SPEED_COLUMNS + 1;
    layout.clock = (struct rect){area.width - MARGIN - clock, 0, clock, 1};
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

struct rect viewer_bars_progress(const struct viewer *viewer, struct rect area)
{
    return lay_out(viewer, area).bar;
}

millis viewer_bars_time_at(const struct viewer *viewer, struct rect area, int x)
{
    const struct rect bar = viewer_bars_progress(viewer, area);
    return time_of(viewer, bar, x - bar.x);
}

millis viewer_bars_next_change(const struct viewer *viewer, struct rect area)
{
    const struct rect bar = viewer_bars_progress(viewer, area);
    const millis time = viewer->head.time;
    return earliest(time - time % MILLIS_PER_SECOND + MILLIS_PER_SECOND,
                    time_of(viewer, bar, column_of(viewer, bar, time) + 1));
}

uint32_t viewer_bars_key_at(const struct viewer *viewer, struct rect area, struct point at)
{
    const struct layout layout = lay_out(viewer, area);
    for (size_t i = 0; i < layout.hint_count; i++) {
        if (rect_contains(layout.hints[i].rect, at)) {
            return layout.hints[i].key->hint.clicks[at.x > layout.hints[i].rect.x];
        }
    }
    return rect_contains(layout.speed, at) ? CODE_SPACE : CODE_NONE;
}

static struct style strong_style(const struct look *look, int ink)
{
    return style_with(look_bar(look, ink), STYLE_BOLD);
}

static void draw_marks(const struct viewer *viewer, const struct look *look, struct canvas *canvas,
                       struct rect bar, bool urgent)
{
    for (size_t i = 0; i < viewer->mark_count; i++) {
        const struct bar_mark *mark = &viewer->marks[i];
        if (mark->urgent == urgent) {
            const millis time = viewer->head.whole.log.moves[mark->move].time;
            canvas_put(canvas, bar.x + column_of(viewer, bar, time), bar.y, mark->sign,
                       strong_style(look, urgent ? ROLE_ALERT : ROLE_BAR_TEXT));
        }
    }
}

static void draw_bar(const struct viewer *viewer, const struct look *look, struct canvas *canvas,
                     struct rect bar)
{
    struct rect played = bar;
    played.width = column_of(viewer, bar, viewer->head.time) + 1;
    canvas_fill(canvas, bar, L'─', look_bar(look, ROLE_FAINT));
    /* On a reversed row a full block is the colour of the background, and looks like a gap. */
    const uint32_t block = look->depth == DEPTH_NONE ? L'▒' : L'█';
    canvas_fill(canvas, played, block, look_bar(look, ROLE_ACCENT));
    draw_marks(viewer, look, canvas, bar, false);
    draw_marks(viewer, look, canvas, bar, true);
}

static void draw_top(const struct viewer *viewer, const struct look *look, struct canvas *canvas,
                     const struct layout *layout)
{
    const struct style plain = look_bar(look, ROLE_BAR_TEXT);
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
    draw_bar(viewer, look, canvas, layout->bar);
}

static void draw_hints(const struct viewer *viewer, const struct look *look, struct canvas *canvas,
                       const struct layout *layout)
{
    for (size_t i = 0; i < layout->hint_count; i++) {
        const struct viewer_key *key = layout->hints[i].key;
        const struct rect rect = layout->hints[i].rect;
        const bool plays = key->hint.rank == RANK_PLAY && !viewer->playing;
        const int taken =
            canvas_text(canvas, rect.x, rect.y, _(key->hint.keys), strong_style(look, ROLE_ACCENT));
        canvas_text(canvas, rect.x + taken + 1, rect.y, plays ? _("play") : _(key->hint.label),
                    look_bar(look, ROLE_BAR_TEXT));
    }
}

void viewer_bars_draw(const struct viewer *viewer, const struct scene *scene, struct canvas *canvas)
{
    const struct layout layout = lay_out(viewer, scene->area);
    const struct rect room = rect_inset(layout.bottom, MARGIN, 0);
    const struct style plain = look_bar(scene->look, ROLE_BAR_TEXT);
    draw_top(viewer, scene->look, canvas, &layout);
    canvas_fill(canvas, layout.bottom, ' ', plain);
    if (scene->covered) {
        canvas_label(canvas, room, ALIGN_LEFT, _("Enter chooses, Esc closes"), plain);
    } else {
        draw_hints(viewer, scene->look, canvas, &layout);
    }
}
