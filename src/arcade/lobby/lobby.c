#include "arcade/lobby/lobby.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "session/record_lists.h"
#include "session/session.h"
#include "session/settings.h"
#include "sys/clock.h"
#include "sys/tree.h"

static const struct status *find_room(const struct statuses *statuses, const struct token *room)
{
    for (size_t i = 0; i < statuses->count; i++) {
        if (strcmp(statuses->items[i].room.text, room->text) == 0) {
            return &statuses->items[i];
        }
    }
    return NULL;
}

static void read_people(struct arcade_lobby *lobby)
{
    struct statuses *rooms = &lobby->rooms;
    statuses_read(&lobby->people);
    rooms->count = 0;
    for (size_t i = 0; i < lobby->people.count; i++) {
        const struct status *status = &lobby->people.items[i];
        if (status->room.text[0] != '\0' &&
            arcade_find_game(lobby->arcade, status->program) != NULL &&
            find_room(rooms, &status->room) == NULL) {
            RESERVE(struct status, rooms->items, rooms->capacity, rooms->count + 1);
            rooms->items[rooms->count++] = *status;
        }
    }
}

static struct entry head_of(const struct leaderboard_kind *kind, struct period period)
{
    struct leaderboard leaderboard;
    struct error ignored;
    leaderboard_read(period, kind->name.text, &leaderboard, &ignored);
    return leaderboard.count > 0 ? leaderboard.entries[0] : (struct entry){.name = ""};
}

static void read_leaders(struct arcade_lobby *lobby, struct period period)
{
    const struct arcade *arcade = lobby->arcade;
    free(lobby->leaders);
    lobby->leaders = NEW_ARRAY(struct leader, arcade->kind_count);
    lobby->leader_count = 0;
    for (size_t i = 0; i < arcade->kind_count; i++) {
        const struct leader leader = {&arcade->kinds[i], head_of(&arcade->kinds[i], period)};
        if (leader.entry.name[0] != '\0') {
            lobby->leaders[lobby->leader_count++] = leader;
        }
    }
}

/* The cursor stays with its row when others come or go above it. */
static void find_row(struct arcade_lobby *lobby, const struct row *wanted)
{
    struct lobby_place *cursor = &lobby->cursor;
    const int count = lobby_row_count(lobby, cursor->section);
    cursor->row = min_int(cursor->row, count - 1);
    for (int i = 0; i < count; i++) {
        const struct lobby_place place = {cursor->section, (cursor->row + i) % count};
        if (strcmp(lobby_row(lobby, place).left, wanted->left) == 0) {
            *cursor = place;
            return;
        }
    }
}

void lobby_read(struct arcade_lobby *lobby)
{
    const int64_t now = clock_date();
    const struct period all = period_of(SPAN_ALL_TIME, now);
    const struct period today = period_of(SPAN_DAY, now);
    const struct row chosen =
        lobby->read_at != 0 ? lobby_row(lobby, lobby->cursor) : (struct row){.left = ""};
    /* A session that is killed changes no file, so once a minute everything is read. */
    const bool afresh = now / SECONDS_PER_MINUTE != lobby->read_at / SECONDS_PER_MINUTE;
    if (afresh || tree_has_changed(PRESENCE_FOLDER, lobby->read_at)) {
        read_people(lobby);
    }
    if (afresh || tree_has_changed(period_folder(all).text, lobby->read_at)) {
        read_leaders(lobby, all);
    }
    for (int i = 0; i < ARCADE_GAME_COUNT; i++) {
        if (afresh || tree_has_changed(period_folder(today).text, lobby->read_at)) {
            lobby->daily_leaders[i] = head_of(&lobby->arcade->dailies[i], today);
        }
        lobby->dailies_played[i] = visitor_standing(&lobby->arcade->games[i], clock_day());
    }
    lobby->read_at = now;
    find_row(lobby, &chosen);
}

void lobby_forget(struct arcade_lobby *lobby)
{
    free(lobby->people.items);
    free(lobby->rooms.items);
    free(lobby->leaders);
    lobby->people = lobby->rooms = (struct statuses){0};
    lobby->leaders = NULL;
    lobby->read_at = 0;
}

int lobby_row_count(const struct arcade_lobby *lobby, enum section section)
{
    switch (section) {
    case SECTION_DAILIES:
        return ARCADE_GAME_COUNT;
    case SECTION_BESTS:
        return (int)lobby->leader_count + 1;
    case SECTION_PEOPLE:
        return max_int((int)lobby->people.count, 1);
    case SECTION_ROOMS:
        return (int)lobby->rooms.count + ARCADE_GAME_COUNT;
    default:
        return 1;
    }
}

