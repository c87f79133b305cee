#include "app/start.h"
#include "tetris/game.h"

int main(int argc, char *argv[])
{
    return start_program(&tetris_game, argc, argv);
}
