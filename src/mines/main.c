#include "app/start.h"
#include "mines/game.h"

int main(int argc, char *argv[])
{
    return start_program(&mines_game, argc, argv);
}
