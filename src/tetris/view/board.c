#include "tetris/view/board.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "base/buffer.h"
#include "base/language.h"
#include "base/number.h"
#include "tetris/spec.h"
#include "tetris/view/blocks.h"
#include "tetris/view/figures.h"
#include "tetris/view/tiles.h"
#include "ui/text.h"

enum {
    PREVIEW_STEP = PREVIEW_ROWS - 1 /* pieces in the queue share the margin between them */
};

struct tetris_board tetris_board_of(const struct scene *scene, const struct tetris *game,
                                    struct rect area)
{
    return (struct tetris_board){
        .game = game,
        .look = scene->look,
        .layout = tetris_layout_fit(area, config_number(scene->config, SETTING_TILE_SIZE)),
        .hidden = scene->paused,
        .ghost = config_number(scene->config, TETRIS_SETTING_GHOST) != 0 && !scene->look->sparse,
    };
}

static void draw_walls(const struct tetris_board *board, struct canvas *canvas)
{
    const struct style style = look_text(board->look, TETRIS_ROLE_WALL, ROLE_BACKGROUND);
    const struct rect well = board->layout.well;
    const struct rect outer = rect_inset(well, -1, -1);
    const struct rect floor = rect_row(outer, outer.height - 1);
    const struct rect left = {outer.x, well.y, 1, well.height};
    const struct rect right = {well.x + well.width, well.y, 1, well.height};
    /* Half blocks touch the well, where lines would leave a gap; not every font has them. */
    const bool lines = board->look->ascii || board->look->depth != DEPTH_RICH;
    canvas_fill(canvas, left, lines ? L'│' : L'▐', style);
    canvas_fill(canvas, right, lines ? L'│' : L'▌', style);
    canvas_fill(canvas, floor, lines ? L'─' : L'▀', style);
    canvas_put(canvas, left.x, floor.y, lines ? L'└' : L'▝', style);
    canvas_put(canvas, right.x, floor.y, lines ? L'┘' : L'▘', style);
}

static void draw_caption(const struct tetris_board *board, struct canvas *canvas)
{
    const struct rect floor = rect_row(board->layout.well, board->layout.well.height);
    struct buffer text = {0};
    buffer_printf(&text, " %s ", board->caption);
    canvas_label(canvas, floor, ALIGN_CENTRE, buffer_text(&text),
                 style_with(look_text(board->look, ROLE_PANEL_TEXT, ROLE_PANEL), STYLE_BOLD));
    buffer_free(&text);
}

/* A bar beside the left wall, as tall as the rows that wait. Those that are due are solid. */
static void draw_incoming(const struct tetris_board *board, struct canvas *canvas)
{
    const struct incoming *incoming = &board->game->incoming;
    const wchar_t *marks = board->look->ascii ? L"#!" : L"█▒";
    const int due = incoming_rows_due(incoming, board->game->time);
    const struct style style =
        style_with(look_text(board->look, ROLE_ALERT, ROLE_BACKGROUND), STYLE_BOLD);
    for (int y = 0; y < min_int(incoming_rows(incoming), WELL_DEPTH); y++) {
        const struct rect row = tetris_layout_cell(&board->layout, (struct point){0, y});
        const struct rect cell = {row.x - 2, row.y, 1, row.height};
        canvas_fill(canvas, cell, (uint32_t)(y < due ? marks[0] : marks[1]), style);
    }
}

static void draw_glow(const struct tetris_board *board, struct canvas *canvas, struct point at)
{
    const struct glow glow = board->glow[glow_index(at)];
    const int percent = (glow.percent + GLOW_STEP / 2) / GLOW_STEP * GLOW_STEP;
    const struct rect cell = tetris_layout_cell(&board->layout, at);
    if (board->look->depth != DEPTH_RICH && percent >= GLOW_STRONG) {
        tetris_tile_flash(canvas, board->look, cell);
    } else if (board->look->depth == DEPTH_RICH && percent > 0) {
        struct style style = canvas_cell(canvas, cell.x, cell.y)->style;
        style.paper = colour_mix(style.paper, glow.tint, percent);
        canvas_fill(canvas, cell, ' ', style);
    }
}

/* `empty` is the original for canvas_stamp. */
static void draw_cell(const struct tetris_board *board, struct canvas *canvas, struct point at,
                      struct rect *empty)
{
    const struct tetris *game = board->game;
    const struct rect cell = tetris_layout_cell(&board->layout, at);
    const enum block block = board->hidden ? BLOCK_NONE : well_block(&game->well, at);
    if (block != BLOCK_NONE && game->phase == PHASE_LOST) {
        tetris_tile_faded(canvas, board->look, cell, block);
    } else if (block != BLOCK_NONE) {
        tetris_tile_block(canvas, board->look, cell, block);
    } else if (at.y < WELL_DEPTH && !canvas_stamp(canvas, empty, cell)) {
        tetris_tile_empty(canvas, board->look, cell);
    }
}

