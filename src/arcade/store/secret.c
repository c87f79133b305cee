#include "arcade/store/secret.h"

#include <assert.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/state_file.h"
#include "sys/cfg.h"

#define SECRET_FILE "secret.cfg"
#define SECRET_KEY "secret"

static const struct state_file_format format = {
    .version = 1, .size_limit = 4096, .is_precious = true};

struct token token_make(int length)
{
    static const char alphabet[] = "23456789abcdefghijkmnpqrstuvwxyz";
    unsigned char bytes[TOKEN_LIMIT];
    struct token token = {""};
    assert(length <= TOKEN_LIMIT);
    if (getentropy(bytes, sizeof bytes) != 0) {
        abort();
    }
    for (int i = 0; i < length; i++) {
        token.text[i] = alphabet[bytes[i] % (sizeof alphabet - 1)];
    }
    return token;
}

static bool take(const struct state_file *file, struct token *secret)
{
    cfg_copy_text(state_file_root(file), SECRET_KEY, secret->text, sizeof secret->text);
    return secret->text[0] != '\0';
}

bool secret_load(struct token *secret, struct error *error)
{
    struct state_file file;
    bool loaded = state_file_read(&file, &format, SECRET_FILE, error) && take(&file, secret);
    state_file_close(&file);
    if (loaded) {
        return true;
    }
    loaded = state_file_await(&file, &format, SECRET_FILE, error);
    if (loaded && !take(&file, secret)) {
        *secret = token_make(TOKEN_LIMIT);
        cfg_put_text(state_file_root(&file), SECRET_KEY, secret->text);
        loaded = state_file_commit(&file, error);
    }
    state_file_close(&file);
    return loaded;
}
