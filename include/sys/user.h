/* Who is running the program, and from where. */
#ifndef SYS_USER_H
#define SYS_USER_H

#include <stdbool.h>

/* The login name, or "". It is untrusted, and lasts until the next call. */
const char *user_name(void);

/* Whether the environment says that the terminal is at the far end of an SSH connection. */
bool user_is_remote(void);

#endif
