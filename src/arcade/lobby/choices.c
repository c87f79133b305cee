#include "arcade/lobby/choices.h"

#include "arcade/lobby/table_dialog.h"
#include "base/language.h"
#include "base/memory.h"
#include "session/session.h"

struct room_dialog {
    struct arcade_lobby *lobby;
    struct order order;
};

static void build_room(const struct session *session, struct screen *screen)
{
    (void)session;
    const struct room_dialog *state = screen->state;
    struct buffer members = {0};
    lobby_write_members(state->lobby, &state->order.room, &members);
    dialog_set_title(&screen->dialog, _("Room"));
    page_add(&screen->dialog.page, LINE_HEADING, "%s", _(state->order.cabinet->game->title));
    page_add(&screen->dialog.page, LINE_TEXT, "%s", buffer_text(&members));
    dialog_add_button(&screen->dialog, N_("Join"), ERRAND_JOIN);
    dialog_add_button(&screen->dialog, N_("Watch"), ERRAND_WATCH_ROOM);
    dialog_add_button(&screen->dialog, N_("Cancel"), BUTTON_CLOSE);
    buffer_free(&members);
}

static void enter_room(struct session *session, struct screen *screen, struct response response)
{
    struct room_dialog *state = screen->state;
    state->order.errand = (enum errand_kind)response.id;
    lobby_order(state->lobby, session, state->order);
}

static void visit_person(struct arcade_lobby *lobby, struct session *session,
                         const struct card *card)
{
    static const struct screen_type room = {.build = build_room, .respond = enter_room};
    const struct cabinet *cabinet = arcade_cabinet(lobby->arcade, card->program);
    if (cabinet != NULL && card->room.text[0] != '\0') {
        session_open_screen(session, &room,
                            NEW_WITH(struct room_dialog, lobby, {cabinet, .room = card->room}));
    } else if (cabinet != NULL && card->broadcast.text[0] != '\0' && !card_is_watching(card)) {
        lobby_order(
            lobby, session,
            (struct order){cabinet, ERRAND_FOLLOW, .path = card_broadcast(card, &card->broadcast)});
    } else {
        session_notify(session, _("%s is not playing just now"), card->name);
    }
}

void lobby_choose(struct arcade_lobby *lobby, struct session *session, struct lobby_place place)
{
    const struct arcade *arcade = lobby->arcade;
    const size_t row = (size_t)place.row;
    if (place.section == SECTION_DAILIES) {
        table_dialog_open(lobby, session, &arcade->dailies[row]);
    } else if (place.section == SECTION_BESTS) {
        table_dialog_open(lobby, session,
                          row < lobby->leader_count ? lobby->leaders[row].category
                                                    : arcade->categories);
    } else if (place.section == SECTION_ROOMS && row < lobby->rooms.count) {
        visit_person(lobby, session, &lobby->rooms.items[row]);
    } else if (place.section == SECTION_ROOMS) {
        lobby_order(
            lobby, session,
            (struct order){&arcade->cabinets[row - lobby->rooms.count], .errand = ERRAND_HOST});
    } else if (place.section != SECTION_PEOPLE) {
        lobby_order(lobby, session,
                    (struct order){&arcade->cabinets[place.section / SECTIONS_PER_COLUMN],
                                   .errand = ERRAND_PLAY});
    } else if (row < lobby->people.count) {
        visit_person(lobby, session, &lobby->people.items[row]);
    }
}
