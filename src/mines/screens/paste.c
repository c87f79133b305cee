#include "mines/screens/paste.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "mines/cli/source.h"
#include "mines/dealer.h"
#include "mines/field.h"
#include "mines/formats/game_id.h"
#include "mines/formats/position.h"
#include "mines/spec.h"
#include "screens/paste.h"
#include "session/game.h"
#include "session/session.h"

static bool play_board(struct session *session, const struct mines_setup *board,
                       struct error *error)
{
    struct header header = {0};
    struct seat seat;
    header_set(&header, HEADER_PRESET, PRESET_CUSTOM);
    header_set(&header, HEADER_UNRANKED, "board");
    mines_setup_write(board, &header);
    const bool started = seat_start(&seat, session->game->rules, &header, error);
    if (started) {
        session_post_play(session, seat, ORIGIN_GIVEN, BY_HEADER);
    }
    header_free(&header);
    return started;
}

/* One with no first line is taken to have the mines of the current level, if it has its size. */
static bool read_position(const struct session *session, const char *text, struct sight *sight,
                          struct error *error)
{
    const struct sight *current = &own_field(&session->seat)->sight;
    struct error ignored;
    return mines_position_parse(sight, text, strlen(text),
                                (struct position_context){.mines = MINES_UNKNOWN}, error) ||
           mines_position_parse(sight, text, strlen(text),
                                (struct position_context){current->size, current->mines}, &ignored);
}

static bool play(void *front, struct session *session, const char *text, struct error *error)
{
    (void)front;
    struct mines_source source;
    if (mines_source_parse(&source, text, strlen(text), error)) {
        const bool played = mines_source_check_playable(&source.setup, error) &&
                            play_board(session, &source.setup, error);
        mines_source_free(&source);
        return played;
    }
    struct sight position;
    struct error fault;
    if (!read_position(session, text, &position, &fault)) {
        /* Rows of text that hold no ID were meant as a position. */
        const char *line_end = strchr(text, '\n');
        if (line_end != NULL && line_end[1] != '\0' && !game_id_is_meant(text)) {
            *error = fault;
        }
        return false;
    }
    if (!mines_check_sides(position.size, LEVEL_LEAST_SIDE, error) ||
        !mines_check_count(position.size, position.mines, error)) {
        free(position.tiles);
        return false;
    }
    dealer_fit(session, position);
    return true;
}

void mines_paste_open(struct session *session)
{
    static const struct paste_purpose purpose = {
        N_("Paste a board"),
        N_("Paste a board ID, a link to a board, or a position. Mines are laid at random to fit a "
           "position."),
        play};
    paste_open(NULL, session, &purpose);
}
