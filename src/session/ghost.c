#include "session/ghost.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/daily.h"

#define UNRANKED_GHOST "ghost"

struct ghost *ghost_open(struct seat *replay)
{
    struct ghost *ghost = NEW(struct ghost);
    playhead_open(&ghost->head, replay);
    return ghost;
}

void ghost_close(struct ghost *ghost)
{
    if (ghost != NULL) {
        playhead_close(&ghost->head);
        free(ghost);
    }
}

struct header ghost_header(const struct ghost *ghost)
{
    struct header header = header_copy(&ghost->head.whole.log.header);
    header_remove(&header, HEADER_PLAYER);
    header_remove(&header, HEADER_DAILY);
    header_set(&header, HEADER_UNRANKED, UNRANKED_GHOST);
    return header;
}

millis ghost_keep_up(struct ghost *ghost, const struct seat *own)
{
    playhead_seek(&ghost->head, seat_summary(own).time);
    ghost->round = (struct round){{*own, playhead_seat(&ghost->head)}, .count = 2};
    return playhead_is_at_end(&ghost->head) ? NEVER : playhead_next_change(&ghost->head);
}
