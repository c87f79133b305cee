#include "session/game.h"

#include "base/number.h"
#include "core/daily.h"
#include "store/config_reader.h"

bool game_fits_round(const struct game *game, int action)
{
    return (action < ACTION_HOST || action > ACTION_DAILY) && action < game->room->play_actions;
}

bool game_deal_daily(const struct game *game, int day, uint64_t seed, struct header *header,
                     struct error *error)
{
    struct config shipped;
    config_defaults(&shipped, game->spec);
    *header = preset_header(config_preset(&shipped, game->daily->preset), game->spec);
    config_release(&shipped);
    header_set_seed(header, seed);
    header_set(header, HEADER_DAILY, number_plain(day).text);
    header_set(header, HEADER_UNRANKED, HEADER_DAILY);
    return game->daily->deal == NULL || game->daily->deal(header, error);
}
