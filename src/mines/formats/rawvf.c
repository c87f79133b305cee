#include "mines/formats/rawvf.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

#include "base/encoding.h"
#include "base/language.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/number.h"
#include "mines/formats/layout_reader.h"
#include "mines/formats/rawvf_event.h"
#include "mines/rules/grid.h"
#include "mines/rules/rules.h"

enum {
    SNIFF_SIZE = 4096, /* bytes in which a telling key must come */
    UNSTATED = -1,
};

/* Cuts "Key: value" in two and returns the value, or NULL if there is no colon. */
static char *split_line(char *line)
{
    char *colon = strchr(line, ':');
    if (colon == NULL) {
        return NULL;
    }
    char *value = colon + 1 + strspn(colon + 1, " \t");
    while (colon > line && (colon[-1] == ' ' || colon[-1] == '\t')) {
        colon--;
    }
    *colon = '\0';
    return value;
}

static bool is(const char *text, const char *word)
{
    return strcasecmp(text, word) == 0;
}

bool rawvf_matches(struct bytes file)
{
    struct buffer head = {0};
    encoding_normalise(file.next, file.left < SNIFF_SIZE ? file.left : SNIFF_SIZE, &head);
    struct lines lines = lines_start(buffer_text(&head), head.length);
    bool matches = false;
    for (char *key; !matches && (key = lines_next(&lines)) != NULL;) {
        matches = split_line(key) != NULL &&
                  (is(key, "RawVF_Version") || is(key, "Width") || is(key, "Height"));
    }
    lines_free(&lines);
    buffer_free(&head);
    return matches;
}

static bool is_on(const char *value)
{
    return *value != '\0' && !is(value, "off") && !is(value, "0") && !is(value, "no") &&
           !is(value, "false");
}

static bool check_rule(const char *key, const char *value, struct error *error)
{
    static const char *const variants[] = {"ElmarTechnique", "NonoMouse", "Lives", "Autoflag",
                                           "Lawnmower"};
    const char *refused = is(key, "Level") && is(value, "marathon") ? "Marathon" : NULL;
    const bool one_life = is(key, "Lives") && is(value, "1");
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        if (is(key, variants[i]) && is_on(value) && !one_life) {
            refused = variants[i];
        }
    }
    return refused == NULL || error_set(error, _("the rule %s is not supported"), refused);
}

static int *number_named(const char *key, struct mouse_log *mouse_log)
{
    if (is(key, "Width")) {
        return &mouse_log->setup.size.width;
    }
    if (is(key, "Height")) {
        return &mouse_log->setup.size.height;
    }
    if (is(key, "Mines")) {
        return &mouse_log->setup.mines;
    }
    return is(key, "SquareSize") ? &mouse_log->cell_pixels : NULL;
}

static bool read_key(const char *key, const char *value, struct mouse_log *mouse_log,
                     struct error *error)
{
    struct mines_setup *setup = &mouse_log->setup;
    int *number = number_named(key, mouse_log);
    if (number != NULL && *value != '\0' && !number_parse_int(value, 0, INT_MAX, number)) {
        return error_set(error, _("%s cannot be \"%.40s\""), key, value);
    }
    if (is(key, "Player")) {
        mouse_log_set_player(mouse_log, bytes_start(value, strlen(value)));
    } else if (is(key, "Marks") || is(key, "QuestionMarks")) {
        mouse_log->marks = is_on(value);
    } else if (is(key, "SuperClick")) {
        mouse_log->click_chords = is_on(value);
    } else if (is(key, "SuperFlag")) {
        mouse_log->click_flags = is_on(value);
    } else if (is(key, "Program")) {
        mouse_log->game_clock = is(value, mines_rules.name);
    } else if (is(key, RAWVF_START_KEY)) {
        setup->has_start = mines_scan_pair(&value, ',', &setup->start.x, &setup->start.y);
    }
    return check_rule(key, value, error);
}

static bool read_header(struct lines *lines, struct mouse_log *mouse_log, struct error *error)
{
    struct size *size = &mouse_log->setup.size;
    *size = (struct size){UNSTATED, UNSTATED};
    mouse_log->setup.mines = UNSTATED;
    for (char *key; (key = lines_next(lines)) != NULL;) {
        const char *value = split_line(key);
        if (value != NULL && is(key, "Board")) {
            return (size->width != UNSTATED && size->height != UNSTATED) ||
                   error_set(error, _("the header has no \"%s\""),
                             size->width == UNSTATED ? "Width" : "Height");
        }
        if (value != NULL && !read_key(key, value, mouse_log, error)) {
            return false;
        }
    }
    return error_set(error, _("the file is cut short"));
}

static bool read_row(struct lines *lines, struct minemap *map, int y, struct error *error)
{
    const char *row = NULL;
    do {
        row = lines_next(lines);
    } while (row != NULL && *row == '\0');
    const size_t width = (size_t)map->size.width;
    if (row == NULL || (!lines->terminated && strlen(row) < width)) {
        return error_set(error, _("the file is cut short"));
    }
    if (strlen(row) != width || strspn(row, "*012345678") != width) {
        return error_set(error, _("a row of the board must be %d cells, each * or 0"),
                         map->size.width);
    }
    for (struct point at = {0, y}; at.x < map->size.width; at.x++) {
        if (row[at.x] == '*') {
            minemap_lay(map, grid_cell(map->size, at));
        }
    }
    return true;
}

static bool read_board(struct lines *lines, struct mines_setup *setup, struct error *error)
{
    bool read = layout_start(&setup->map, setup->size, error);
    for (int y = 0; y < setup->size.height && read; y++) {
        read = read_row(lines, &setup->map, y, error);
    }
    if (setup->mines == UNSTATED) {
        setup->mines = setup->map.mines;
    }
    return read && mines_setup_check(setup, error);
}

static bool read_events(struct lines *lines, struct mouse_log *mouse_log, struct error *error)
{
    for (const char *line; (line = lines_next(lines)) != NULL;) {
        struct rawvf_event event;
        const enum rawvf_line kind = rawvf_event_parse(line, &event);
        if (kind == RAWVF_BROKEN) {
            return error_set(error, lines->terminated
                                        ? _("this is not an event such as \"1.25 lc (24 8)\"")
                                        : _("the file is cut short"));
        }
        if (kind == RAWVF_MOUSE &&
            !mouse_log_mouse(mouse_log, event.action, event.time, event.pixel, error)) {
            return false;
        }
    }
    return true;
}

/* The walk over lines copes with the rest by itself, and saves a copy of the whole file. */
static bool needs_recoding(struct bytes file)
{
    const size_t head = file.left < SNIFF_SIZE ? file.left : SNIFF_SIZE;
    return memchr(file.next, '\0', head) != NULL || memchr(file.next, '\n', head) == NULL;
}

bool rawvf_read(struct bytes file, struct mouse_log *mouse_log, struct error *error)
{
    struct buffer recoded = {0};
    if (needs_recoding(file)) {
        encoding_normalise(file.next, file.left, &recoded);
        file = bytes_start(buffer_text(&recoded), recoded.length);
    }
    struct lines lines = lines_start(file.next, file.left);
    const bool read = read_header(&lines, mouse_log, error) &&
                      read_board(&lines, &mouse_log->setup, error) &&
                      mouse_log_begin(mouse_log, error) && read_events(&lines, mouse_log, error);
    const int last_line = lines.number;
    lines_free(&lines);
    buffer_free(&recoded);
    return read || error_prefix(error, _("line %d"), last_line);
}
