#include "screens/dispatch.h"

#include "screens/about.h"
#include "screens/daily.h"
#include "screens/games.h"
#include "screens/hall_of_fame.h"
#include "screens/help.h"
#include "screens/key_editor.h"
#include "screens/menus.h"
#include "screens/music_picker.h"
#include "screens/room/join_dialog.h"
#include "screens/statistics.h"

void dispatch_action(struct session *session, int action)
{
    static void (*const openers[ACTION_GAME])(struct session * session) = {
        [ACTION_HELP] = help_open,
        [ACTION_RECORDS] = hall_of_fame_open,
        [ACTION_STATISTICS] = statistics_open,
        [ACTION_GAMES] = games_open,
        [ACTION_KEYS] = key_editor_open,
        [ACTION_MUSIC_START] = music_picker_open,
        [ACTION_MUSIC_STOP] = music_picker_stop,
        [ACTION_ABOUT] = about_open,
        [ACTION_DAILY] = daily_open,
    };
    if (action == ACTION_OPTIONS) {
        session->game->menus->open_options(session);
    } else if (action == ACTION_HOST || action == ACTION_JOIN || action == ACTION_WATCH_ROOM) {
        join_dialog_open(session, action);
    } else {
        openers[action](session);
    }
}

struct activity dispatch_header(const struct seat *seat)
{
    return daily_day_of(seat) != NO_DAY ? daily_activity() : (struct activity){&solo_type, NULL};
}
