#include "arcade/cli/owner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/store/presence.h"
#include "arcade/verify.h"
#include "base/language.h"
#include "cli/report.h"
#include "sys/clock.h"
#include "sys/tree.h"

static int sessions_of(const struct player *player, const struct statuses *statuses)
{
    int count = 0;
    for (size_t i = 0; i < statuses->count; i++) {
        count += strcmp(statuses->items[i].name, player->name) == 0;
    }
    return count;
}

bool owner_list_players(bool as_json, struct error *error)
{
    struct players players = {0};
    struct statuses statuses = {0};
    const bool whole = players_list(&players, error);
    statuses_read(&statuses);
    for (size_t i = 0; i < players.count; i++) {
        const struct player *player = &players.items[i];
        struct report report = report_start(as_json);
        report_text(&report, "name", player->name);
        report_text(&report, "state", player->banned ? "banned" : "welcome");
        report_text(&report, "joined", date_universal(player->joined).text);
        report_integer(&report, "keys", player->key_count);
        report_integer(&report, "sessions", sessions_of(player, &statuses));
        report_integer(&report, "bytes", tree_size(player->folder.text));
        report_finish(&report, stdout);
    }
    free(statuses.items);
    free(players.items);
    return whole;
}

static void tell_removed(int count)
{
    if (count > 0) {
        printf(_("Entries removed from the tables: %d\n"), count);
    }
}

bool owner_remove_result(const struct arcade *arcade, const char *id, struct error *error)
{
    int count = 0;
    const bool done = remove_result(arcade, id, &count, error);
    tell_removed(count);
    return done && (count > 0 ||
                    error_set(error, _("no result has the ID \"%.20s\"; --scores lists them"), id));
}

bool owner_ban(const struct arcade *arcade, const char *name, struct error *error)
{
    struct player player;
    int count = 0;
    if (!player_set_banned(name, true, error) || !player_by_name(name, &player, error)) {
        return false;
    }
    printf(player.key_count > 0 ? _("%s is banned.\n")
                                : _("Nobody has the name %s, and now nobody can take it.\n"),
           player.name);
    const bool done = remove_results_of(arcade, &player, &count, error);
    tell_removed(count);
    return done;
}

bool owner_unban(const char *name, struct error *error)
{
    struct player player;
    if (!player_by_name(name, &player, error)) {
        return false;
    }
    if (!player.banned) {
        return error_set(error, _("the name %s is not banned"), name);
    }
    if (player.key_count == 0) {
        tree_remove(player.folder.text);
        return true;
    }
    return player_set_banned(name, false, error);
}
