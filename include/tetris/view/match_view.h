/* What a match adds to the view of rivals: both players' panels, the score and the result. */
#ifndef TETRIS_VIEW_MATCH_VIEW_H
#define TETRIS_VIEW_MATCH_VIEW_H

#include <stdbool.h>

#include "tetris/versus/match.h"
#include "tetris/view/board.h"

/* A match, whether it is being played or replayed. */
struct sides {
    const struct tetris *games[SIDE_COUNT];
    const struct header *header;
    const struct match_score *score; /* NULL if the scene has no match */
    const struct match *match;       /* NULL in a replay */
    bool share_screen;
};

struct sides match_view_sides(const struct scene *scene);
struct size match_view_minimum(void);
int match_view_scale(const struct scene *scene, int wanted);
/*
 * Gives each side its board, whose caption goes into `names`, and returns how many there are: a
 * replay in a narrow area has the player's alone. `shows_keys` asks for a margin beside that.
 */
int match_view_lay_out(const struct scene *scene, bool shows_keys,
                       struct tetris_board boards[SIDE_COUNT], struct buffer names[SIDE_COUNT]);
/* Draws the number of the round, or the result, over those boards. */
void match_view_draw(const struct scene *scene, const struct tetris_board boards[SIDE_COUNT],
                     struct canvas *canvas);

#endif
