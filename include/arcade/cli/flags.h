/*
 * The start of carcade: from its command line to a visit, or to a command of the owner.
 */
#ifndef ARCADE_CLI_FLAGS_H
#define ARCADE_CLI_FLAGS_H

/* The whole program: returns its exit status. */
int arcade_program(int argc, char *argv[]);

#endif
