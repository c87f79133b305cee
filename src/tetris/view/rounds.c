#include "tetris/view/rounds.h"

#include "base/language.h"
#include "tetris/view/stats_text.h"

/* In columns: the round and its time, then three figures for each side. */
enum {
    NUMBER_WIDTH = 2,
    TIME_WIDTH = 8,
    FIGURE_WIDTH = 7,
    SIDE_STATS = 3,
    SIDE_WIDTH = SIDE_STATS * FIGURE_WIDTH + 1
};

static struct rect side_of(struct rect row, int side)
{
    return (struct rect){row.x + NUMBER_WIDTH + TIME_WIDTH + side * SIDE_WIDTH + 1, row.y,
                         SIDE_WIDTH - 1, 1};
}

static void draw_side(struct canvas *canvas, struct rect side, const char *const cells[SIDE_STATS],
                      struct style style)
{
    for (int i = 0; i < SIDE_STATS; i++) {
        canvas_label(canvas, (struct rect){side.x + i * FIGURE_WIDTH, side.y, FIGURE_WIDTH, 1},
                     ALIGN_RIGHT, cells[i], style);
    }
}

/* The winner's figures stand out. */
static void draw_round(const struct round_stats *round, const struct look *look,
                       struct canvas *canvas, struct rect row)
{
    const struct style plain = look_text(look, ROLE_PANEL_TEXT, ROLE_PANEL);
    canvas_label(canvas, (struct rect){row.x, row.y, NUMBER_WIDTH, 1}, ALIGN_RIGHT,
                 number_plain(round->number + 1).text, plain);
    canvas_label(canvas, (struct rect){row.x + NUMBER_WIDTH, row.y, TIME_WIDTH, 1}, ALIGN_RIGHT,
                 number_clock(round->time, 0).text, plain);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct tally tally = {.pieces = round->pieces[side], .attack = round->attack[side]};
        const struct numeral attack = number_plain(tally.attack);
        const struct numeral rate = stats_rate(tally_attack_per_minute(&tally, round->time));
        const struct numeral pace = stats_rate(tally_pieces_per_second(&tally, round->time));
        const bool won = round->result == (side == SIDE_OWN ? ROUND_WON : ROUND_LOST);
        draw_side(canvas, side_of(row, side),
                  (const char *const[]){attack.text, rate.text, pace.text},
                  won ? style_with(look_text(look, ROLE_ACCENT, ROLE_PANEL), STYLE_BOLD) : plain);
    }
}

void rounds_draw(const struct match_score *score, const char *const names[SIDE_COUNT],
                 const struct look *look, struct canvas *canvas, struct rect rect)
{
    const struct style faint = look_text(look, ROLE_FAINT, ROLE_PANEL);
    const struct rect heading = rect_row(rect, 1);
    const int first = max_int(score->round_count - (rect.height - ROUNDS_HEADING_ROWS), 0);
    canvas_label(canvas, (struct rect){heading.x + NUMBER_WIDTH, heading.y, TIME_WIDTH, 1},
                 ALIGN_RIGHT, _("Time"), faint);
    for (int side = 0; side < SIDE_COUNT; side++) {
        canvas_label(canvas, side_of(rect, side), ALIGN_RIGHT, names[side],
                     look_text(look, ROLE_PANEL_TEXT, ROLE_PANEL));
        draw_side(canvas, side_of(heading, side), (const char *const[]){_("Attack"), "APM", "PPS"},
                  faint);
    }
    for (int i = first; i < score->round_count; i++) {
        draw_round(&score->rounds[i], look, canvas,
                   rect_row(rect, ROUNDS_HEADING_ROWS + i - first));
    }
}
