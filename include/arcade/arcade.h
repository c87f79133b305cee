/* An open arcade: its limits, its secret, its games and the tables that they have. */
#ifndef ARCADE_ARCADE_H
#define ARCADE_ARCADE_H

#include "arcade/store/secret.h"
#include "arcade/store/tables.h"
#include "session/game.h"
#include "store/config.h"
#include "store/records.h"

#define ARCADE_PROGRAM "carcade"

enum {
    CABINET_COUNT = 2
};

/* One of the games. */
struct cabinet {
    const struct game *game;
    const char *command; /* the visitor's word for it */
    struct config shipped;
    /* Draws its picture, of EMBLEM_COLUMNS by EMBLEM_ROWS squares that are `block` columns wide. */
    void (*draw_emblem)(const struct scene *scene, struct canvas *canvas, struct point corner,
                        int block);
};

/* What a table is for: a built-in level or mode, or a daily challenge. */
struct category {
    const struct cabinet *cabinet;
    const struct preset *preset;
    const struct choice *variant; /* NULL for the usual one */
    bool is_daily;
    struct table_key key;   /* that a game must have */
    struct short_path name; /* of the table's file */
};

struct arcade {
    char *programs;       /* the folder that carcade was started from, and has the games in */
    struct values limits; /* by enum limit */
    struct token secret;
    struct cabinet cabinets[CABINET_COUNT];
    struct category dailies[CABINET_COUNT];
    struct category *categories;
    size_t category_count;
    size_t category_capacity;
};

/*
 * Makes `folder` the working directory, and with `create` makes it first. It must stay where it is,
 * and needs arcade_close whatever this returns.
 */
bool arcade_open(struct arcade *arcade, const char *folder, bool create, struct error *error);
void arcade_close(struct arcade *arcade);

/* NULL if neither game has that name. */
const struct cabinet *arcade_cabinet(const struct arcade *arcade, const char *program);
/* "Expert (No guessing)", after the name of the game if it is to be `whole`. */
void category_write_title(const struct category *category, bool whole, struct buffer *out);

#endif
