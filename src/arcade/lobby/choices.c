#include "arcade/lobby/choices.h"

#include "arcade/lobby/leaderboard_dialog.h"
#include "base/language.h"
#include "base/memory.h"
#include "session/session.h"

struct room_dialog {
    struct arcade_lobby *lobby;
    struct destination destination;
};

static void build_room(const struct session *session, struct screen *screen)
{
    (void)session;
    const struct room_dialog *state = screen->state;
    struct buffer members = {0};
    lobby_write_members(state->lobby, &state->destination.room, &members);
    dialog_set_title(&screen->dialog, _("Room"));
    page_add(&screen->dialog.page, LINE_HEADING, "%s",
             _(state->destination.arcade_game->game->title));
    page_add(&screen->dialog.page, LINE_TEXT, "%s", buffer_text(&members));
    dialog_add_button(&screen->dialog, N_("Join"), DESTINATION_JOIN);
    dialog_add_button(&screen->dialog, N_("Watch"), DESTINATION_WATCH_ROOM);
    dialog_add_button(&screen->dialog, N_("Cancel"), BUTTON_CLOSE);
    buffer_free(&members);
}

static void enter_room(struct session *session, struct screen *screen, struct response response)
{
    struct room_dialog *state = screen->state;
    state->destination.kind = (enum destination_kind)response.id;
    lobby_go_to(state->lobby, session, state->destination);
}

static void choose_person(struct arcade_lobby *lobby, struct session *session,
                          const struct status *status)
{
    static const struct screen_type room = {.build = build_room, .respond = enter_room};
    const struct arcade_game *arcade_game = arcade_find_game(lobby->arcade, status->program);
    if (arcade_game != NULL && status->room.text[0] != '\0') {
        session_open_screen(
            session, &room,
            NEW_WITH(struct room_dialog, lobby, {arcade_game, .room = status->room}));
    } else if (arcade_game != NULL && status->broadcast.text[0] != '\0' &&
               !status_is_watching(status)) {
        lobby_go_to(lobby, session,
                    (struct destination){arcade_game, DESTINATION_FOLLOW,
                                         .path = status_broadcast(status, &status->broadcast)});
    } else {
        session_notify(session, _("%s is not playing just now"), status->name);
    }
}

void lobby_choose(struct arcade_lobby *lobby, struct session *session, struct lobby_place place)
{
    const struct arcade *arcade = lobby->arcade;
    const size_t row = (size_t)place.row;
    if (place.section == SECTION_DAILIES) {
        leaderboard_dialog_open(lobby, session, &arcade->dailies[row]);
    } else if (place.section == SECTION_BESTS) {
        leaderboard_dialog_open(
            lobby, session, row < lobby->leader_count ? lobby->leaders[row].kind : arcade->kinds);
    } else if (place.section == SECTION_ROOMS && row < lobby->rooms.count) {
        choose_person(lobby, session, &lobby->rooms.items[row]);
    } else if (place.section == SECTION_ROOMS) {
        lobby_go_to(lobby, session,
                    (struct destination){&arcade->games[row - lobby->rooms.count],
                                         .kind = DESTINATION_HOST});
    } else if (place.section != SECTION_PEOPLE) {
        lobby_go_to(lobby, session,
                    (struct destination){&arcade->games[place.section / SECTIONS_PER_COLUMN],
                                         .kind = DESTINATION_PLAY});
    } else if (row < lobby->people.count) {
        choose_person(lobby, session, &lobby->people.items[row]);
    }
}
