/* Who has connected, and what of their environment is believed. */
#ifndef ARCADE_VISITOR_H
#define ARCADE_VISITOR_H

#include "arcade/arcade.h"
#include "arcade/store/presence.h"
#include "base/language.h"
#include "core/daily.h"

enum {
    COMMAND_LINE_LIMIT = 256
};

struct visitor {
    struct player player;     /* zeroed for a guest */
    struct presence presence; /* its status has the key and the address from the start */
    /* As they gave it, or enough of it to tell that it is too long. */
    char command[COMMAND_LINE_LIMIT + 2];
    bool utf8;              /* as far as the terminal has shown */
    struct short_path home; /* the player's folder, or for a guest one that lasts for the session */
};

/*
 * Reads what sshd says, and then empties the environment of all but harmless words about the
 * terminal and the language. Call it before anything else can obey a variable.
 */
bool visitor_meet(struct visitor *visitor, struct error *error);
/* Finds the key's player, unless banned, and has every stored file go to the visitor's home. */
bool visitor_look_up(struct visitor *visitor, struct error *error);

/* Sets the variables from which the games take their language and character set. */
void visitor_use_locale(enum language language, bool utf8);
/* Has this process, and the games that it starts, keep their files in that folder. */
void visitor_use_home(const struct short_path *home);

/* The part of the home that belongs to the game on the status. The rest is the arcade's. */
struct short_path visitor_game_folder(const struct visitor *visitor);

/* As the file says now. If so, `error` tells the visitor. */
bool visitor_is_banned(const struct visitor *visitor, struct error *error);
bool visitor_has_key(const struct visitor *visitor);
bool visitor_is_guest(const struct visitor *visitor);
struct daily_standing visitor_standing(const struct arcade_game *arcade_game, int day);
struct daily_seeds visitor_dailies(const struct arcade *arcade,
                                   const struct arcade_game *arcade_game);
/* The confinement of a program that is run for the visitor. It points into both. */
struct ticket visitor_ticket(const struct visitor *visitor, const struct arcade *arcade);

#endif
