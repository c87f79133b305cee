#include "mines/formats/game_id.h"

#include <ctype.h>
#include <string.h>

#include "base/language.h"
#include "mines/formats/id_mask.h"
#include "mines/formats/pasted.h"
#include "mines/formats/ptt_link.h"
#include "mines/rules/grid.h"

/* A mine count and an 'a' may follow the size. They only steer the generator: the map decides. */
#define PARAMETERS "nNaA0123456789"

enum {
    HEX_BASE = 16,
    CELLS_PER_DIGIT = 4,
    TRY_LIMIT = 100, /* things in one text that start like an ID */
};

static bool malformed(struct error *error)
{
    return error_set(error, _("a game ID has the form WxH:uHEX or WxH:X,Y,uHEX"));
}

/* Reads up to and including the colon. */
static bool parse_size(const char **text, struct size *size, struct error *error)
{
    if (!mines_scan_pair(text, 'x', &size->width, &size->height)) {
        return malformed(error);
    }
    if (!mines_check_sides(*size, 1, error)) {
        return false;
    }
    *text += strspn(*text, PARAMETERS);
    if (**text == '#') {
        return error_set(error, _("this game ID holds a seed, not a layout"));
    }
    return *(*text)++ == ':' || malformed(error);
}

static bool parse_start(const char **text, struct mines_setup *setup, struct error *error)
{
    setup->has_start = mines_scan_pair(text, ',', &setup->start.x, &setup->start.y);
    return !setup->has_start || *(*text)++ == ',' || malformed(error);
}

static bool parse_map(const struct pasted *pasted, const char *text, struct mines_setup *setup,
                      struct error *error)
{
    const int kind = tolower((unsigned char)*text);
    if (kind == 'r') {
        return error_set(error, _("this game ID has no layout: copy it after the first click"));
    }
    const size_t needed = (size_t)(grid_area(setup->size) + CELLS_PER_DIGIT - 1) / CELLS_PER_DIGIT;
    struct buffer digits = {0};
    pasted_take_digits(pasted, text + (kind == 'm' || kind == 'u'), HEX_BASE, needed, &digits);
    const bool parsed = minemap_parse(&setup->map, setup->size, buffer_text(&digits), error);
    buffer_free(&digits);
    if (parsed && kind == 'm') {
        id_unmask(&setup->map);
    }
    return parsed;
}

static bool id_starts(const struct pasted *pasted, const char *at)
{
    struct size size;
    if ((!pasted_starts_line(pasted, at) && isdigit((unsigned char)at[-1])) ||
        !mines_scan_pair(&at, 'x', &size.width, &size.height)) {
        return false;
    }
    at += strspn(at, PARAMETERS);
    return (*at == ':' || *at == '#') && at[1] != ' ';
}

/* The first place from `at` on where an ID or the query of a link starts, or NULL. */
static const char *find_start(const struct pasted *pasted, const char *at)
{
    while (*at != '\0' && !id_starts(pasted, at) && !ptt_link_starts(at)) {
        at++;
    }
    return *at != '\0' ? at : NULL;
}

static bool parse_at(const struct pasted *pasted, const char *at, struct mines_setup *setup,
                     struct error *error)
{
    *setup = (struct mines_setup){0};
    bool parsed = false;
    if (ptt_link_starts(at)) {
        parsed = ptt_link_read(setup, pasted, at, error);
    } else {
        parsed = parse_size(&at, &setup->size, error) && parse_start(&at, setup, error) &&
                 parse_map(pasted, at, setup, error);
    }
    setup->mines = setup->map.mines;
    if (parsed && mines_setup_check(setup, error)) {
        return true;
    }
    mines_setup_free(setup);
    return false;
}

/* A sentence may name a size, and a link's label may be cut short, before the real thing. */
static bool parse_first_good(const struct pasted *pasted, struct mines_setup *setup,
                             struct error *error)
{
    const char *at = find_start(pasted, pasted->text);
    if (at == NULL && strstr(pasted->text, "://") != NULL) {
        return error_set(error, _("this link holds no layout; only those of Tatham's Mines, "
                                  "PTTACGfans and LlamaSweeper do"));
    }
    if (at == NULL) {
        return malformed(error);
    }
    struct error later;
    for (int tries = 0; at != NULL && tries < TRY_LIMIT; tries++) {
        if (parse_at(pasted, at, setup, tries == 0 ? error : &later)) {
            return true;
        }
        at = find_start(pasted, at + 1);
    }
    return false;
}

bool game_id_is_meant(const char *text)
{
    struct pasted pasted = pasted_make(text);
    const bool meant = find_start(&pasted, pasted.text) != NULL || strstr(text, "://") != NULL;
    pasted_free(&pasted);
    return meant;
}

bool game_id_parse(struct mines_setup *setup, const char *text, struct error *error)
{
    *setup = (struct mines_setup){0};
    if (strnlen(text, GAME_ID_SIZE_LIMIT + 1) > GAME_ID_SIZE_LIMIT) {
        return error_set(error, _("a game ID has at most %d characters"), GAME_ID_SIZE_LIMIT);
    }
    struct pasted pasted = pasted_make(text);
    const bool parsed = parse_first_good(&pasted, setup, error);
    pasted_free(&pasted);
    return parsed;
}

void game_id_write(const struct mines_setup *setup, struct buffer *out)
{
    buffer_printf(out, "%dx%d:", setup->size.width, setup->size.height);
    if (setup->has_start) {
        buffer_printf(out, "%d,%d,", setup->start.x, setup->start.y);
    }
    buffer_add_char(out, 'u');
    minemap_write(&setup->map, out);
}
