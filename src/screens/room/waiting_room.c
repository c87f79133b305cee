#include "screens/room/waiting_room.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "screens/menus.h"
#include "session/room_link.h"
#include "session/session.h"
#include "sys/unix_socket.h"
#include "ui/page_table.h"
#include "ui/text.h"

enum {
    FIELD_PRESET,
    FIELD_STRENGTH
};
enum {
    BUTTON_READY,
    BUTTON_BOT,
    BUTTON_PART,
    BUTTON_LEAVE
};
enum {
    WATCHER_NAME_COLUMNS = 16
};

struct waiting_room {
    struct room_link *link; /* which outlives the dialog */
    bool after_round;
    int first_button; /* its number in the order of the focus */
    int strength;     /* an index into strength_choices */
    /* For each option of FIELD_PRESET: its index in the config, or -1. */
    int presets[PRESET_LIMIT + 1];
};

/* The caller frees it. */
static struct header rules_of(const struct session *session, int preset)
{
    struct header rules = preset_header(&session->config->presets[preset], session->game->spec);
    session->game->prepare(session->config, &rules);
    return rules;
}

static const char *title_of(const struct session *session, const struct room_client *client)
{
    const char *name = header_get(&client->rules, HEADER_PRESET);
    const struct preset *known = config_preset(session->config, name);
    return known != NULL ? preset_title(known) : name;
}

/* The presets that make a round. The room's own is among them, even if another owner chose it. */
static void add_presets(const struct session *session, struct waiting_room *waiting_room,
                        struct dialog *dialog)
{
    const struct config *config = session->config;
    const struct room_client *client = &waiting_room->link->client;
    const struct preset *chosen = config_preset(config, header_get(&client->rules, HEADER_PRESET));
    const struct parameter choice = {"preset", session->game->menus->preset_label,
                                     .type = PARAMETER_CHOICE};
    struct field *field = dialog_add_field(dialog, &choice, FIELD_PRESET, 0);
    if (chosen == NULL) {
        waiting_room->presets[0] = -1;
        field_add_option(field, title_of(session, client));
    }
    for (int i = 0; i < (int)config->preset_count; i++) {
        struct header rules = rules_of(session, i);
        struct error error;
        if (&config->presets[i] == chosen || client->room_rules->check(&rules, &error)) {
            field->value = &config->presets[i] == chosen ? (int)field->option_count : field->value;
            waiting_room->presets[field->option_count] = i;
            field_add_option(field, preset_title(&config->presets[i]));
        }
        header_free(&rules);
    }
}

static void add_result(const struct room_client *client, struct page *page)
{
    const int winner = client->round.count > 0 ? round_winner(&client->round) : NO_SEAT;
    if (winner != NO_SEAT && winner == client->own) {
        page_add(page, LINE_HEADING, "%s", _("You won"));
    } else if (winner != NO_SEAT) {
        page_add(page, LINE_HEADING, client->own != NO_SEAT ? _("You lost: %s won") : _("%s won"),
                 seat_name(&client->round.seats[winner]).text);
    } else if (client->round.count > 0) {
        const int in = round_next_in(&client->round, 0, 1);
        const bool cut_off = in != NO_SEAT && round_next_in(&client->round, in, 1) != NO_SEAT;
        page_add(page, LINE_HEADING, "%s",
                 cut_off ? _("Round drawn: time ran out") : _("Round drawn"));
    }
}

static void add_player(const struct room_client *client, const struct member *member,
                       struct page *page)
{
    const char *state = member->ready ? _("ready") : _("not ready");
    struct buffer notes = {0};
    if (member->id == client->id) {
        buffer_add(&notes, _("you"));
    }
    if (member->id == roster_owner(&client->roster)) {
        buffer_join(&notes, ", ", _("owner"));
    }
    if (member->handicap > 0) {
        buffer_join(&notes, ", ", _("handicap"));
        buffer_printf(&notes, " %d", member->handicap);
    }
    page_add(page, member->ready ? LINE_TERM : LINE_ROW,
             PAGE_CUT "%s\t%s\t" PAGE_RIGHT "%d\t" PAGE_RIGHT "%s\t" PAGE_SPARE "%s",
             member_name(member).text, member->strength > 0 ? _("bot") : state, member->wins,
             member->place > 0 ? number_plain(member->place).text : "", buffer_text(&notes));
    if (room_client_is_owner(client) &&
        (member->strength > 0 || client->room_rules->has_handicaps)) {
        page_offer(page, member->id);
    }
    buffer_free(&notes);
}

