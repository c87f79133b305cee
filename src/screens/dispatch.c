#include "screens/dispatch.h"

#include "base/language.h"
#include "screens/about.h"
#include "screens/daily.h"
#include "screens/games.h"
#include "screens/hall_of_fame.h"
#include "screens/help.h"
#include "screens/key_editor.h"
#include "screens/menus.h"
#include "screens/music_picker.h"
#include "screens/options.h"
#include "screens/room/join_dialog.h"
#include "screens/statistics.h"

static const struct screen_tab record_tabs[] = {{N_("Hall of fame"), hall_of_fame_open},
                                                {N_("Statistics"), statistics_open},
                                                {N_("History"), games_open},
                                                {0}};

void dispatch_action(struct session *session, int action)
{
    static void (*const openers[ACTION_GAME])(struct session * session) = {
        [ACTION_HELP] = help_open,
        [ACTION_MUSIC_START] = music_picker_open,
        [ACTION_MUSIC_STOP] = music_picker_stop,
        [ACTION_ABOUT] = about_open,
        [ACTION_DAILY] = daily_open,
    };
    if (action == ACTION_OPTIONS) {
        session_open_tab(session, session->game->menus->option_tabs, 0);
    } else if (action == ACTION_KEYS) {
        options_open(session, key_editor_open);
    } else if (action >= ACTION_RECORDS && action <= ACTION_GAMES) {
        session_open_tab(session, record_tabs, action - ACTION_RECORDS);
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
