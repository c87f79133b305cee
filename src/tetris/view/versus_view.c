#include "tetris/view/versus_view.h"

#include <string.h>

#include "base/language.h"
#include "base/number.h"
#include "base/utf8.h"
#include "tetris/rules/match_replay.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/view/board.h"
#include "tetris/view/card.h"
#include "tetris/view/notes.h"
#include "tetris/view/rounds.h"
#include "ui/text.h"

enum {
    ROUND_LABEL_ROW = 9, /* of the well, in cells from its top */
    CARD_WIDTH = 32,
    CARD_TRIM = 6, /* the rows of its heading and its prompt */
    KEYS_MARGIN = 16,
    BOARD_GAP = 2, /* at least, in columns */
};

/* What there is to show, whether it is being played or replayed. */
struct sides {
    const struct tetris *games[SIDE_COUNT];
    const struct header *header;
    const struct match_score *score;
};

static struct sides sides_of(const struct tetris_front *front, const struct scene *scene)
{
    const struct seat *seats = scene->seats;
    const struct match_replay *replay = match_replay_of(&seats[OWN_SEAT]);
    if (replay != NULL) {
        return (struct sides){{&replay->games[SIDE_OWN], &replay->games[SIDE_OPPONENT]},
                              &seats[OWN_SEAT].log.header,
                              &replay->score};
    }
    return (struct sides){{tetris_of(&seats[SIDE_OWN]), tetris_of(&seats[SIDE_OPPONENT])},
                          &front->match.header,
                          &front->match.score};
}

bool versus_view_applies(const struct scene *scene)
{
    return scene->seat_count > 1 || match_replay_of(&scene->seats[OWN_SEAT]) != NULL;
}

struct size versus_view_minimum(void)
{
    const struct size one = tetris_layout_minimum();
    return (struct size){SIDE_COUNT * one.width, one.height};
}

static bool shows_opponent(const struct scene *scene)
{
    return scene->area.width >= versus_view_minimum().width;
}

static int opponent_block(const struct look *look, int scale)
{
    return tetris_layout_block(look, max_int(scale - 1, 1));
}

/* What the opponent leaves of the scene's area. */
static struct rect own_area(const struct scene *scene, int scale)
{
    struct rect area = scene->area;
    if (shows_opponent(scene)) {
        area.width -= tetris_layout_compact_width(opponent_block(scene->look, scale)) + BOARD_GAP;
    }
    return area;
}

static struct rect half_of(struct rect area, enum side side)
{
    return (struct rect){area.x + (int)side * (area.width / 2), area.y, area.width / 2,
                         area.height};
}

int versus_view_scale(const struct tetris_front *front, const struct scene *scene, int wanted)
{
    if (match_shares_screen(&front->match)) {
        return tetris_layout_scale(scene->look, half_of(scene->area, SIDE_OWN), wanted);
    }
    int scale = tetris_layout_scale(scene->look, scene->area, wanted);
    while (tetris_layout_scale(scene->look, own_area(scene, scale), scale) < scale) {
        scale--;
    }
    return scale;
}

static void write_name(const struct header *header, enum side side, struct buffer *out)
{
    const char *strength = side == SIDE_OPPONENT ? header_get(header, HEADER_STRENGTH) : NULL;
    for (const struct choice *known = strength_choices; known->name != NULL; known++) {
        if (strength != NULL && strcmp(strength, known->name) == 0) {
            buffer_printf(out, _("Bot (%s)"), _(known->label));
            return;
        }
    }
    const char *given = header_get(header, side == SIDE_OWN ? HEADER_PLAYER : HEADER_OPPONENT);
    char name[PLAYER_NAME_SIZE];
    utf8_clean(name, sizeof name, given != NULL ? given : "");
    const char *fallback = side == SIDE_OWN ? _("You") : _("Anonymous");
    buffer_add(out, name[0] != '\0' ? name : fallback);
}

static void draw_round_label(const struct tetris_board *board, struct canvas *canvas, int round)
{
    struct buffer text = {0};
    buffer_printf(&text, _("Round %d"), round + 1);
    canvas_label(canvas, rect_row(board->layout.well, ROUND_LABEL_ROW * board->layout.block / 2),
                 ALIGN_CENTRE, buffer_text(&text),
                 style_with(look_text(board->look, ROLE_TEXT, TETRIS_ROLE_WELL), STYLE_BOLD));
    buffer_free(&text);
}

void versus_view_draw_own(const struct tetris_front *front, const struct scene *scene,
                          struct tetris_board board, struct canvas *canvas)
{
    const struct callout *callout = &front->animation.callout;
    struct glow glow[GLOW_COUNT];
    struct note note = notes_gather(front, scene);
    board.glow = animation_glow(&front->animation, scene, glow);
    notes_mark_board(&note, &board);
    tetris_board_draw(&board, canvas);
    notes_draw(&note, &board, canvas);
    note_clear(&note);
    if (scene->countdown > 0) {
        tetris_digits_draw(&board, canvas, scene->countdown);
        return;
    }
    callout_draw(callout, &board, canvas);
    /* There is no best run to race here, so the panel keeps quiet unless the player has asked for
     * the keys. */
    if (front->panel.shows_keys) {
        training_panel_draw(&front->panel, scene, &board, canvas, !callout_shows(callout));
    }
}

