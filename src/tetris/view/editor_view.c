#include "tetris/view/editor_view.h"

#include "base/language.h"
#include "base/memory.h"
#include "tetris/view/board.h"
#include "ui/event.h"
#include "ui/text.h"

enum {
    PALETTE_COLUMNS = 4,
    PALETTE_SIZE = BLOCK_GARBAGE,
    CELL_WIDTH = 2,
    HINT_GAP = 2
};

/* Rows of the two columns beside the well. */
enum {
    PALETTE_ROW = 1,
    HOLD_ROW = 4,
    QUEUE_ROW = 4
};

static const struct {
    uint32_t code;
    const char *key;
    const char *label;
} hints[] = {
    {CODE_ENTER, "Enter", N_("play")},
    {CODE_ESCAPE, "Esc", N_("cancel")},
    {CODE_SPACE, N_("Space"), N_("paint")},
    {CODE_TAB, "Tab", N_("brush")},
    {'h', "h", N_("hold")},
    {'c', "c", N_("clear")},
    {'i', "IOTSZJL", N_("queue")},
};

/* The brushes are on the left, and on the right the pieces to add to the queue. */
static struct rect palette_cell(struct rect column, int index)
{
    return (struct rect){column.x + index % PALETTE_COLUMNS * CELL_WIDTH,
                         column.y + PALETTE_ROW + index / PALETTE_COLUMNS, CELL_WIDTH, 1};
}

static struct rect left_column(const struct tetris_layout *layout)
{
    const int width = PALETTE_COLUMNS * CELL_WIDTH;
    return (struct rect){layout->left.x + layout->left.width - width, layout->left.y, width,
                         layout->left.height};
}

/* It has no width if it does not fit. */
static struct rect hint_rect(const struct scene *scene, size_t index)
{
    struct rect rect = {1 - HINT_GAP, scene->area.y + scene->area.height, 0, 1};
    for (size_t i = 0; i <= index; i++) {
        rect.x += rect.width + HINT_GAP;
        rect.width = text_width(_(hints[i].key)) + 1 + text_width(_(hints[i].label));
    }
    rect.width = rect.x + rect.width <= scene->area.width ? rect.width : 0;
    return rect;
}

static void draw_hints(const struct scene *scene, struct canvas *canvas)
{
    const struct style plain = look_bar(scene->look, ROLE_BAR_TEXT);
    canvas_fill(canvas, rect_row(scene->area, scene->area.height), ' ', plain);
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        canvas_label(canvas, hint_rect(scene, i), ALIGN_LEFT, _(hints[i].key),
                     style_with(look_bar(scene->look, ROLE_ACCENT), STYLE_BOLD));
        canvas_label(canvas, hint_rect(scene, i), ALIGN_RIGHT, _(hints[i].label), plain);
    }
}

static void draw_columns(const struct draft *draft, const struct tetris_layout *layout,
                         const struct look *look, struct canvas *canvas)
{
    const struct style faint = look_text(look, ROLE_FAINT, ROLE_BACKGROUND);
    const struct style button = look_text(look, ROLE_PANEL_TEXT, ROLE_PANEL);
    const struct rect left = left_column(layout);
    struct buffer text = {0};
    canvas_label(canvas, left, ALIGN_LEFT, _("BRUSH"), faint);
    canvas_label(canvas, layout->right, ALIGN_LEFT, _("NEXT"), faint);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        const char letter[] = {block_letter((enum block)(BLOCK_I + i)), ' ', '\0'};
        canvas_label(canvas, palette_cell(left, i), ALIGN_LEFT, letter,
                     (int)draft->brush == BLOCK_I + i ? look_selection(look) : button);
        canvas_label(canvas, palette_cell(layout->right, i), ALIGN_LEFT,
                     i < PIECE_KINDS ? letter : "← ", button);
    }
    canvas_label(canvas, rect_row(left, HOLD_ROW), ALIGN_LEFT, _("HOLD"), faint);
    buffer_printf(&text, "[ %c ]", block_letter(draft->position.hold));
    canvas_label(canvas, rect_row(left, HOLD_ROW + 1), ALIGN_LEFT, buffer_text(&text), button);

    buffer_truncate(&text, 0);
    for (int i = 0; i < draft->position.queue.count; i++) {
        buffer_printf(&text, "%c ", block_letter((enum block)draft->position.queue.kinds[i]));
    }
    const struct rect queue = {layout->right.x, layout->right.y + QUEUE_ROW, layout->right.width,
                               layout->right.height - QUEUE_ROW};
    canvas_paragraph(canvas, queue, ALIGN_LEFT, text.length > 0 ? buffer_text(&text) : _("Random"),
                     style_with(look_text(look, ROLE_TEXT, ROLE_BACKGROUND), STYLE_BOLD));
    buffer_free(&text);
}

void editor_view_draw(const struct draft *draft, const struct scene *scene, struct canvas *canvas)
{
    const struct tetris game = {.mode = draft->mode, .well = draft->position.well};
    struct tetris_board board = tetris_board_of(scene, &game, scene->area);
    board.hidden = false;
    board.bare = true;
    canvas_fill(canvas, scene->area, ' ', look_style(scene->look, ROLE_TEXT, ROLE_BACKGROUND));
    tetris_board_draw(&board, canvas);
    draw_columns(draft, &board.layout, scene->look, canvas);
    draw_hints(scene, canvas);

    const struct rect cursor = tetris_layout_cell(&board.layout, draft->cursor);
    const enum block under = well_block(&game.well, draft->cursor);
    canvas_fill(canvas, cursor, ' ', look_selection(scene->look));
    canvas_put(canvas, cursor.x, cursor.y,
               under != BLOCK_NONE ? (uint32_t)block_letter(under) : '+',
               look_selection(scene->look));
    canvas_place_cursor(canvas, (struct point){cursor.x, cursor.y});
}

bool editor_view_cell_at(const struct scene *scene, struct point at, struct point *cell)
{
    const struct tetris_layout layout = tetris_layout_of(scene, scene->area);
    for (int i = 0; i < WELL_DEPTH * WELL_WIDTH; i++) {
        *cell = (struct point){i % WELL_WIDTH, i / WELL_WIDTH};
        if (rect_contains(tetris_layout_cell(&layout, *cell), at)) {
            return true;
        }
    }
    return false;
}

uint32_t editor_view_key_at(const struct scene *scene, struct point at)
{
    const struct tetris_layout layout = tetris_layout_of(scene, scene->area);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        if (rect_contains(palette_cell(left_column(&layout), i), at)) {
            return (uint32_t)('1' + i);
        }
        if (rect_contains(palette_cell(layout.right, i), at)) {
            return i < PIECE_KINDS ? (uint32_t)block_letter((enum block)(BLOCK_I + i))
                                   : CODE_BACKSPACE;
        }
    }
    /* The last hint names seven keys, so a click on it can mean none. */
    for (size_t i = 0; i + 1 < COUNT_OF(hints); i++) {
        if (rect_contains(hint_rect(scene, i), at)) {
            return hints[i].code;
        }
    }
    return rect_contains(rect_row(left_column(&layout), HOLD_ROW + 1), at) ? 'h' : CODE_NONE;
}