static void write_entry(const struct leaderboard_kind *kind, const struct entry *entry,
                        struct buffer *out)
{
    buffer_printf(out, "%s ", entry->name);
    buffer_printf(out, kind->key.ranking == RANKING_TIME ? _("%s s") : "%s",
                  records_result(kind->key.ranking, entry->result).text);
}

static void write_daily(const struct arcade_lobby *lobby, int arcade_game, struct buffer *left,
                        struct buffer *right)
{
    const struct leaderboard_kind *daily = &lobby->arcade->dailies[arcade_game];
    const struct daily_standing *standing = &lobby->dailies_played[arcade_game];
    buffer_add(left, _(daily->arcade_game->game->title));
    if (!daily_is_ahead(standing)) {
        buffer_printf(left, _(" (%s)"),
                      standing->attempt.result == DAILY_SOLVED ? _("solved") : _("missed"));
    }
    if (lobby->daily_leaders[arcade_game].name[0] != '\0') {
        write_entry(daily, &lobby->daily_leaders[arcade_game], right);
    } else {
        buffer_add(right, _("unsolved"));
    }
}

static void write_best(const struct arcade_lobby *lobby, size_t row, struct buffer *left,
                       struct buffer *right)
{
    if (row == lobby->leader_count) {
        buffer_add(left, _("All the tables..."));
        return;
    }
    leaderboard_write_title(lobby->leaders[row].kind, false, left);
    write_entry(lobby->leaders[row].kind, &lobby->leaders[row].entry, right);
}

static void write_person(const struct arcade_lobby *lobby, const struct status *status,
                         struct buffer *left, struct buffer *right)
{
    const struct arcade_game *arcade_game = arcade_find_game(lobby->arcade, status->program);
    buffer_add(left, status->name);
    if (status->slot == lobby->visitor->presence.status.slot) {
        buffer_add(right, _("you"));
        return;
    }
    if (arcade_game == NULL) {
        buffer_add(right, _("in the lobby"));
        return;
    }
    const struct preset *preset = config_preset(&arcade_game->shipped, status->preset);
    buffer_add(right, _(arcade_game->game->title));
    if (status_is_watching(status)) {
        buffer_join(right, " · ", _("watching"));
    } else if (status->room.text[0] != '\0') {
        buffer_join(right, " · ", _("Room"));
    } else if (preset != NULL) {
        buffer_join(right, " · ",
                    status->plays_daily ? _("Daily challenge") : preset_title(preset));
    }
}

void lobby_write_members(const struct arcade_lobby *lobby, const struct token *room,
                         struct buffer *out)
{
    for (size_t i = 0; i < lobby->people.count; i++) {
        if (strcmp(lobby->people.items[i].room.text, room->text) == 0) {
            buffer_join(out, ", ", lobby->people.items[i].name);
        }
    }
}

static void write_room(const struct arcade_lobby *lobby, size_t row, struct buffer *left,
                       struct buffer *right)
{
    if (row >= lobby->rooms.count) {
        buffer_printf(left, _("Open a room for %s"),
                      _(lobby->arcade->games[row - lobby->rooms.count].game->title));
        return;
    }
    const struct status *status = &lobby->rooms.items[row];
    lobby_write_members(lobby, &status->room, left);
    buffer_add(right, _(arcade_find_game(lobby->arcade, status->program)->game->title));
}

struct row lobby_row(const struct arcade_lobby *lobby, struct lobby_place place)
{
    struct buffer left = {0};
    struct buffer right = {0};
    struct row row;
    if (place.section == SECTION_DAILIES) {
        write_daily(lobby, place.row, &left, &right);
    } else if (place.section == SECTION_BESTS) {
        write_best(lobby, (size_t)place.row, &left, &right);
    } else if (place.section == SECTION_ROOMS) {
        write_room(lobby, (size_t)place.row, &left, &right);
    } else if (place.section != SECTION_PEOPLE) {
        buffer_printf(&left, _("Play %s"),
                      _(lobby->arcade->games[place.section / SECTIONS_PER_COLUMN].game->title));
    } else if (lobby->people.count > 0) {
        write_person(lobby, &lobby->people.items[place.row], &left, &right);
    }
    utf8_clean(row.left, sizeof row.left, buffer_text(&left));
    utf8_clean(row.right, sizeof row.right, buffer_text(&right));
    buffer_free(&left);
    buffer_free(&right);
    return row;
}

void lobby_switch_language(struct session *session)
{
    settings_set_number(session, SETTING_LANGUAGE,
                        language_current() == LANGUAGE_CHINESE ? LANGUAGE_CHOICE_ENGLISH
                                                               : LANGUAGE_CHOICE_CHINESE);
}

void lobby_go_to(struct arcade_lobby *lobby, struct session *session,
                 struct destination destination)
{
    lobby->destination = destination;
    session_post(session, (struct request){.kind = REQUEST_QUIT});
}
