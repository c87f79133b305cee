/* Names the plainest way in which one placement is worse than another. */
#ifndef TETRIS_BOT_FLAW_H
#define TETRIS_BOT_FLAW_H

#include "tetris/bot/bot.h"

enum flaw {
    FLAW_BURIED_GARBAGE,
    FLAW_BLOCKED_WELL,
    FLAW_WASTED_T,
    FLAW_HOLE,
    FLAW_MISSED_CLEAR,
    FLAW_ROUGH,
    FLAW_NEXT_PIECES, /* it shows only with the pieces to come */
};

enum flaw flaw_find(const struct bot_view *view, struct plan played, struct plan better);

#endif
