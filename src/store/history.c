#include "store/history.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/lines.h"
#include "base/memory.h"
#include "base/number.h"

#define WON "won"
#define LOST "lost"

void history_add(struct history *history, struct past_game game)
{
    if (history->count == HISTORY_LIMIT) {
        history->count--;
        memmove(history->games, history->games + 1, (size_t)history->count * sizeof game);
    }
    history->games[history->count++] = game;
}

int history_wins(const struct history *history, int first, int count)
{
    int wins = 0;
    for (int i = first; i < first + count; i++) {
        wins += history->games[i].won;
    }
    return wins;
}

struct history history_results(const struct history *history, int limit)
{
    int surplus = -limit;
    for (int i = 0; i < history->count; i++) {
        surplus += history->games[i].result != NO_RESULT;
    }
    struct history results = {0};
    for (int i = 0; i < history->count; i++) {
        if (history->games[i].result != NO_RESULT && surplus-- <= 0) {
            history_add(&results, history->games[i]);
        }
    }
    return results;
}

void history_write(const struct history *history, struct buffer *out)
{
    for (int i = 0; i < history->count; i++) {
        const struct past_game *game = &history->games[i];
        buffer_printf(out, "%s%s", i > 0 ? " " : "", game->won ? WON : LOST);
        if (game->result != NO_RESULT) {
            buffer_printf(out, ":%s", number_plain(game->result).text);
        }
        for (int trend = 0; game->has_trends && trend < TREND_COUNT; trend++) {
            buffer_printf(out, ":%d", game->trends[trend]);
        }
    }
}

static bool parse_game(char *word, struct past_game *game)
{
    const char *ending = strsep(&word, ":");
    const char *result = strsep(&word, ":");
    *game = (struct past_game){
        .won = strcasecmp(ending, WON) == 0, .result = NO_RESULT, .has_trends = word != NULL};
    for (int trend = 0; game->has_trends && trend < TREND_COUNT; trend++) {
        const char *number = strsep(&word, ":");
        if (number == NULL || !number_parse_int(number, 0, INT_MAX, &game->trends[trend])) {
            return false;
        }
    }
    return word == NULL && (game->won || strcasecmp(ending, LOST) == 0) &&
           (result == NULL || number_parse(result, 0, INT64_MAX, &game->result));
}

bool history_parse(struct history *history, const char *text)
{
    char *copy = string_copy(text);
    char *rest = copy;
    bool sound = true;
    history->count = 0;
    for (char *word = word_next(&rest); sound && *word != '\0'; word = word_next(&rest)) {
        sound = history->count < HISTORY_LIMIT && parse_game(word, &history->games[history->count]);
        history->count += sound;
    }
    free(copy);
    return sound;
}
