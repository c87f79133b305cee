#include "app/game.h"
#include "mines/game.h"

int main(int argc, char *argv[])
{
    return game_main(&mines_game, argc, argv);
}
