/* Where the player sits. */
#ifndef SYS_SESSION_H
#define SYS_SESSION_H
#include <stdbool.h>

/* Whether the environment says that the terminal is at the far end of an SSH connection. */
bool session_is_remote(void);

#endif