static void draw_falling_piece(const struct tetris_board *board, struct canvas *canvas)
{
    const struct piece piece = board->game->piece;
    const struct piece_cells ghost = piece_cells(well_landing(&board->game->well, piece));
    const struct piece_cells cells = piece_cells(piece);
    for (int i = 0; i < PIECE_CELLS; i++) {
        if (board->ghost) {
            tetris_tile_ghost(canvas, board->look, tetris_layout_cell(&board->layout, ghost.at[i]));
        }
    }
    for (int i = 0; i < PIECE_CELLS && board->outline != NULL; i++) {
        const struct point at = piece_cells(*board->outline).at[i];
        tetris_tile_outline(canvas, board->look, tetris_layout_cell(&board->layout, at));
    }
    for (int i = 0; i < PIECE_CELLS; i++) {
        tetris_tile_block(canvas, board->look, tetris_layout_cell(&board->layout, cells.at[i]),
                          piece.kind);
    }
}

static void draw_well(const struct tetris_board *board, struct canvas *canvas)
{
    struct rect empty = {0};
    for (int y = 0; y < SHOWN_ROWS; y++) {
        for (int x = 0; x < WELL_WIDTH; x++) {
            draw_cell(board, canvas, (struct point){x, y}, &empty);
        }
    }
    for (int i = 0; i < GLOW_WALLS && board->glow != NULL; i++) {
        draw_glow(board, canvas, (struct point){i % WELL_WIDTH, i / WELL_WIDTH});
    }
    if (board->game->phase == PHASE_RUNNING && !board->hidden) {
        draw_falling_piece(board, canvas);
    }
}

/* Puts a titled panel at the top of `column`, takes its room from that, and returns its inside. */
static struct rect add_panel(const struct tetris_board *board, struct canvas *canvas,
                             struct rect *column, const char *title, int height)
{
    const struct look *look = board->look;
    const struct style heading = look_text(look, ROLE_FAINT, ROLE_PANEL);
    const struct rect inside = {column->x, column->y + 1, column->width, height};
    canvas_fill(canvas, rect_row(*column, 0), look->depth == DEPTH_RICH ? ' ' : L'─', heading);
    /* A space on each side, or the rule would run into a stroke of a Chinese character. */
    const struct size spaced = {min_int(text_width(title) + 2, column->width), 1};
    canvas_fill(canvas, rect_centre(rect_row(*column, 0), spaced), ' ', heading);
    canvas_label(canvas, *column, ALIGN_CENTRE, title, heading);
    canvas_fill(canvas, inside, ' ', look_text(look, ROLE_TEXT, TETRIS_ROLE_WELL));

    const int taken = 1 + height + board->layout.cell.height;
    column->y += taken;
    column->height -= taken;
    return inside;
}

static void add_figure(const struct tetris_board *board, struct canvas *canvas, struct rect *column,
                       const char *title, const char *figure)
{
    const struct style style = look_text(board->look, ROLE_TEXT, TETRIS_ROLE_WELL);
    /* An odd height, so that the figure has a middle row. */
    const int height = 2 * board->layout.cell.height - 1;
    const struct rect inside = add_panel(board, canvas, column, title, height);
    canvas_label(canvas, rect_row(inside, height / 2), ALIGN_CENTRE, figure,
                 style_with(style, STYLE_BOLD));
}

/* With a hold box and a callout above them, the figures stand close together at the foot. */
static void draw_figures(const struct tetris_board *board, struct canvas *canvas)
{
    const struct figures figures =
        figures_live(board->game, board->layout.left.width, !board->look->sparse);
    const int each = 2 * board->layout.cell.height;
    struct rect column = board->layout.left;
    for (int i = 0; i < figures.count; i++) {
        if (!figures_are_plain(&board->game->mode)) {
            column.y =
                board->layout.left.y + board->layout.left.height - (figures.count - i) * each;
        }
        add_figure(board, canvas, &column, figures.items[i].title, figures.items[i].value.text);
    }
}

static void draw_last_figure(const struct tetris_board *board, struct canvas *canvas)
{
    const struct rect right = board->layout.right;
    struct rect column = rect_row(right, right.height - 2 * board->layout.cell.height);
    struct numeral figure = number_plain(board->game->tally.faults);
    if (board->wins != NULL) {
        snprintf(figure.text, sizeof figure.text, "%d/%d", *board->wins, board->game->mode.rounds);
    }
    add_figure(board, canvas, &column, board->wins != NULL ? _("WINS") : _("FAULTS"), figure.text);
}