static void draw_side(const struct tetris_front *front, const struct scene *scene,
                      struct canvas *canvas, struct tetris_layout layout, enum side side)
{
    const struct sides sides = sides_of(front, scene);
    const bool steered = side == SIDE_OWN || match_shares_screen(&front->match);
    struct buffer name = {0};
    write_name(sides.header, side, &name);
    struct tetris_board board = tetris_board_of(scene, sides.games[side], scene->area);
    board.layout = layout;
    board.rank = steered ? BOARD_MAIN : BOARD_OPPONENT;
    board.caption = buffer_text(&name);
    board.wins = &sides.score->wins[side];
    board.ghost = board.ghost && steered;
    if (side == SIDE_OWN) {
        versus_view_draw_own(front, scene, board, canvas);
    } else {
        tetris_board_draw(&board, canvas);
    }
    if (steered && scene->countdown > 0) {
        draw_round_label(&board, canvas, sides.score->round);
    }
    buffer_free(&name);
}

/* NULL while there is no result to show. */
static const char *heading_of(const struct match_score *score, enum match_stage stage)
{
    const enum verdict outcome = match_score_outcome(score);
    if (outcome != VERDICT_OPEN) {
        return outcome == VERDICT_WON ? _("You won") : _("You lost");
    }
    if (stage == MATCH_BROKEN) {
        return _("Match ended");
    }
    switch (score->verdict) {
    case VERDICT_WON:
        return _("Round won");
    case VERDICT_LOST:
        return _("Round lost");
    case VERDICT_DRAWN:
        return _("Round drawn");
    default:
        return NULL;
    }
}

/* A replay may be of other people, and two may share the screen, so those name the winner. */
static void write_heading(const struct tetris_front *front, const struct scene *scene,
                          const char *usual, struct buffer *out)
{
    const struct sides sides = sides_of(front, scene);
    const bool shared = match_shares_screen(&front->match);
    const enum verdict outcome = shared ? sides.score->verdict : match_score_outcome(sides.score);
    if (!(scene->replay || shared) || (outcome != VERDICT_WON && outcome != VERDICT_LOST)) {
        buffer_add(out, usual);
        return;
    }
    struct buffer name = {0};
    write_name(sides.header, outcome == VERDICT_WON ? SIDE_OWN : SIDE_OPPONENT, &name);
    buffer_printf(out, _("%s won"), buffer_text(&name));
    buffer_free(&name);
}

static const char *prompt_of(enum match_stage stage)
{
    if (stage == MATCH_OVER) {
        return _("%s for a rematch");
    }
    return stage == MATCH_BROKEN ? _("%s to go on") : NULL;
}

static void draw_rounds(struct sides sides, const struct scene *scene, struct canvas *canvas,
                        struct rect rect)
{
    struct buffer own = {0};
    struct buffer opponent = {0};
    write_name(sides.header, SIDE_OWN, &own);
    write_name(sides.header, SIDE_OPPONENT, &opponent);
    rounds_draw(sides.score, (const char *const[]){buffer_text(&own), buffer_text(&opponent)},
                scene->look, canvas, rect);
    buffer_free(&opponent);
    buffer_free(&own);
}

static void draw_card(const struct tetris_front *front, const struct scene *scene,
                      struct canvas *canvas, struct rect area)
{
    const struct match *match = &front->match;
    const struct match_score *score = sides_of(front, scene).score;
    const char *heading = heading_of(score, match->stage);
    if (heading == NULL) {
        return;
    }
    struct buffer text = {0};
    buffer_printf(&text, "%d : %d", score->wins[SIDE_OWN], score->wins[SIDE_OPPONENT]);
    if (match->note[0] != '\0') {
        buffer_join(&text, "\n\n", match->note);
    }
    const bool tabled = score->round_count > 0 && area.width >= ROUNDS_WIDTH + 2;
    const int width = tabled ? ROUNDS_WIDTH + 2 : CARD_WIDTH;
    const int height = text_wrapped_height(buffer_text(&text), width - 2);
    const int table_rows = tabled ? min_int(1 + ROUNDS_HEADING_ROWS + score->round_count,
                                            area.height - height - CARD_TRIM)
                                  : 0;
    const struct rect body = rect_centre(area, (struct size){width, height + table_rows});
    struct buffer title = {0};
    write_heading(front, scene, heading, &title);
    tetris_card_draw(scene, canvas, body, buffer_text(&title), prompt_of(match->stage));
    buffer_free(&title);
    canvas_paragraph(canvas, rect_inset(body, 1, 0), ALIGN_CENTRE, buffer_text(&text),
                     look_text(scene->look, ROLE_PANEL_TEXT, ROLE_PANEL));
    if (tabled) {
        draw_rounds(sides_of(front, scene), scene, canvas,
                    (struct rect){body.x + 1, body.y + height + 1, ROUNDS_WIDTH, table_rows - 1});
    }
    buffer_free(&text);
}

void versus_view_draw(const struct tetris_front *front, const struct scene *scene,
                      struct canvas *canvas)
{
    const int scale =
        versus_view_scale(front, scene, config_number(scene->config, SETTING_TILE_SIZE));
    struct tetris_layout own =
        tetris_layout_with(own_area(scene, scale), tetris_layout_block(scene->look, scale));
    if (match_shares_screen(&front->match)) {
        own = tetris_layout_with(half_of(scene->area, SIDE_OWN), own.block);
        draw_side(front, scene, canvas,
                  tetris_layout_with(half_of(scene->area, SIDE_OPPONENT), own.block),
                  SIDE_OPPONENT);
    } else if (shows_opponent(
                   scene)) { /* It takes the margin, but for what the shortest keys need there. */
        own.margin.width =
            min_int(own.margin.width, front->panel.shows_keys ? KEYS_MARGIN : own.block);
        const int x = own.margin.x + own.margin.width + BOARD_GAP - 1;
        draw_side(front, scene, canvas,
                  tetris_layout_compact(&own, x, opponent_block(scene->look, scale)),
                  SIDE_OPPONENT);
    }
    draw_side(front, scene, canvas, own, SIDE_OWN);
    draw_card(front, scene, canvas, scene->area);
}
