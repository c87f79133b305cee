#include "mines/formats/tatham_save.h"

#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/lines.h"
#include "mines/formats/game_id.h"

bool tatham_save_matches(const char *text)
{
    return strcasestr(text, "SAVEFILE:") != NULL;
}

/* Appends the value of the first line that has this key. */
static bool take_value(const char *text, const char *key, struct buffer *out, struct error *error)
{
    struct lines lines = lines_start(text, strlen(text));
    const char *value = NULL;
    for (const char *line; value == NULL && (line = lines_next(&lines)) != NULL;) {
        const char *length = strchr(line, ':');
        if (length != NULL && strcspn(line, " :") == strlen(key) &&
            strncasecmp(line, key, strlen(key)) == 0) {
            value = strchr(length + 1, ':');
        }
    }
    const bool found = value != NULL;
    if (found) {
        buffer_add(out, value + 1);
    }
    lines_free(&lines);
    return found || error_set(error, _("the header has no \"%s\""), key);
}

static bool check_game(const char *text, struct error *error)
{
    struct buffer game = {0};
    const bool is_mines =
        take_value(text, "GAME", &game, error) &&
        (strcasecmp(buffer_text(&game), "Mines") == 0 ||
         error_set(error, _("this is a saved game of %.40s, not of Mines"), buffer_text(&game)));
    buffer_free(&game);
    return is_mines;
}

bool tatham_save_parse(struct mines_setup *setup, const char *text, struct error *error)
{
    *setup = (struct mines_setup){0};
    struct buffer id = {0};
    bool parsed = check_game(text, error) && take_value(text, "CPARAMS", &id, error);
    buffer_truncate(&id, strspn(buffer_text(&id), "0123456789xX")); /* only the size matters */
    buffer_add_char(&id, ':');
    parsed = parsed && take_value(text, "DESC", &id, error) &&
             game_id_parse(setup, buffer_text(&id), error);
    buffer_free(&id);
    return parsed;
}