static void add_players(const struct room_client *client, struct page *page)
{
    page_add(page, LINE_COLUMNS, PAGE_CUT "%s\t\t" PAGE_RIGHT "%s\t" PAGE_RIGHT "%s\t" PAGE_SPARE,
             _("Name"), _("Wins"), _("Place"));
    for (int i = 0; i < client->roster.count; i++) {
        if (client->roster.members[i].plays) {
            add_player(client, &client->roster.members[i], page);
        }
    }
}

static void add_watchers(const struct room_client *client, struct page *page)
{
    struct buffer watchers = {0};
    for (int i = 0; i < client->roster.count; i++) {
        const struct member *member = &client->roster.members[i];
        if (!member->plays) {
            buffer_add(&watchers, watchers.length > 0 ? ", " : "");
            text_fit_name(member->name, WATCHER_NAME_COLUMNS, &watchers);
        }
        if (!member->plays && member->id == client->id) {
            buffer_printf(&watchers, " (%s)", _("you"));
        }
    }
    if (watchers.length > 0) {
        page_add(page, LINE_TEXT, _("Watching: %s"), buffer_text(&watchers));
    }
    buffer_free(&watchers);
}

static bool offers_rows(const struct page *page)
{
    bool any = false;
    for (size_t i = 0; i < page->count; i++) {
        any |= page->lines[i].id != NO_ROW;
    }
    return any;
}

static bool is_usual_socket(const struct session *session, const char *path)
{
    char *usual = socket_default_path(session->game->spec->program);
    const bool is_usual = strcmp(path, usual) == 0;
    free(usual);
    return is_usual;
}

static void add_advice(const struct session *session, const struct room_link *link,
                       struct page *page)
{
    const struct room_client *client = &link->client;
    const int players = roster_count(&client->roster, true);
    if (players < 2 && link->path[0] != '\0' && session->ticket != NULL) {
        page_add(page, LINE_NOTE, "%s",
                 _("Waiting for other players, who see this room in the lobby."));
    } else if (players < 2 && is_usual_socket(session, link->path)) {
        page_add(page, LINE_NOTE, "%s",
                 _("Waiting for the other players, who join under With friends."));
    } else if (players < 2 && link->path[0] != '\0') {
        page_add(page, LINE_NOTE, _("Waiting for the other players to join at %s"), link->path);
    } else if (players < 2) {
        page_add(page, LINE_NOTE, "%s", _("A round needs two players: add a bot."));
    } else if (offers_rows(page)) {
        page_add(page, LINE_NOTE, "%s",
                 client->room_rules->has_handicaps
                     ? _("Choose a player for a handicap, or a bot to remove it.")
                     : _("Choose a bot to remove it."));
    } else if (players == SEAT_LIMIT && !room_client_self(client)->plays) {
        page_add(page, LINE_NOTE, "%s", _("All six seats are taken, so you watch."));
    } else {
        page_add(page, LINE_NOTE, "%s", _("The round starts when all players are ready."));
    }
}

static void add_buttons(const struct room_client *client, struct dialog *dialog)
{
    const struct member *self = room_client_self(client);
    if (self->plays || room_client_is_owner(client)) {
        dialog_add_button(dialog, self->ready ? N_("Not ready") : N_("Ready"), BUTTON_READY);
    }
    if (room_client_is_owner(client)) {
        dialog_add_button(dialog, N_("Add a bot"), BUTTON_BOT);
    }
    dialog_add_button(dialog, self->plays ? N_("Watch") : N_("Play"), BUTTON_PART);
}

static void add_room(const struct session *session, struct waiting_room *waiting_room,
                     struct dialog *dialog)
{
    static const struct parameter strength = {"strength", N_("Next bot"), PARAMETER_CHOICE,
                                              .choices = strength_choices};
    const struct room_client *client = &waiting_room->link->client;
    struct buffer about = {0};
    if (room_client_is_owner(client)) {
        add_presets(session, waiting_room, dialog);
        dialog_add_field(dialog, &strength, FIELD_STRENGTH, waiting_room->strength);
    } else {
        buffer_printf(&about, _("%s. "), title_of(session, client));
    }
    add_result(client, &dialog->page);
    client->room_rules->describe(&client->rules, &about);
    page_add(&dialog->page, LINE_TEXT, "%s", buffer_text(&about));
    buffer_free(&about);
    page_add_gap(&dialog->page);
    add_players(client, &dialog->page);
    add_advice(session, waiting_room->link, &dialog->page);
    add_watchers(client, &dialog->page);
    add_buttons(client, dialog);
}

