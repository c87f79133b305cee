/* What the lobby knows and shows. It has two columns, each of a game and two panels. */
#ifndef ARCADE_LOBBY_LOBBY_H
#define ARCADE_LOBBY_LOBBY_H

#include "arcade/game_process.h"
#include "ui/look.h"

enum section {
    SECTION_FIRST_GAME,
    SECTION_DAILIES,
    SECTION_BESTS,
    SECTION_SECOND_GAME,
    SECTION_PEOPLE,
    SECTION_ROOMS,
    SECTION_COUNT
};

enum {
    SECTIONS_PER_COLUMN = SECTION_SECOND_GAME,
    ROW_TEXT_SIZE = 160
};

/* The head of a leaderboard that is not empty. */
struct leader {
    const struct leaderboard_kind *kind;
    struct entry entry;
};

struct lobby_place {
    enum section section;
    int row;
};

struct arcade_lobby {
    struct arcade *arcade;
    struct visitor *visitor;
    struct error news; /* a line for the visitor, or empty */
    bool asks_name;    /* it is to open with that question */
    bool only_asks;    /* and to end when that is answered */

    struct statuses people;
    struct statuses rooms;  /* for each room, the status of one who is in it */
    struct leader *leaders; /* of all time */
    size_t leader_count;
    struct entry daily_leaders[ARCADE_GAME_COUNT]; /* with no name if there is none */
    struct daily_standing dailies_played[ARCADE_GAME_COUNT];
    int64_t read_at; /* the date */
    millis read_due;
    struct look looks[ARCADE_GAME_COUNT]; /* for the emblems */

    struct lobby_place cursor;
    struct destination destination; /* with which it ends */
    bool named;                     /* or it ends because the visitor has got a name */
};

/* Reads what has changed, or the first time everything. */
void lobby_read(struct arcade_lobby *lobby);
/* Frees what it has read, so that it starts afresh. */
void lobby_forget(struct arcade_lobby *lobby);

struct row {
    char left[ROW_TEXT_SIZE];
    char right[ROW_TEXT_SIZE];
};

/* Every section has a row at least. */
int lobby_row_count(const struct arcade_lobby *lobby, enum section section);
struct row lobby_row(const struct arcade_lobby *lobby, struct lobby_place place);
/* Appends the names of those who are in a room. */
void lobby_write_members(const struct arcade_lobby *lobby, const struct token *room,
                         struct buffer *out);

struct session;

void lobby_switch_language(struct session *session);
/* Ends the lobby's turn at the terminal. */
void lobby_go_to(struct arcade_lobby *lobby, struct session *session,
                 struct destination destination);

#endif
