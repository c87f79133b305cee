#include "tetris/game.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "tetris/command_line.h"
#include "tetris/controls.h"
#include "tetris/front.h"
#include "tetris/rules/rules.h"
#include "tetris/view.h"
#include "tetris/vocabulary.h"

static void *open_front(void)
{
    return NEW(struct tetris_front);
}

const struct game tetris_game = {
    .title = N_("Tetris"),
    .summary = N_("Tetris for the terminal."),
    .instructions =
        N_("Move and turn the falling pieces to fill whole rows. A full row vanishes, and the game "
           "is over when a new piece has no room.\n\n"
           "One, two, three or four rows at once score 100, 300, 500 or 800, and each row that you "
           "drop a piece scores 1. Every ten rows the level rises and the pieces fall faster."),
    .rules = &tetris_rules,
    .vocabulary = &tetris_vocabulary,
    .flags = tetris_flags,
    .resume_action = TETRIS_ACTION_HARD_DROP,
    .configure = tetris_configure,
    .open = open_front,
    .close = free,
    .begin = tetris_view_begin,
    .act = tetris_controls_act,
    .point = tetris_controls_point,
    .tick = tetris_view_tick,
    .measure = tetris_view_measure,
    .draw = tetris_view_draw,
    .hints = tetris_controls_hints,
};
