/* The shipped config files, which the build compiles in. */
#ifndef STORE_BUILTIN_H
#define STORE_BUILTIN_H

extern const char builtin_common_cfg[];
extern const char builtin_cmines_cfg[];
extern const char builtin_ctetris_cfg[];

#endif
