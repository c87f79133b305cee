#include "mines/records/best_time.h"

#include "mines/spec.h"
#include "session/record_lists.h"
#include "session/session.h"

bool best_time_think(struct best_time *best, const struct session *session)
{
    if (!best->stale || !config_number(session->config, SETTING_SIDE_PANEL)) {
        return false;
    }
    const struct record_table table = records_of(session->game, &session->seat);
    *best = (struct best_time){.known = table.count > 0, .time = table.entries[0].result};
    return true;
}
