#include "tetris/screens/editor.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "session/session.h"
#include "tetris/rules/rules.h"
#include "tetris/training/practice.h"
#include "tetris/view/editor_view.h"

enum {
    QUEUE_LIMIT = 60,
    BRUSH_COUNT = BLOCK_GARBAGE
};

struct editor {
    struct draft draft;
    bool stroking;        /* a button went down on the well... */
    enum block ink;       /* ...and leaves this wherever it is dragged */
    struct point pointer; /* where the stroke was last seen, on the screen */
};

/* A cell that has the brush's block already is wiped. */
static enum block ink_for(const struct draft *draft)
{
    return well_block(&draft->position.well, draft->cursor) == draft->brush ? BLOCK_NONE
                                                                            : draft->brush;
}

static void edit(struct draft *draft, uint32_t code)
{
    struct position *position = &draft->position;
    enum block kind = BLOCK_NONE;
    if (code >= CODE_UP && code <= CODE_LEFT) {
        draft->cursor.x = clamp_int(draft->cursor.x + (code == CODE_RIGHT) - (code == CODE_LEFT), 0,
                                    WELL_WIDTH - 1);
        draft->cursor.y =
            clamp_int(draft->cursor.y + (code == CODE_UP) - (code == CODE_DOWN), 0, WELL_DEPTH - 1);
    } else if (code == CODE_SPACE) {
        well_set(&position->well, draft->cursor, ink_for(draft));
    } else if (code == CODE_TAB) {
        draft->brush = (enum block)(draft->brush % BRUSH_COUNT + 1);
    } else if (code >= '1' && code < '1' + BRUSH_COUNT) {
        draft->brush = (enum block)(BLOCK_I + code - '1');
    } else if (code == 'h') {
        position->hold = (enum block)((position->hold + 1) % (PIECE_KINDS + 1));
    } else if (code == 'c') {
        *position = (struct position){.hold = BLOCK_NONE};
    } else if (code == CODE_BACKSPACE) {
        position->queue.count = max_int(position->queue.count - 1, 0);
    } else if (code < ASCII_LIMIT && block_parse((char)code, &kind) && block_is_piece(kind) &&
               position->queue.count < QUEUE_LIMIT) {
        piece_list_add(&position->queue, kind);
    }
}

static void press(struct session *session, struct screen *screen, uint32_t code)
{
    struct editor *editor = screen->state;
    if (code == CODE_ENTER) {
        well_clear(&editor->draft.position.well);
        practice_set_up(session, &editor->draft.position);
        session_post_new_game(session, ORIGIN_GIVEN);
    }
    if (code == CODE_ENTER || code == CODE_ESCAPE) {
        screen_close(screen);
    } else {
        edit(&editor->draft, code);
    }
}

/* A terminal reports only some of the places that a quick drag passes. */
static void stroke_to(struct editor *editor, const struct scene *scene, struct point to)
{
    const struct point from = editor->pointer;
    const int steps = max_int(max_int(abs(to.x - from.x), abs(to.y - from.y)), 1);
    for (int i = 1; i <= steps; i++) {
        const struct point at = {from.x + (to.x - from.x) * i / steps,
                                 from.y + (to.y - from.y) * i / steps};
        struct point cell;
        if (editor_view_cell_at(scene, at, &cell)) {
            editor->draft.cursor = cell;
            well_set(&editor->draft.position.well, cell, editor->ink);
        }
    }
    editor->pointer = to;
}

static void point(struct session *session, struct screen *screen, const struct mouse_event *mouse)
{
    struct editor *editor = screen->state;
    const struct scene scene = session_scene(session);
    struct point cell;
    const bool on_well = editor_view_cell_at(&scene, mouse->at, &cell);
    const bool was_stroking = editor->stroking;
    /* tmux may report only the release of a quick click. */
    if (on_well &&
        (mouse->gesture == GESTURE_PRESS || (mouse->gesture == GESTURE_RELEASE && !was_stroking))) {
        editor->draft.cursor = cell;
        editor->ink = mouse->button == BUTTON_RIGHT ? BLOCK_NONE : ink_for(&editor->draft);
        editor->stroking = true;
        editor->pointer = mouse->at;
    }
    if (editor->stroking && (on_well || mouse->gesture == GESTURE_DRAG)) {
        stroke_to(editor, &scene, mouse->at);
    }
    editor->stroking &= mouse->gesture != GESTURE_RELEASE;
    if (!on_well && !was_stroking && mouse_is_click(mouse)) {
        press(session, screen, editor_view_key_at(&scene, mouse->at));
    }
}

static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    if (event_is_keystroke(event)) {
        press(session, screen, event->key.key.code);
    } else if (event->kind == EVENT_MOUSE) {
        point(session, screen, &event->mouse);
    }
    return true;
}

static void draw(const struct scene *scene, const struct screen *screen, struct canvas *canvas)
{
    const struct editor *editor = screen->state;
    editor_view_draw(&editor->draft, scene, canvas);
}

void editor_open(struct session *session)
{
    static const struct screen_type type = {.intercept = intercept, .draw = draw};
    const struct tetris *game = tetris_of(&session->seat);
    struct editor *editor = NEW(struct editor);
    editor->draft = (struct draft){
        game->mode, {game->well, game->hold, .piece.kind = BLOCK_NONE}, .brush = BLOCK_GARBAGE};
    if (game->has_piece) {
        piece_list_add(&editor->draft.position.queue, game->piece.kind);
    }
    for (int i = 0; i < game->mode.previews; i++) {
        piece_list_add(&editor->draft.position.queue, game->queue.coming[i]);
    }
    session_open_screen(session, &type, editor);
}
