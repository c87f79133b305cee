#include "mines/solver/board_search.h"

#include "base/language.h"

bool board_search_is_needed(const struct header *header)
{
    return dealing_of(header) == DEALING_NO_GUESS || header_get(header, HEADER_BBBV) != NULL;
}

bool board_search_start(struct board_search *search, const struct header *header,
                        const struct mines_setup *field, struct random random, struct error *error)
{
    const char *wanted = header_get(header, HEADER_BBBV);
    const int safe_cells = grid_area(field->size) - field->mines;
    struct bbbv_range range;
    *search = (struct board_search){0};
    if (dealing_of(header) == DEALING_NO_GUESS &&
        !no_guess_check(field->size, field->mines, error)) {
        return false;
    }
    if (wanted == NULL) {
        search->no_guess = no_guess_create(field->size, field->mines, field->start, random);
        return true;
    }
    if (!bbbv_range_parse(&range, wanted, error)) {
        return false;
    }
    if (range.most < 1 || range.least > safe_cells) {
        return error_set(error, _("a board with %d safe cells cannot have a 3BV of %d-%d"),
                         safe_cells, range.least, range.most);
    }
    search->rated = rated_deal_create(field, dealing_of(header), range, random);
    return true;
}

enum search board_search_advance(struct board_search search, long steps)
{
    if (search.fitting != NULL) {
        return fitting_advance(search.fitting, steps);
    }
    return search.rated != NULL ? rated_deal_advance(search.rated, steps)
                                : no_guess_advance(search.no_guess, steps);
}

int board_search_percent(struct board_search search)
{
    if (search.fitting != NULL) {
        return fitting_percent(search.fitting);
    }
    return search.rated != NULL ? rated_deal_percent(search.rated)
                                : no_guess_percent(search.no_guess);
}

bool board_search_result(struct board_search search, struct minemap *map, struct error *error)
{
    if (search.fitting != NULL) {
        return fitting_result(search.fitting, map, error);
    }
    return search.rated != NULL ? rated_deal_result(search.rated, map, error)
                                : no_guess_result(search.no_guess, map, error);
}

void board_search_end(struct board_search search)
{
    if (search.fitting != NULL) {
        fitting_destroy(search.fitting);
    } else if (search.rated != NULL) {
        rated_deal_destroy(search.rated);
    } else {
        no_guess_destroy(search.no_guess);
    }
}
