#include "app/game.h"
#include "tetris/game.h"

int main(int argc, char *argv[])
{
    return game_main(&tetris_game, argc, argv);
}
