#include "arcade/cli/flags.h"

int main(int argc, char *argv[])
{
    return arcade_program(argc, argv);
}