/* A piece on its own, centred in `box`. */
static void draw_preview(const struct tetris_board *board, struct canvas *canvas, struct rect box,
                         enum block kind, bool spent)
{
    const struct size size = board->layout.cell;
    const struct piece piece = {.kind = kind};
    const struct piece_cells cells = piece_cells(piece);
    const struct rect bounds = piece_bounds(piece);
    const struct rect place =
        rect_centre(box, (struct size){bounds.width * size.width, bounds.height * size.height});
    for (int i = 0; i < PIECE_CELLS; i++) {
        const int column = cells.at[i].x - bounds.x;
        const int row = bounds.y + bounds.height - 1 - cells.at[i].y;
        const struct rect cell = {place.x + column * size.width, place.y + row * size.height,
                                  size.width, size.height};
        if (spent) {
            tetris_tile_spent(canvas, board->look, cell, kind);
        } else {
            tetris_tile_block(canvas, board->look, cell, kind);
        }
    }
}

static void draw_hold(const struct tetris_board *board, struct canvas *canvas)
{
    struct rect column = board->layout.left;
    const int height = PREVIEW_ROWS * board->layout.cell.height;
    const struct rect inside = add_panel(board, canvas, &column, _("HOLD"), height);
    if (!board->hidden && board->game->hold != BLOCK_NONE) {
        draw_preview(board, canvas, inside, board->game->hold, board->game->hold_spent);
    }
}

static void draw_next(const struct tetris_board *board, struct canvas *canvas)
{
    struct rect column = board->layout.right;
    const int count = board->game->mode.previews;
    const int unit = board->layout.cell.height;
    struct rect box =
        add_panel(board, canvas, &column, _("NEXT"), (count * PREVIEW_STEP + 1) * unit);
    box.height = PREVIEW_ROWS * unit;
    for (int i = 0; i < count && !board->hidden; i++) {
        draw_preview(board, canvas, box, board->game->queue.coming[i], false);
        box.y += PREVIEW_STEP * unit;
    }
}

static void draw_panels(const struct tetris_board *board, struct canvas *canvas)
{
    const struct mode *mode = &board->game->mode;
    draw_figures(board, canvas);
    if (mode->hold) {
        draw_hold(board, canvas);
    }
    if (mode->previews > 0) {
        draw_next(board, canvas);
    }
    if (!figures_are_plain(mode)) {
        draw_last_figure(board, canvas);
    }
}

void tetris_board_draw(const struct tetris_board *board, struct canvas *canvas)
{
    draw_walls(board, canvas);
    draw_well(board, canvas);
    if (!board->bare) {
        draw_panels(board, canvas);
    }
    if (board->caption != NULL) {
        draw_caption(board, canvas);
    }
    draw_incoming(board, canvas);
}

enum {
    DIGIT_WIDTH = 3,
    DIGIT_HEIGHT = 5,
    DIGIT_STEP = DIGIT_WIDTH + 1,
};

static const char *const font[DIGIT_HEIGHT] = {
    "###  #  ### ### # # ### ### ### ### ###", //
    "# # ##    #   # # # #   #     # # # # #", //
    "# #  #  ### ### ### ### ###   # ### ###", //
    "# #  #  #     #   #   # # #   # # #   #", //
    "### ### ### ###   # ### ###   # ### ###",
};

void tetris_digits_draw(const struct tetris_board *board, struct canvas *canvas, int number)
{
    const struct numeral digits = number_plain(number);
    struct buffer picture = {0};
    for (int y = 0; y < DIGIT_HEIGHT; y++) {
        for (const char *next = digits.text; *next != '\0'; next++) {
            const int digit = *next - '0';
            const char letter = block_letter((enum block)(BLOCK_I + digit % PIECE_KINDS));
            for (int x = 0; x < DIGIT_WIDTH; x++) {
                buffer_printf(&picture, "%c",
                              font[y][digit * DIGIT_STEP + x] == '#' ? letter : '.');
            }
            buffer_add(&picture, next[1] != '\0' ? "." : "\n");
        }
    }
    /* In the upper half, clear of any rows that the game starts with. */
    struct rect half = board->layout.well;
    half.height /= 2;
    const int block = board->layout.block;
    const struct rect place = rect_centre(half, tetris_blocks_size(block, buffer_text(&picture)));
    tetris_blocks_draw(canvas, board->look, (struct point){place.x, place.y}, block,
                       buffer_text(&picture));
    buffer_free(&picture);
}
