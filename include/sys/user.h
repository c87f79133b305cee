/* Who is running the program. */
#ifndef SYS_USER_H
#define SYS_USER_H

/* The login name, or "". It is untrusted, and lasts until the next call. */
const char *user_name(void);

#endif