/* The focus stays on its button while the fields and rows before it come and go. */
static void build(const struct session *session, struct screen *screen)
{
    struct waiting_room *waiting_room = screen->state;
    struct dialog *dialog = &screen->dialog;
    const int focus = dialog->focus;
    const int button = focus - waiting_room->first_button;
    dialog_set_title(dialog, _("Room"));
    dialog_remove_fields(dialog);
    if (room_client_self(&waiting_room->link->client) != NULL) {
        add_room(session, waiting_room, dialog);
    } else {
        page_add(&dialog->page, LINE_TEXT, "%s", _("Waiting for the room to answer"));
    }
    dialog_add_button(dialog, N_("Leave"), BUTTON_LEAVE);
    waiting_room->first_button = dialog->field_count + offers_rows(&dialog->page);
    dialog->focus = button >= 0 ? waiting_room->first_button + button : focus;
}

static void leave(struct session *session, bool confirmed)
{
    session_post(session, (struct request){REQUEST_NEW_GAME, .confirmed = confirmed});
}

static void press_button(struct session *session, const struct waiting_room *waiting_room,
                         int button)
{
    struct room_client *client = &waiting_room->link->client;
    const struct member *self = room_client_self(client);
    if (button == BUTTON_LEAVE || self == NULL) {
        leave(session, true);
    } else if (button == BUTTON_READY) {
        room_client_set_ready(client, !self->ready);
    } else if (!roster_has_room(&client->roster, button == BUTTON_BOT || !self->plays)) {
        session_notify(session, _("A room has at most %d players and %d watchers"), SEAT_LIMIT,
                       WATCHER_LIMIT);
    } else if (button == BUTTON_BOT) {
        room_client_add_bot(client, waiting_room->strength + 1);
    } else {
        room_client_set_playing(client, !self->plays);
    }
}

static void choose_member(struct room_client *client, const struct member *member)
{
    if (member != NULL && member->strength > 0) {
        room_client_remove_bot(client, member->id);
    } else if (member != NULL) {
        room_client_set_handicap(client, member->id, (member->handicap + 1) % (HANDICAP_LIMIT + 1));
    }
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    struct waiting_room *waiting_room = screen->state;
    struct room_client *client = &waiting_room->link->client;
    if (response.kind == RESPONSE_BUTTON) {
        press_button(session, waiting_room, response.id);
    } else if (response.kind == RESPONSE_ROW) {
        choose_member(client, roster_find(&client->roster, response.id));
    } else if (response.id == FIELD_STRENGTH) {
        waiting_room->strength = dialog_field(&screen->dialog, FIELD_STRENGTH)->value;
    } else if (waiting_room->presets[dialog_field(&screen->dialog, FIELD_PRESET)->value] >= 0) {
        struct header rules = rules_of(
            session, waiting_room->presets[dialog_field(&screen->dialog, FIELD_PRESET)->value]);
        room_client_set_rules(client, &rules);
        header_free(&rules);
    }
}

static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    const struct waiting_room *waiting_room = screen->state;
    const struct room_client *client = &waiting_room->link->client;
    const bool pressed = event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS;
    const int action =
        pressed ? keymap_lookup(&session->config->live_keys, event->key.key) : NO_ACTION;
    if (action != ACTION_QUIT && waiting_room->after_round &&
        screen_drops_late_input(screen, event, session->now)) {
        return true;
    }
    if (event_is_keystroke(event) && event->key.key.code == CODE_ESCAPE) {
        leave(session, client->roster.count <= 1);
    } else if (action == session->game->retry_action && room_client_self(client) != NULL) {
        press_button(session, waiting_room, BUTTON_READY);
    } else {
        return false;
    }
    return true;
}

static millis tick(struct session *session, struct screen *screen)
{
    (void)session;
    const struct waiting_room *waiting_room = screen->state;
    if (waiting_room->link->client.running) {
        screen_close(screen);
    }
    return NEVER;
}

void waiting_room_open(struct session *session, struct room_link *link, bool after_round)
{
    static const struct screen_type type = {
        .build = build, .respond = respond, .intercept = intercept, .tick = tick, .is_home = true};
    session_open_screen(
        session, &type,
        NEW_WITH(struct waiting_room, link, after_round, .strength = USUAL_STRENGTH - 1));
}
